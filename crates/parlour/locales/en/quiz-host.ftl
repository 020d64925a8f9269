### Making, showing and marking a quiz.

quizzes-lead = Everyone answers every puzzle, and you see who got what.
quizzes-make = Make a quiz
quizzes-paste = Paste a new list
quizzes-pack-missing = That pack was deleted, or it is someone else's. Choose another.
quizzes-go-host = Play live now
quizzes-go-host-hint = All at once, with a big screen
quizzes-go-own = Set as homework
quizzes-go-own-hint = A link, at their own pace
quizzes-settings = Settings and class list
quizzes-group-all = Any quiz
quizzes-group-host = Live
quizzes-group-own = Homework
quizzes-group-people = Who takes part
quizzes-name = Name of the quiz
quizzes-name-usual = Quiz: { $pack }
quizzes-count = How many puzzles
quizzes-count-usual = Automatic
quizzes-shuffled = Pick the puzzles at random
quizzes-strict = Accents must be right
quizzes-seconds = Seconds for each puzzle
quizzes-closes_at = Closing time
quizzes-own_order = Each pupil gets their own order
quizzes-names = Class list, one name a line
quizzes-names-hint = Pupils pick their name from it, and you see who has not started. Anyone with the link can read it.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] One name: { $first }
       *[other] { $count } names: { $first }
    }
quizzes-names-many = { $count } names: { $first } …
quizzes-mine = My quizzes
quizzes-empty = You have no quizzes yet. Make one above, and its report is kept here.
quizzes-dates = Made { $made }. Kept until { $end }.

show-answer = The answer is…
show-share = { $part } of { $whole }
# $figure is show-share, in large type.
show-done = { $figure } done
show-solved = { $figure } solved it
show-finished = { $figure } finished
show-gain = +{ $gain }
show-runners_up = Well played too: { $names }
show-level = and { $count } more on { $points } points
show-thanks = Thank you for playing
show-own_pace = Join, and go at your own pace.
show-closed = This quiz is closed.
show-early = Nobody has joined yet. Start the first puzzle and its clock anyway?
show-reveal = Show answer
show-next = Next puzzle
show-podium = Show the winners
show-report = Open the report
show-report-hint = The report has everyone's marks: turn the projector off first.

desk-stranger = This page is for the quiz's host
desk-stranger-text = If the quiz is yours, open it in the browser that made it, sign in, or use your recovery link.
desk-stranger-join = Take part in the quiz
desk-gone-text = It was deleted, or it has expired.
desk-made = Made { $date }
desk-private = This page is for you. The big screen is the one to project.
desk-link = Link to this quiz
desk-pace-host = Live
desk-pace-own = Homework
desk-status-host-open = Not started
desk-status-host-playing = Under way
desk-status-host-finished = Finished
# Open to pupils.
desk-status-own-playing = Open
desk-status-own-finished = Closed
desk-progress-nobody = Nobody has joined yet
desk-progress-unused = Nobody took part
desk-progress-own = { $done } of { $count } finished
desk-progress-solving = Puzzle { $round } of { $rounds }: { $done } of { $count } done
desk-progress-answer = Puzzle { $round } of { $rounds }: the answer is showing
desk-progress-over =
    { $count ->
        [1] One took part
       *[other] { $count } took part
    }
desk-closes = Closes { $time }
desk-closing = Set closing time
desk-closing-hint = In this device's time zone. Anyone still at work then is stopped.
desk-closing-never = No closing time
desk-reopen = Open again
desk-reopen-hint = Those who have not started can then take it. Leave this empty for no closing time.
desk-locked-hint = Nobody new can join. Those who have joined play on.
desk-end-host-ask = End the quiz now? The puzzles that are left are not played, and this cannot be undone.
desk-end-own = Close now
desk-end-own-ask = Close the quiz now? Anyone still at work is stopped, and needs a new attempt to finish.
desk-expires = This quiz is deleted on { $date }, with its names, answers and marks.
desk-delete = Delete quiz
desk-delete-ask =
    { $count ->
        [1] Delete this quiz? The name, answers and marks of one pupil are lost for good.
       *[other] Delete this quiz? The names, answers and marks of { $count } pupils are lost for good.
    }
desk-delete-ask-unused = Delete this quiz? Its link and code stop working.

person-add = Add a name
person-unlist = Take off the list
person-allow_retry = Allow a new attempt
person-allow_retry-hint = Their marks stay until they start again, and are then replaced.
person-may_retry = A new attempt is allowed. These marks stay until they start it.
person-move = Move to a new device
person-move-hint = They go on where they were, with the same marks.
person-move-lead = Give this to { $name } alone: whoever uses it takes over the attempt. It works once.
person-move-code = Move code
person-move-link = Link for the new device
person-remove = Remove
person-remove-ask-joined = Remove { $name }? Their answers and marks are lost. They can join again unless you lock the quiz.
person-remove-ask-listed = Remove { $name }? Their answers and marks are lost, and the name can be picked again.

report-title = Report
report-empty = Share the link or the code. Names appear here as they come.
report-uncover = Show answers and marks
report-register = Tap a name to rename or remove it.
# $figure is how many pupils, in large type.
report-totals-started = { $figure } started
report-totals-finished = { $figure } finished
report-totals-mean =
    { $count ->
        [one] { $figure } point on average
       *[other] { $figure } points on average
    }
report-absent = Not started: { $names }
report-absent-more = Not started: { $names } and { $count } more
report-revise =
    { $count ->
        [1] New quiz of the hardest one
       *[other] New quiz of the { $count } hardest
    }
# The name of a new quiz made from the hardest puzzles of another.
report-revision = { $name }: the hardest
report-print = Print
report-csv = CSV
report-xlsx = Excel
report-hardest = Hardest first
report-number = No. { $number }
report-outcome = { $solved } of { $played } solved it. Average: { $points }
report-outcome-none = Nobody has played it
report-pupils = { $count } pupils
report-more_mistakes = The grid has { $count } more.
report-grid = Who got what
report-grid-hint = The hardest puzzles come first. Tap a name to rename or remove, allow a new attempt, or move to a new device.
report-rows = Pupils
report-columns = Puzzles
report-find = Find a pupil
report-not_found = Nobody has that name.
report-pupil = Pupil
report-total = Total
report-failed = Missed
report-passed = Skipped
report-not_started = Not started
report-playing = playing
report-unfinished = unfinished
report-attempt = attempt { $attempt }
report-solved_by = Solved by
report-mean = Average points
