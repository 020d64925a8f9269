### The replay of a match, and its review by the computer.

replay-moves = Moves
replay-start = The start
replay-first = First move
replay-back = Back
replay-forward = Forward
replay-last = Last move
replay-play = Play the moves
replay-pause = Pause

replay-title = Replay: { $game }
replay-match = Back to the match
replay-opening = The opening
replay-tournament = Back to the tournament
replay-cross_table = Cross table
replay-download-sgf = Download as SGF
replay-download-txt = Download the columns

replay-review-waiting = Looking for mistakes…
replay-review-flawless = Nobody made a mistake.
replay-review-none = No mistake could be proved.
replay-review-some =
    { $count ->
        [1] One mistake proved.
       *[other] { $count } mistakes proved.
    }
replay-review-doubts =
    { $count ->
        [1] The computer doubts one move.
       *[other] The computer doubts { $count } moves.
    }
replay-review-slips =
    { $count ->
        [1] One slip made a loss quicker.
       *[other] { $count } slips made a loss quicker.
    }
replay-review-failed = The computer could not look for mistakes.
replay-mistake = Next mistake
replay-turning_point = Turning point

graph-label = Chances over the match
graph-key = Higher is better for { $name }.
graph-at = Move { $number }. { $outlook }
graph-at-start = The start. { $outlook }

# Labels: whether the computer has proved a verdict, or only thinks so.
lesson-proved = Proved
lesson-opinion = Opinion
lesson-mistake = Mistake
lesson-doubt = Doubtful
# A move that only made a lost match shorter.
lesson-slip = Slip
lesson-threw-loss = This made the win easy for the other side.
lesson-threw-win = This threw away a win.
lesson-threw-draw = This threw away a draw.
lesson-threw-opinion = The computer thinks this was a mistake.
lesson-better-win = Better was { $cell }, which leads to a win.
lesson-better-loss = Better was { $cell }, which holds out longer.
lesson-better-draw = Better was { $cell }, which keeps the draw.
lesson-better-open = The computer would play { $cell }.
lesson-show-better = Show the better move
lesson-show-win = Show the winning line
lesson-show-punishment = Show how { $name } wins
lesson-show-draw = Show the best play
lesson-show-opinion = Show what could come next

outlook-waiting = The computer has not looked at this position yet.
outlook-taken_back = This move was taken back, so it is not judged.
outlook-won = { $name } has won.
outlook-drawn = It ended in a draw.
outlook-win = { $name } can win, whatever { $other } does.
outlook-draw = With the best play it is a draw.
outlook-ahead = The computer thinks { $name } is ahead, with about { $percent } chances in 100.
outlook-even = The computer thinks the chances are about even.

reason-missed_win = This missed a win in one move.
# $name made the move, and $other is the other side. $cell, $one and $two name cells.
reason-missed_win-how = { $name } could have won at once with { $cell }.
reason-missed_block = This did not block a line.
reason-missed_block-how = { $other } was about to win with { $cell }, and now can.
reason-gave_support = This made a step up to a winning place.
reason-gave_support-how = { $other } can drop a disc on top of this one, and win.
reason-allowed_win = This let the other side win in one move.
reason-allowed_win-how = { $other } can win at once with { $cell }.
reason-allowed_fork = This left two ways to win.
reason-allowed_fork-how = { $other } can play { $cell }, and then win with { $one } or with { $two }.
reason-allowed_fork-stacked = { $other } can play { $cell }. Then { $name } must block { $one }, and { $other } wins on top.
reason-missed_fork = This missed making two ways to win.
reason-missed_fork-how = After { $cell }, { $name } could have won with { $one } or with { $two }.
reason-missed_fork-stacked = After { $cell }, { $other } must block { $one }, and { $name } would have won on top.
reason-allowed_threats = This walked into a trap.
reason-allowed_threats-how = { $other } can start with { $cell }. { $name } has to keep blocking, until { $other } has two ways to win.
reason-missed_threats = This missed the chance of a trap.
reason-missed_threats-how = After { $cell }, { $other } has to keep blocking, until { $name } has two ways to win.
reason-spoiled_threat = This gave away a winning place.
reason-spoiled_threat-how = The place on top of this disc would make a line for { $name }. Now { $other } can fill it.
reason-allowed_forced_win = This gave the other side a sure way to win.
reason-allowed_forced_win-how = { $other } can start with { $cell }, and win whatever { $name } does.
reason-missed_forced_win = This let a sure win slip away.
reason-missed_forced_win-how = After { $cell }, { $name } could win whatever { $other } did.
reason-ending-two_ways = With the best play, { $winner } gets two ways to win, and wins in { $turns } turns.
reason-ending-no_safe_move = With the best play, { $loser } runs out of safe moves, and { $winner } wins in { $turns } turns.

line-start = What if…
line-better = What if { $name } plays { $cell } instead?
line-first = What if { $name } plays { $cell }?
line-next = Then { $name } plays { $cell }.
line-won = That wins.
line-drawn = That is a draw.
line-progress = Step { $at } of { $count }. These moves are the computer's, not the match's.
line-leave = Back to the real moves

replay-branch = Play on from here
branch-start = Start
branch-before = Before the mistake
branch-before-opinion = Before this move
branch-after = After it
branch-side = Your side
branch-as = Play as { $name }
