### Solo Puzzle, which is also the game of a quiz and of the daily puzzle.

game-solo-puzzle = Just you and the board. Solve it with few letters.
# As wheel-sample, but up to three words of up to six capitals.
solo-sample = Y_U C_N D_ IT
rules-solo-worth = Work out the hidden words, and type them to bank what the puzzle is worth.
rules-solo-letters = Call any letter for help. One that is there costs { $found }, and one that is not costs { $absent }.
rules-solo-wrong = A wrong answer costs { $wrong_solve }.
rules-solo-misses = A letter that is not there, or a wrong answer, takes one of your { $count } hearts. With none left, or if you pass, the puzzle scores nothing.
rules-solo-strict = Accents count: type them as they are written.
# How many puzzles.
solo-rounds = How many
solo-strict = Accents must be right

solo-round = Puzzle { $round } of { $rounds }
solo-tally = { $solved } of { $rounds } solved
solo-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# $figure is $count in large type, here and elsewhere. It is best put first.
solo-in_all =
    { $count ->
        [one] { $figure } point in all
       *[other] { $figure } points in all
    }
# A label before the points that the puzzle is still worth.
solo-worth = Worth
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] One heart left
       *[other] { $count } hearts left
    }
solo-costs = Stuck? A letter costs { $found }, or { $absent } if it is not there.
solo-full = Every tile is turned. Now type the answer.
solo-keyboard = Type a letter to call it. Press Enter to type the answer.
solo-key-found = { $letter }, found
solo-key-absent = { $letter }, not there
solo-accents = Accented letters
solo-answer-strict = With accents
solo-answer-tried = You have tried that answer already.
solo-answer-wrong = Not quite. That costs { $cost }.
solo-answer-wrong-strict = Not quite. That costs { $cost }. Accents count!
solo-answers = The answers
solo-tried = Your wrong tries: { $texts }

solo-do-letters = Call a letter instead
solo-do-pass-ask = Pass this puzzle? It scores nothing, and you cannot come back to it.
solo-do-continue-round_over = Next puzzle
solo-do-continue-over = See my result

solo-mark-solved = Puzzle { $round }: solved
solo-mark-failed = Puzzle { $round }: not solved
solo-mark-passed = Puzzle { $round }: passed
solo-mark-unplayed = Puzzle { $round }: not played
solo-verdict-solved = Solved!
solo-verdict-flawless = Solved, with no miss!
solo-verdict-failed = Out of hearts
solo-verdict-late = Time is up
solo-verdict-stopped = Not solved
solo-verdict-passed = Passed
solo-verdict-unplayed = This one went by

solo-round_began = Puzzle { $round }.
solo-called = { $count } × { $letter }. That costs { $cost }.
solo-called-none = There is no { $letter }. That costs { $cost }.
solo-wrong_solve = “{ $text }” is not it. That costs { $cost }.
solo-wrong_solve-private = A wrong answer. That costs { $cost }.
solo-round_ended-solved = Solved, for { $points } points.
solo-round_ended-failed = Not solved.
solo-round_ended-passed = Passed.
solo-round_ended-unplayed = Not played.
solo-answer_shown = The answer: { $answer }
