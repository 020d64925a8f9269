### Rankings and profiles.

rankings-title = Rankings
rankings-game = Game
rankings-order = Order
rankings-order-rating = By rating
rankings-order-record = By record
rankings-about-rating = { $game }, by rating. Beating a stronger player counts for more.
rankings-about-record = { $game }, by share of wins, then share of draws, then fewer moves.
rankings-rank = Rank
rankings-player = Player
rankings-rating = Rating
# Column headings, which need to be short.
rankings-games = Played
rankings-wins = Won
rankings-draws = Drawn
rankings-losses = Lost
rankings-win_share = Won
rankings-draw_share = Drawn
rankings-average_moves = Avg. moves
rankings-empty = Nobody is ranked yet. Finish a match between accounts to be the first.
rankings-find = Find an opponent
rankings-key = A rating with ? is provisional: it is held down for the first { $count } matches.
rating-provisional = provisional

profile-since = Playing since { $date }
profile-invite = Invite to a match
profile-unknown = No account has this name
profile-unknown-text = Guests have no profile, and a deleted account leaves none.
profile-unrated = No rating yet. Matches between accounts are rated.
profile-results = Results
profile-empty = No match is finished yet.
profile-against = { $game } against { $names }
profile-no_account = no account
profile-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
profile-rating = rating { $rating }
profile-not_rated = not rated
profile-replay = Replay
profile-replay-named = Replay of { $game }, { $date }
# The result of one match, for the player whose profile it is.
result-win = Won
result-draw = Drew
result-loss = Lost
result-by-resignation = by resignation
result-by-forfeit = by forfeit
result-by-timeout = on time
result-by-abandoned = abandoned
result-by-agreement = by agreement
result-by-too_long = stopped at the greatest length

chart-summary =
    { $count ->
        [1] From { $first } to { $last } in one match.
       *[other] From { $first } to { $last } in { $count } matches. Highest { $high }, lowest { $low }.
    }
