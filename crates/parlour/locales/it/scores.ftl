rankings-title = Classifiche
rankings-game = Gioco
rankings-order = Ordine
rankings-order-rating = Per punteggio
rankings-order-record = Per risultati
rankings-about-rating = { $game }, per punteggio. Battere chi è più forte vale di più.
rankings-about-record = { $game }, per percentuale di vittorie, poi di pareggi, poi per minor numero di mosse.
rankings-rank = Pos.
rankings-player = Nome
rankings-rating = Punteggio
rankings-games = Giocate
rankings-wins = Vinte
rankings-draws = Pari
rankings-losses = Perse
rankings-win_share = Vinte
rankings-draw_share = Pari
rankings-average_moves = Media mosse
rankings-empty = In classifica non c’è ancora nessuno. Finisci una partita tra account per inaugurarla.
rankings-find = Trova un avversario
rankings-key =
    { $count ->
        [1] Un punteggio con ? è provvisorio: viene tenuto basso per la prima partita.
       *[other] Un punteggio con ? è provvisorio: viene tenuto basso per le prime { $count } partite.
    }
rating-provisional = provvisorio

profile-since = Gioca dal giorno { $date }
profile-invite = Invita a giocare
profile-unknown = Nessun account ha questo nome
profile-unknown-text = Gli ospiti non hanno un profilo, e un account eliminato non ne lascia.
profile-unrated = Ancora nessun punteggio. Contano le partite tra account.
profile-results = Risultati
profile-empty = Ancora nessuna partita conclusa.
profile-against = { $game } contro { $names }
profile-no_account = senza account
profile-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
profile-rating = punteggio { $rating }
profile-not_rated = amichevole
profile-replay = Moviola
profile-replay-named = Moviola: { $game }, { $date }
result-win = Vinta
result-draw = Pari
result-loss = Persa
result-by-resignation = per abbandono
result-by-forfeit = a tavolino
result-by-timeout = per il tempo
result-by-abandoned = lasciata a metà
result-by-agreement = per accordo
result-by-too_long = fermata alla durata massima

chart-summary =
    { $count ->
        [1] Da { $first } a { $last } in una partita.
       *[other] Da { $first } a { $last } in { $count } partite. Massimo { $high }, minimo { $low }.
    }
