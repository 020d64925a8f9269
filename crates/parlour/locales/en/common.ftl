### What both the pages and the server say.

# The language's own name, for the menu.
language-name = English
# ltr or rtl.
language-direction = ltr
# The CLDR locale for plurals, lists, numbers and dates.
language-locale = en-GB

title-tic-tac-toe = Tic-tac-toe
title-four-in-a-row = Four in a row
title-gomoku = Gomoku
title-ultimate = Ultimate tic-tac-toe
title-wheel = Puzzle Wheel
title-solo-puzzle = Solo Puzzle

player-guest = guest
player-as_guest = { $name } (guest)
player-bot = bot
player-as_bot = { $name } (bot)

## Names for seats that have none of their own.

stand_in-computer = Computer
stand_in-team = Team { $number }
stand_in-deleted = Deleted player
stand_in-deleted-numbered = Deleted player { $number }
# A computer in a tournament. $number tells several of one level apart.
stand_in-entrant =
    { $number ->
        [1] Computer (level { $level })
       *[other] Computer { $number } (level { $level })
    }

## A tournament's tie-breaks.

tie-buchholz_cut_1 = Buchholz cut 1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Direct result
