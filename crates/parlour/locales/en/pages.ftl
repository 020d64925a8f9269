### The header, the first screen and the lists of matches.

close = Close
save = Save
retry = Try again
more = Show more
nav-label = Main
nav-matches = My matches
# How many matches. Only the figure is seen, and the rest is for screen readers.
nav-awaited = { $count } waiting for you
nav-packs = Puzzles
nav-lobby = Lobby
nav-rankings = Rankings
nav-operator = Operator
nav-menu = Menu
nav-sign_in = Sign in
nav-account = { $name }: your account
nav-sound = Sound
nav-language = Language
nav-language-now = Language: { $language }
quoted = “{ $text }”
nav-rename = { $name }: change your name
name-title = Your name
name-label = What should the others call you?

home-title = Pull up a chair.
home-lead = Pick a game. Play the computer, or send a friend the link.
home-games = Games
home-code = Have a room code?
home-join = Join
home-party = Host a party
# $count is 60 or so.
home-party-lead = Puzzle Wheel for a whole room: one big screen, and up to { $count } phones.
home-quiz = Set a quiz
home-quiz-lead = Everyone answers every puzzle, in class or at home. You see who got what.
home-tournament = Run a tournament
home-tournament-lead = Pairings, standings and a podium, for a club or a class.
home-daily = Daily puzzle
home-daily-lead = The same for everyone. Keep your streak.
home-classic = Classroom canvas version
home-classic-download = Download the canvas version
home-api = API for programs
home-waiting =
    { $count ->
        [1] A match is waiting for your move
       *[other] { $count } matches are waiting for your move
    }
home-invited =
    { $count ->
        [1] { $game }: an invitation from { $names }
       *[other] You have { $count } invitations
    }

matches-title = My matches
matches-empty = You have no matches yet.
matches-pick = Pick a game
matches-your_turn = Your turn
matches-invited = You are invited

lobby-title = Lobby
lobby-lead = Open tables. Take a seat at one, or post your own. Each player's newest three show.
lobby-matches = Matches
lobby-post = Post a match
lobby-empty = Nobody is waiting just now. Post a match, and it shows here.
lobby-free =
    { $count ->
        [1] One seat free
       *[other] { $count } seats free
    }
lobby-mine = You are at this table
lobby-all = All games
lobby-game = Game

tournament-list = Tournaments
tournament-format-round_robin = Round robin
tournament-format-swiss = Swiss
tournament-format-knockout = Knockout
tournament-status-open = Open to join
tournament-status-playing = In round { $round }
tournament-status-finished = Finished
tournament-status-cancelled = Called off
tournament-entrants =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# $points is written with halves, as in 2½. $score is the same as a number, here and elsewhere.
tournament-points =
    { $score ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
tournament-placed =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }, with { $score ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
tournament-summons = Your tournament match is on. Go to your board

missing-title = Nothing is here
missing-text = The link may be cut short, or its match, quiz or tournament may have expired.

## Refusals that a page finds out by itself.

problem-file_over_limit = That file is over { $mebibytes } MiB, which is the limit. Split it into parts.
problem-file_unreadable = That cannot be opened. Choose a file, not a folder.
problem-answer_in_pack = Puzzle { $number } has this answer already.
problem-no_room_to_bring = That guest has no room for all of your packs and quizzes, so nothing has changed. Export or delete some first.
problem-one_file = Drop one file at a time.
problem-no_puzzles = A pack needs at least one puzzle.
problem-offline = The server cannot be reached. Check the connection and try again.
problem-outbuzzed-other = Too late: { $name } was first.
problem-outbuzzed-mate = A team-mate was first.
problem-offer_gone = That offer no longer stands.
problem-no_name = Type the name of the player's account.
problem-script = Something went wrong on this page. Reload it, and if that does not help, try a newer browser.
problem-cookies_blocked = This browser blocks cookies, and Parlour needs one to know you. Allow cookies for this site, and try again.
problem-name_in_quiz = Someone else in this quiz has that name. Add an initial, for example.
