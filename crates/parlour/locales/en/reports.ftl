### The spreadsheets that a host downloads.

sheet-name = Name
sheet-points = Points
sheet-note = Note

## A quiz's report. Its two sheets have different names of up to 31 characters, with none of []:*?/\

sheet-marks = Marks
sheet-puzzles = Puzzles
sheet-status = Status
# How many puzzles a pupil solved, or how many pupils solved a puzzle.
sheet-solved = Solved
sheet-answer = Answer
sheet-category = Category
sheet-clue = Clue
# How many pupils played a puzzle.
sheet-played = Played
sheet-mean = Mean points
sheet-answer-points = { $answer }: points
sheet-answer-wrong = { $answer }: wrong answers
sheet-status-not_started = not started
sheet-status-playing = playing
sheet-status-finished = finished
sheet-status-unfinished = unfinished
sheet-outcome-solved = solved
sheet-outcome-failed = failed
sheet-outcome-passed = passed
sheet-outcome-unplayed = unplayed

## A tournament's standings.

sheet-standings-file = { $name } (standings)
sheet-place = Place
sheet-wins = Wins
sheet-draws = Draws
sheet-losses = Losses
sheet-byes = Byes
sheet-entrant-left = withdrew
sheet-entrant-absent = withdrawn for absence
sheet-entrant-removed = withdrawn by the host

## A tournament's pairings. The first and the second are the players, in the order in which they moved.

sheet-pairings-file = { $name } (pairings)
sheet-round = Round
sheet-board = Board
sheet-first = First
sheet-second = Second
sheet-first-points = First's points
sheet-second-points = Second's points
sheet-first-bot = first is a bot
sheet-second-bot = second is a bot
sheet-first-forfeited = first forfeited
sheet-second-forfeited = second forfeited
sheet-first-lot = first won the lot
sheet-second-lot = second won the lot
sheet-bye = bye
sheet-unfinished = unfinished
sheet-entered = entered by the host
# $score is the result before the correction, and $time a timestamp.
sheet-corrected = corrected from { $score } at { $time }
