watch-round = Runde { $round }
watch-round-short = R{ $round }
watch-round-quarter = Viertelfinale
watch-round-semi = Halbfinale
watch-round-final = Finale
watch-place = { $round }, Brett { $board }
watch-pairings = Wer gegen wen
watch-board = Brett { $board }
watch-board-playing = läuft
watch-board-real_board = am echten Brett
watch-board-stopped = nicht beendet
watch-bye-swiss = hat ein Freilos
watch-bye-knockout = hat ein Freilos
watch-bye-round_robin = spielfrei
watch-match_of = Partie { $number } von { $length }
watch-forfeited-illegal_move = disqualifiziert: unerlaubter Zug
watch-forfeited-crashed = disqualifiziert: abgestürzt
watch-forfeited-timeout = disqualifiziert: zu langsam
watch-forfeit =
    { $count ->
        [1] kampflos
       *[other] beide fehlten
    }
watch-extra = Zusatzpartien nach Gleichstand
watch-by_lot = per Los entschieden
watch-corrected = korrigiert
watch-entered = von der Leitung eingetragen
watch-winner = (gewonnen)

watch-way-live = Zusehen
watch-way-replay = Rückblick
watch-way-matches = Partien
watch-way-label = { $way }: Brett { $board }
watch-loading = Partien werden gesucht …
watch-match = Partie { $number }
watch-match-extra = Zusatzpartie { $number }
watch-matches-hint = Wähle eine Partie, um sie anzusehen. Die Punkte von { $name } stehen vorn.

watch-column-place = Platz
watch-column-name = Name
watch-column-points = Punkte
watch-column-record = Siege, Remis, Niederl.
watch-column-reach = Wie weit
watch-reach-in = Noch dabei
watch-reach-out =
    { $stage ->
        [final] Im Finale verloren
        [semi] Im Halbfinale verloren
        [quarter] Im Viertelfinale verloren
       *[other] In Runde { $round } verloren
    }
watch-reach-champion = Turniersieg
watch-reach-unbeaten = Bis zum Ende dabei
watch-record-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
watch-record-draws =
    { $count ->
        [one] { $count } Remis
       *[other] { $count } Remis
    }
watch-record-losses =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }
watch-record-byes =
    { $count ->
        [one] { $count } Freilos
       *[other] { $count } Freilose
    }
watch-kind-computer = Stufe { $level }
watch-kind-real_board = echtes Brett
watch-sits_out = setzt nächste Runde aus
watch-ties =
    { $count ->
        [1] Feinwertung: { $first }
        [2] Feinwertung: { $first }, dann { $second }
       *[other] Feinwertung: { $first }, dann { $second }, dann { $third }
    }
watch-tie-own = Dein Wert: { $value }.
tie-buchholz_cut_1-means = { $term }: die Punkte all deiner Gegner. Eine Runde wird gestrichen: eine, die du verpasst hast, sonst die niedrigste.
tie-buchholz-means = { $term }: die Punkte all deiner Gegner.
tie-sonneborn_berger-means = { $term }: die Punkte jedes Gegners mal die Punkte, die du gegen ihn geholt hast.
tie-direct-means = { $term }: deine Punkte gegen alle, die mit dir punktgleich sind, sobald ihr alle gegeneinander gespielt habt.
watch-counting = So werden die Plätze vergeben
watch-counting-swiss-1 = Ein Sieg (+) bringt 1 Punkt, ein Remis (=) ½ und eine Niederlage (−) 0. Bei Gleichstand entscheiden der Reihe nach diese Feinwertungen. Hilft keine, wird der Platz geteilt.
watch-counting-swiss-2 = Ein Freilos zählt wie ein Sieg. Wer nicht antritt, verliert kampflos, und die Gegenseite gewinnt. Wer zwei Runden verpasst, wird herausgenommen. Fürs Aussetzen gibt es keine Punkte.
watch-counting-swiss-3 = In der Feinwertung zählt eine Runde, die du nicht gespielt hast, wie eine gegen jemanden mit deiner Punktzahl. Runden, die ein Gegner am Ende verpasst hat, zählen für ihn als Remis.
watch-counting-round_robin-1 = Ein Sieg (+) bringt 1 Punkt, ein Remis (=) ½ und eine Niederlage (−) 0. Bei Gleichstand entscheiden der Reihe nach diese Feinwertungen. Hilft keine, wird der Platz geteilt.
watch-counting-round_robin-2 = Bei ungerader Zahl haben alle einmal spielfrei, dafür gibt es keine Punkte. Wer nicht antritt, verliert kampflos, und das zählt wie gespielt. Wer zwei Runden verpasst, wird herausgenommen.
watch-counting-knockout-1 = Je weiter du kommst, desto besser dein Platz, egal mit welchen Ergebnissen. Wer in derselben Runde ausscheidet, teilt sich den Platz.
watch-counting-knockout-2 = Bei Gleichstand gibt es zwei Zusatzpartien, danach entscheidet das Los. Ein Freilos führt in die nächste Runde und bringt keine Punkte. Wer nicht antritt, verliert kampflos.

watch-title = Ergebnisse: { $name }
watch-back = Zurück zum Turnier
watch-own-page = Zu deiner Seite
watch-own-match = Deine Partie läuft
watch-results = Alle Ergebnisse
watch-print = Drucken
watch-csv-standings = Tabelle (CSV)
watch-csv-pairings = Paarungen (CSV)
watch-unstarted = Die Ergebnisse erscheinen hier, sobald die erste Runde begonnen hat.
watch-bracket = Turnierbaum
watch-cell = Runde { $round }, { $name } gegen { $other }
watch-cell-alone = Runde { $round }, { $name }
watch-cell-missed = Runde { $round }, { $name }, keine Partie
watch-mark-bye = frei
watch-mark-forfeit = K
watch-key-swiss = Jede Runde zeigt die Nummer des Gegners und die Punkte, die gegen ihn geholt wurden.
watch-key-round_robin = Jede Zeile zeigt die Punkte gegen jeden Gegner, nach dessen Nummer.
watch-key-knockout = Eine Paarung führt zum Rückblick auf ihre Partien.
watch-key-1 = Ein Ergebnis führt zum Rückblick.
watch-key-2 = × hat angefangen, ○ hat nachgezogen, K kampflos, * korrigiert, … läuft, – nicht gespielt.
watch-corrections = Korrekturen
watch-correction = { $name } gegen { $other }: Die Spielleitung hat { $from } in { $to } geändert.

watch-wall = Die Bretter dieser Runde
watch-lead-none = Wer geht in Führung?
watch-level =
    { $score ->
        [0.5] und noch { $count } mit { $points } Punkt
        [one] und noch { $count } mit { $points } Punkt
       *[other] und noch { $count } mit { $points } Punkten
    }
watch-section = Teil { $section } von { $sections }
watch-next = Als Nächstes: { $round }
watch-in_play =
    { $count ->
        [1] An einem Brett wird noch gespielt.
       *[other] An { $count } von { $all } Brettern wird gespielt.
    }
watch-in_play-all = An allen { $count } Brettern wird gespielt.
watch-in_play-both = An beiden Brettern wird gespielt.
watch-rests-swiss = { $names } hat ein Freilos.
watch-rests-round_robin =
    { $count ->
        [1] { $names } hat in dieser Runde spielfrei.
       *[other] { $names } haben in dieser Runde spielfrei.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } hat ein Freilos.
       *[other] { $names } haben ein Freilos.
    }
watch-rests-many = { $count } Spieler haben ein Freilos.
watch-lot-news = { $name } und { $other } lagen gleichauf, und { $name } hat per Los gewonnen.
watch-lot-many = Bei { $count } Paarungen mit Gleichstand hat das Los entschieden.
watch-crowded =
    { $count ->
        [1] Noch jemand ist auf Platz { $place }.
       *[other] { $count } weitere sind auf Platz { $place }.
    }
watch-by_tie_break = Bei gleicher Punktzahl hat die Feinwertung entschieden.
watch-no_results = Es war zu Ende, bevor jemand Punkte hatte
