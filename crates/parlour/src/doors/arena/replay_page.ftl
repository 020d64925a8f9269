### The page that `parlour arena --html` saves. Like the rest of the command line, it is in English.

arena-title = { $game } arena
arena-count =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
arena-move_time = { $time } ms a move
arena-seed = seed { $seed }
arena-stopped = The run was stopped early. These are the matches that had finished.
arena-empty = No match was finished, so there is nothing to replay.

arena-standings = Standings
arena-column-place = Place
arena-column-place-short = #
arena-column-player = Player
arena-column-player-short = Player
arena-column-points = Points
arena-column-points-short = Pts
arena-column-wins = Won
arena-column-wins-short = W
arena-column-draws = Drawn
arena-column-draws-short = D
arena-column-losses = Lost
arena-column-losses-short = L
arena-column-forfeits = Forfeited
arena-column-forfeits-short = F
arena-key = W won, D drawn, L lost, F lost by forfeit.

arena-matches = Matches
arena-anyone = Everyone
arena-show = Show
arena-show-all = All results
arena-show-forfeits = Forfeits only
arena-show-lost = Losses only
arena-range = { $first }–{ $last } of { $count }
arena-none = No match fits. Try another player, or all results.
arena-page-first = First page
arena-page-first-short = «
arena-page-earlier = Previous page
arena-page-earlier-short = ‹
arena-page-later = Next page
arena-page-later-short = ›
arena-page-last = Last page
arena-page-last-short = »
arena-number = #{ $number }
arena-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
arena-forfeit-illegal_move = illegal move
arena-forfeit-crashed = crashed
arena-forfeit-timeout = too slow

arena-match = Match { $number }
arena-result-line = { $winner } won.
arena-result-draw = A draw.
arena-result-illegal_move = { $winner } won by forfeit: { $loser } made an illegal move.
arena-result-crashed = { $winner } won by forfeit: { $loser } crashed.
arena-result-timeout = { $winner } won by forfeit: { $loser } took too long.
arena-board = The board, row by row: { $rows }
arena-slider = Move
arena-no_moves = No move was made.
arena-move = { $cell } (a program writes { $written })
arena-played = Move { $number } of { $all }: { $name } played { $move }
arena-given = Move { $number } of { $all }: { $move }, from the opening
arena-given-short = opening
arena-opening =
    { $count ->
        [1] The first move, with a broken outline, was the given opening.
       *[other] The first { $count } moves, with broken outlines, were the given opening.
    }

arena-why = Why { $name } forfeited
arena-exhibit-sent = It was sent
arena-exhibit-answer = It answered
arena-exhibit-log = The end of its standard error
arena-exhibit-nothing = Nothing
arena-exhibit-blank = An empty line
