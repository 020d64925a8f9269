### Watching a tournament: its big screen, its standings and its cross table.

watch-round = Round { $round }
# A column heading.
watch-round-short = R{ $round }
watch-round-quarter = Quarter-finals
watch-round-semi = Semi-finals
watch-round-final = Final
# $round is a title such as watch-round or watch-round-final.
watch-place = { $round }, board { $board }
watch-pairings = Who plays whom
watch-board = Board { $board }
watch-board-playing = in play
watch-board-real_board = on a real board
watch-board-stopped = not finished
watch-bye-swiss = has a bye
watch-bye-knockout = has a bye
watch-bye-round_robin = rests
watch-match_of = match { $number } of { $length }
watch-forfeited-illegal_move = forfeit: illegal move
watch-forfeited-crashed = forfeit: crashed
watch-forfeited-timeout = forfeit: took too long
watch-forfeit =
    { $count ->
        [1] by forfeit
       *[other] neither played
    }
watch-extra = extra matches after a tie
watch-by_lot = decided by lot
watch-corrected = corrected
watch-entered = entered by the host
watch-winner = (won)

watch-way-live = Watch
watch-way-replay = Replay
watch-way-matches = Matches
watch-way-label = { $way }: board { $board }
watch-loading = Finding the matches…
watch-match = Match { $number }
watch-match-extra = Extra match { $number }
watch-matches-hint = Choose a match to see it played. The points of { $name } come first.

watch-column-place = Place
watch-column-name = Name
watch-column-points = Points
watch-column-record = Won, drawn, lost
watch-column-reach = How far
watch-reach-in = Still in
watch-reach-out =
    { $stage ->
        [final] Lost in the final
        [semi] Lost in the semi-finals
        [quarter] Lost in the quarter-finals
       *[other] Lost in round { $round }
    }
watch-reach-champion = Champion
watch-reach-unbeaten = Still in at the end
watch-record-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
watch-record-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
watch-record-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
watch-record-byes =
    { $count ->
        [one] { $count } bye
       *[other] { $count } byes
    }
watch-kind-computer = level { $level }
watch-kind-real_board = real board
watch-sits_out = sits out next
watch-ties =
    { $count ->
        [1] Tie-break: { $first }
        [2] Tie-breaks: { $first }, then { $second }
       *[other] Tie-breaks: { $first }, then { $second }, then { $third }
    }
watch-tie-own = Yours is { $value }.
# $term is the tie-break's name, from common.ftl.
tie-buchholz_cut_1-means = { $term }: the points of all your opponents, less one round: one that you missed, or else the lowest.
tie-buchholz-means = { $term }: the points of all your opponents.
tie-sonneborn_berger-means = { $term }: each opponent's points, times the points that you took from them.
tie-direct-means = { $term }: the points that you took from those who are level with you, once all of you have met.
watch-counting = How places are decided
watch-counting-swiss-1 = A win (+) is 1 point, a draw (=) is ½, and a loss (−) is 0. On equal points these decide, in order, and if none does, the place is shared.
watch-counting-swiss-2 = A bye is worth a win. Whoever does not turn up loses by forfeit, and their opponent wins. Whoever misses two rounds is withdrawn. A round sat out scores nothing.
watch-counting-swiss-3 = In the tie-breaks, a round that you did not play counts as one against someone with your own points, and the rounds that an opponent missed at the end count as draws for them.
watch-counting-round_robin-1 = A win (+) is 1 point, a draw (=) is ½, and a loss (−) is 0. On equal points these decide, in order, and if none does, the place is shared.
watch-counting-round_robin-2 = With an odd number, each rests for one round, which scores nothing. Whoever does not turn up loses by forfeit, and that counts as if it had been played. Whoever misses two rounds is withdrawn.
watch-counting-knockout-1 = The further you get, the higher your place, whatever the scores. Those who go out in the same round share one.
watch-counting-knockout-2 = A level pairing plays two extra matches, and is then decided by lot. A bye leads to the next round, and scores nothing. Whoever does not turn up loses by forfeit.

watch-title = Results: { $name }
watch-back = Back to the tournament
watch-own-page = Back to your page
watch-own-match = Your match is on
watch-results = All results
watch-print = Print
watch-csv-standings = Standings (CSV)
watch-csv-pairings = Pairings (CSV)
watch-unstarted = The results appear here once the first round has begun.
watch-bracket = Bracket
watch-cell = Round { $round }, { $name } against { $other }
watch-cell-alone = Round { $round }, { $name }
watch-cell-missed = Round { $round }, { $name }, no match
# For a small cell: up to five letters.
watch-mark-bye = bye
# One letter, which watch-key-2 explains.
watch-mark-forfeit = F
watch-key-swiss = Each round shows the opponent's number, and the points taken from them.
watch-key-round_robin = Each row shows the points taken from each opponent, by their number.
watch-key-knockout = A pairing leads to its replays.
watch-key-1 = A result leads to its replay.
watch-key-2 = × moved first, ○ moved second, F forfeit, * corrected, … in play, – not played.
watch-corrections = Corrections
watch-correction = { $name } against { $other }: the host changed { $from } to { $to }.

watch-wall = This round's boards
watch-lead-none = Who will take the lead?
watch-level =
    { $score ->
        [0.5] and { $count } more on { $points } point
        [one] and { $count } more on { $points } point
       *[other] and { $count } more on { $points } points
    }
watch-section = Part { $section } of { $sections }
watch-next = Next: { $round }
watch-in_play =
    { $count ->
        [1] One board is still in play.
       *[other] { $count } of { $all } boards are in play.
    }
watch-in_play-all = All { $count } boards are in play.
watch-in_play-both = Both boards are in play.
watch-rests-swiss = { $names } has a bye.
watch-rests-round_robin =
    { $count ->
        [1] { $names } rests this round.
       *[other] { $names } rest this round.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } has a bye.
       *[other] { $names } have byes.
    }
watch-rests-many = { $count } players have byes.
watch-lot-news = { $name } and { $other } were level, and { $name } won by lot.
watch-lot-many = { $count } level pairings were decided by lot.
watch-crowded =
    { $count ->
        [1] One more shares place { $place }.
       *[other] { $count } more share place { $place }.
    }
watch-by_tie_break = Tie-breaks decided between those on equal points.
watch-no_results = It ended before anyone had scored
