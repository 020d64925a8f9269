replay-moves = Züge
replay-start = Der Anfang
replay-first = Erster Zug
replay-back = Zurück
replay-forward = Vor
replay-last = Letzter Zug
replay-play = Züge abspielen
replay-pause = Pause

replay-title = Rückblick: { $game }
replay-match = Zurück zur Partie
replay-opening = Die Eröffnung
replay-tournament = Zurück zum Turnier
replay-cross_table = Kreuztabelle
replay-download-sgf = Als SGF speichern
replay-download-txt = Spaltenfolge speichern

replay-review-waiting = Fehler werden gesucht …
replay-review-flawless = Niemand hat einen Fehler gemacht.
replay-review-none = Es ließ sich kein Fehler nachweisen.
replay-review-some =
    { $count ->
        [1] Ein Fehler nachgewiesen.
       *[other] { $count } Fehler nachgewiesen.
    }
replay-review-doubts =
    { $count ->
        [1] Der Computer zweifelt an einem Zug.
       *[other] Der Computer zweifelt an { $count } Zügen.
    }
replay-review-slips =
    { $count ->
        [1] Ein Ausrutscher hat die Niederlage beschleunigt.
       *[other] { $count } Ausrutscher haben die Niederlage beschleunigt.
    }
replay-review-failed = Der Computer konnte nicht nach Fehlern suchen.
replay-mistake = Nächster Fehler
replay-turning_point = Wendepunkt

graph-label = Chancen im Lauf der Partie
graph-key = Je höher, desto besser für { $name }.
graph-at = Zug { $number }. { $outlook }
graph-at-start = Der Anfang. { $outlook }

lesson-proved = Bewiesen
lesson-opinion = Vermutung
lesson-mistake = Fehler
lesson-doubt = Fraglich
lesson-slip = Ausrutscher
lesson-threw-loss = Das hat der Gegenseite den Sieg leicht gemacht.
lesson-threw-win = Das hat den Sieg verschenkt.
lesson-threw-draw = Das hat ein Remis verschenkt.
lesson-threw-opinion = Der Computer hält das für einen Fehler.
lesson-better-win = Besser war { $cell }: Das führt zum Sieg.
lesson-better-loss = Besser war { $cell }: Das hält länger stand.
lesson-better-draw = Besser war { $cell }: Das hält das Remis.
lesson-better-open = Der Computer würde { $cell } spielen.
lesson-show-better = Besseren Zug zeigen
lesson-show-win = Weg zum Sieg zeigen
lesson-show-punishment = Zeigen, wie { $name } gewinnt
lesson-show-draw = Beste Züge zeigen
lesson-show-opinion = Zeigen, was folgen könnte

outlook-waiting = Diese Stellung hat sich der Computer noch nicht angesehen.
outlook-taken_back = Dieser Zug wurde zurückgenommen und wird nicht bewertet.
outlook-won = { $name } hat gewonnen.
outlook-drawn = Die Partie endete remis.
outlook-win = { $name } kann gewinnen, egal was { $other } tut.
outlook-draw = Bei bestem Spiel wird es ein Remis.
outlook-ahead = Der Computer meint: { $name } liegt vorn, mit einer Chance von etwa { $percent } Prozent.
outlook-even = Der Computer hält die Chancen für etwa gleich.

reason-missed_win = Hier wurde ein Sieg in einem Zug übersehen.
reason-missed_win-how = { $name } hätte mit { $cell } sofort gewinnen können.
reason-missed_block = Hier wurde eine Reihe nicht blockiert.
reason-missed_block-how = { $other } drohte, mit { $cell } zu gewinnen, und kann das jetzt tun.
reason-gave_support = Dieser Stein macht ein Gewinnfeld erreichbar.
reason-gave_support-how = { $other } kann einen Stein auf diesen werfen und gewinnen.
reason-allowed_win = So kann die Gegenseite in einem Zug gewinnen.
reason-allowed_win-how = { $other } kann mit { $cell } sofort gewinnen.
reason-allowed_fork = Das lässt zwei Wege zum Sieg offen.
reason-allowed_fork-how = { $other } kann { $cell } spielen und dann mit { $one } oder mit { $two } gewinnen.
reason-allowed_fork-stacked = { $other } kann { $cell } spielen. Dann muss { $name } { $one } blockieren, und { $other } gewinnt direkt darüber.
reason-missed_fork = Hier wären zwei Wege zum Sieg möglich gewesen.
reason-missed_fork-how = Nach { $cell } hätte { $name } mit { $one } oder mit { $two } gewinnen können.
reason-missed_fork-stacked = Nach { $cell } muss { $other } { $one } blockieren, und { $name } hätte direkt darüber gewonnen.
reason-allowed_threats = Dieser Zug tappt in eine Falle.
reason-allowed_threats-how = { $other } kann mit { $cell } beginnen. { $name } muss immer wieder blockieren, bis { $other } zwei Wege zum Sieg hat.
reason-missed_threats = Hier wäre eine Falle möglich gewesen.
reason-missed_threats-how = Nach { $cell } muss { $other } immer wieder blockieren, bis { $name } zwei Wege zum Sieg hat.
reason-spoiled_threat = Das hat ein Gewinnfeld verschenkt.
reason-spoiled_threat-how = Mit dem Feld über diesem Stein hätte { $name } eine Reihe. Jetzt kann { $other } es besetzen.
reason-allowed_forced_win = Das gibt der Gegenseite einen sicheren Weg zum Sieg.
reason-allowed_forced_win-how = { $other } kann mit { $cell } beginnen und gewinnen, egal was { $name } tut.
reason-missed_forced_win = Hier wurde ein sicherer Sieg verpasst.
reason-missed_forced_win-how = Nach { $cell } hätte { $name } gewinnen können, egal was { $other } tut.
reason-ending-two_ways =
    { $turns ->
        [1] Bei bestem Spiel bekommt { $winner } zwei Wege zum Sieg und gewinnt in einem Zug.
       *[other] Bei bestem Spiel bekommt { $winner } zwei Wege zum Sieg und gewinnt in { $turns } Zügen.
    }
reason-ending-no_safe_move =
    { $turns ->
        [1] Bei bestem Spiel hat { $loser } bald keinen sicheren Zug mehr, und { $winner } gewinnt in einem Zug.
       *[other] Bei bestem Spiel hat { $loser } bald keinen sicheren Zug mehr, und { $winner } gewinnt in { $turns } Zügen.
    }

line-start = Was wäre, wenn …
line-better = Und wenn { $name } stattdessen { $cell } spielt?
line-first = Und wenn { $name } { $cell } spielt?
line-next = Dann spielt { $name } { $cell }.
line-won = Das gewinnt.
line-drawn = Das ist ein Remis.
line-progress = Schritt { $at } von { $count }. Diese Züge stammen vom Computer, nicht aus der Partie.
line-leave = Zu den echten Zügen

replay-branch = Ab hier weiterspielen
branch-start = Start
branch-before = Vor dem Fehler
branch-before-opinion = Vor diesem Zug
branch-after = Danach
branch-side = Deine Seite
branch-as = Als { $name } spielen
