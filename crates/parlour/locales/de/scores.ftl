rankings-title = Rangliste
rankings-game = Spiel
rankings-order = Sortierung
rankings-order-rating = Nach Wertung
rankings-order-record = Nach Bilanz
rankings-about-rating = { $game }, nach Wertung. Ein Sieg gegen Stärkere zählt mehr.
rankings-about-record = { $game }, nach dem Anteil der Siege, dann der Remis. Danach liegt vorn, wer weniger Züge braucht.
rankings-rank = Rang
rankings-player = Spieler
rankings-rating = Wertung
rankings-games = Partien
rankings-wins = Siege
rankings-draws = Remis
rankings-losses = Verl.
rankings-win_share = Siege
rankings-draw_share = Remis
rankings-average_moves = Ø Züge
rankings-empty = Die Rangliste ist noch leer. Spiel eine Partie zwischen Konten zu Ende und mach den Anfang.
rankings-find = Gegner finden
rankings-key = Eine Wertung mit ? ist vorläufig: In den ersten { $count } Partien wird sie niedrig gehalten.
rating-provisional = vorläufig

profile-since = Dabei seit { $date }
profile-invite = Zur Partie einladen
profile-unknown = Kein Konto hat diesen Namen
profile-unknown-text = Gäste haben kein Profil, und ein gelöschtes Konto hinterlässt keines.
profile-unrated = Noch keine Wertung. Partien zwischen Konten werden gewertet.
profile-results = Ergebnisse
profile-empty = Noch ist keine Partie beendet.
profile-against = { $game } gegen { $names }
profile-no_account = ohne Konto
profile-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
profile-rating = Wertung { $rating }
profile-not_rated = ungewertet
profile-replay = Rückblick
profile-replay-named = Rückblick: { $game }, { $date }
result-win = Sieg
result-draw = Remis
result-loss = Niederlage
result-by-resignation = durch Aufgabe
result-by-forfeit = durch Disqualifikation
result-by-timeout = auf Zeit
result-by-abandoned = verlassen
result-by-agreement = nach Einigung
result-by-too_long = bei Höchstlänge gestoppt

chart-summary =
    { $count ->
        [1] Von { $first } auf { $last } in einer Partie.
       *[other] Von { $first } auf { $last } in { $count } Partien. Höchstwert { $high }, Tiefstwert { $low }.
    }
