rankings-title = Rankingi
rankings-game = Gra
rankings-order = Sortuj
rankings-order-rating = Wg rankingu
rankings-order-record = Wg bilansu
rankings-about-rating = { $game }, według rankingu. Wygrana z silniejszym graczem liczy się bardziej.
rankings-about-record = { $game }, według odsetka wygranych, potem remisów, a potem mniejszej liczby ruchów.
rankings-rank = Nr
rankings-player = Gracz
rankings-rating = Ranking
rankings-games = Partie
rankings-wins = Wygr.
rankings-draws = Rem.
rankings-losses = Por.
rankings-win_share = Wygr.
rankings-draw_share = Rem.
rankings-average_moves = Śr. ruchów
rankings-empty = Nikogo tu jeszcze nie ma. Dokończ partię między kontami, a trafisz na listę.
rankings-find = Znajdź przeciwnika
rankings-key =
    { $count ->
        [one] Ranking ze znakiem ? jest tymczasowy: przez { $count } pierwszą partię jest zaniżany.
        [few] Ranking ze znakiem ? jest tymczasowy: przez { $count } pierwsze partie jest zaniżany.
        [many] Ranking ze znakiem ? jest tymczasowy: przez { $count } pierwszych partii jest zaniżany.
       *[other] Ranking ze znakiem ? jest tymczasowy: przez { $count } pierwszych partii jest zaniżany.
    }
rating-provisional = tymczasowy

profile-since = Gra od { $date }
profile-invite = Zaproś do gry
profile-unknown = Nie ma konta o tej nazwie
profile-unknown-text = Goście nie mają profilu, a po usuniętym koncie profil znika.
profile-unrated = Jeszcze bez rankingu. Liczą się do niego partie między kontami.
profile-results = Wyniki
profile-empty = Nie ma jeszcze zakończonych partii.
profile-against = { $game }, po drugiej stronie: { $names }
profile-no_account = bez konta
profile-moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchów
    }
profile-rating = ranking { $rating }
profile-not_rated = towarzyska
profile-replay = Powtórka
profile-replay-named = Powtórka: { $game }, { $date }
result-win = Wygrana
result-draw = Remis
result-loss = Porażka
result-by-resignation = przez poddanie
result-by-forfeit = walkowerem
result-by-timeout = na czas
result-by-abandoned = porzucona
result-by-agreement = za zgodą graczy
result-by-too_long = przerwana przez limit długości

chart-summary =
    { $count ->
        [1] Z { $first } na { $last } w jednej partii.
       *[other] Z { $first } na { $last } w { $count } partiach. Najwyżej { $high }, najniżej { $low }.
    }
