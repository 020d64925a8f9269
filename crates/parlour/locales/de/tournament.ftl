tournament-loading = Turnier wird gesucht …
tournament-gone = Dieses Turnier gibt es nicht mehr
tournament-gone-text = Vielleicht ist der Link unvollständig, oder das Turnier ist abgelaufen.
tournament-round = Runde { $round } von { $rounds }
tournament-paused = Pause
tournament-last_round = Das ist die letzte Runde
tournament-standings = Tabelle
tournament-cross_table = Kreuztabelle
tournament-ending-completed = Alle Runden sind gespielt.
tournament-ending-no_pairing = Es endete vorzeitig, weil in jeder weiteren Runde zwei Spieler erneut aufeinandergetroffen wären.
tournament-ending-too_few = Es endete vorzeitig, weil weniger als zwei Spieler übrig waren.
tournament-ending-host = Die Spielleitung hat es vorzeitig beendet.
tournament-ending-operator = Die Verwaltung dieses Servers hat es vorzeitig beendet.
tournament-ending-idle = Es endete, weil lange nichts mehr passiert war.
tournament-entrant-waiting = wartet auf Einlass
tournament-entrant-left = ausgestiegen
tournament-entrant-absent = herausgenommen: zwei Runden verpasst
tournament-entrant-removed = von der Leitung herausgenommen

entrant-about-round_robin = Alle spielen gegen alle.
entrant-about-swiss = Alle spielen in jeder Runde, gegen jemanden mit etwa gleich vielen Punkten. Niemand scheidet aus.
entrant-about-knockout = Wer eine Paarung gewinnt, kommt weiter, bis der Sieger feststeht.
entrant-join-ask = Anklopfen
entrant-join-again = Wieder einsteigen
entrant-join-back = Um Rückkehr bitten
entrant-join-late = Es läuft schon, aber du kannst noch einsteigen.
entrant-join-late-next = Es läuft schon, aber du kannst noch einsteigen. Du spielst ab der nächsten Runde.
entrant-join-locked = Jetzt entscheidet die Spielleitung, wer dazukommt. Bis dahin kannst du zuschauen.
entrant-join-host = Du leitest das Turnier. Du kannst auch mitspielen.
entrant-no_room = Das Turnier ist voll, niemand kann mehr dazukommen.
entrant-no_room-knockout = Das K.-o.-Turnier läuft und hat keinen Platz mehr, niemand kann mehr dazukommen.
entrant-namesake = Hier heißt schon jemand { $wanted }, deshalb bist du { $name }. Wenn du selbst { $wanted } bist und nur das Gerät gewechselt hast, sag es der Spielleitung, damit niemand auf das alte wartet.
entrant-watching = Du schaust zu
entrant-rename = Namen ändern
entrant-here =
    { $count ->
        [1] Eine Person ist da
       *[other] { $count } Spieler sind da
    }
entrant-bracket = Zum Turnierbaum
entrant-screen = Leinwand
entrant-place =
    Du bist auf Platz { $place } von { $count }, mit { $score ->
        [0.5] { $points } Punkt.
        [one] { $points } Punkt.
       *[other] { $points } Punkten.
    }
entrant-place-shared =
    Du teilst dir Platz { $place } von { $count }, mit { $score ->
        [0.5] { $points } Punkt.
        [one] { $points } Punkt.
       *[other] { $points } Punkten.
    }
entrant-finished = Du hast Platz { $place } von { $count } erreicht
entrant-finished-shared = Du teilst dir am Ende Platz { $place } von { $count }
entrant-champion = Du hast das Turnier gewonnen!
entrant-scored =
    { $score ->
        [0.5] Du hast { $points } Punkt geholt.
        [one] Du hast { $points } Punkt geholt.
       *[other] Du hast { $points } Punkte geholt.
    }
entrant-over = Das Turnier ist vorbei
entrant-cancelled = Das Turnier wurde abgesagt

entrant-in-text = Lass diese Seite offen. Dein Brett erscheint hier, sobald die Spielleitung startet.
entrant-waiting = Warten, bis die Spielleitung dich einlässt
entrant-waiting-text = Lass diese Seite offen. Sie ändert sich, sobald es so weit ist.
entrant-left = Du hast das Turnier verlassen
entrant-absent = Du wurdest herausgenommen
entrant-absent-text = Du hast zwei Runden verpasst. Deine Ergebnisse bleiben, und die Spielleitung kann dich zurückholen.
entrant-back_in = Du bist wieder dabei!
entrant-removed = Die Spielleitung hat dich herausgenommen
entrant-removed-text = Du kannst weiter zuschauen. Wenn es ein Versehen ist, sag es der Spielleitung.
entrant-unpaired = In dieser Runde hast du keine Partie
entrant-unpaired-next = Du spielst ab der nächsten Runde.
entrant-bye-swiss = Du hast ein Freilos
entrant-bye-swiss-text = Die Zahl der Spieler ist ungerade. Dein Freilos zählt als Sieg.
entrant-bye-round_robin = In dieser Runde hast du spielfrei
entrant-bye-round_robin-text = Alle haben reihum einmal spielfrei. Dafür gibt es keine Punkte.
entrant-bye-knockout = Du hast ein Freilos
entrant-bye-knockout-text = Du kommst direkt in die nächste Runde.
entrant-real_board = Spiel gegen { $name } an einem echten Brett
entrant-real_board-text = Sag danach der Spielleitung das Ergebnis.
entrant-real_board-length = Spielt { $count } Partien und fangt abwechselnd an.
entrant-real_board-first = Ihr spielt an Brett { $board }, und du fängst an.
entrant-real_board-second = Ihr spielt an Brett { $board }, und { $name } fängt an.
entrant-playing = Du spielst gegen { $name }
entrant-playing-text = Deine nächste Partie erscheint gleich hier.
entrant-won = Du hast gegen { $name } gewonnen
entrant-drew = Unentschieden gegen { $name }
entrant-lost = Du hast gegen { $name } verloren
entrant-won-by_lot = Du gewinnst per Los
entrant-lost-by_lot = { $name } gewinnt per Los
entrant-by_lot = { $name } und du, ihr lagt auch nach den Zusatzpartien gleichauf. Deshalb wurde gelost.
entrant-extra = Es stand unentschieden, deshalb entscheiden zwei Zusatzpartien. Steht es dann noch unentschieden, wird gelost.
entrant-won-absent = { $name } ist nicht angetreten, also gewinnst du
entrant-missed = Du hast in dieser Runde nicht gespielt
entrant-entered = Die Spielleitung hat dieses Ergebnis eingetragen.
entrant-corrected = Die Spielleitung hat dieses Ergebnis korrigiert.
entrant-through =
    { $stage ->
        [final] Du stehst im Finale.
        [semi] Du stehst im Halbfinale.
        [quarter] Du stehst im Viertelfinale.
       *[other] Du stehst in Runde { $round }.
    }
entrant-out = Du bist ausgeschieden
entrant-out-text = Du bist ausgeschieden, kannst aber bleiben und zuschauen.
entrant-out-when =
    { $stage ->
        [final] Du hast im Finale verloren.
        [semi] Du hast im Halbfinale verloren.
        [quarter] Du hast im Viertelfinale verloren.
       *[other] Du hast in Runde { $round } verloren.
    }
entrant-out-later = Du kannst bleiben und zuschauen.
entrant-sits_out = Die Spielleitung lässt dich die nächste Runde aussetzen.
entrant-score = Spielstand { $own }:{ $other }

entrant-next-paused = Die Spielleitung hat das Turnier angehalten. Keine Uhr läuft.
entrant-next-at = { $round } in { $clock }
entrant-next-host =
    { $stage ->
        [final] Warten, bis die Spielleitung das Finale startet.
        [semi] Warten, bis die Spielleitung das Halbfinale startet.
        [quarter] Warten, bis die Spielleitung das Viertelfinale startet.
       *[other] Warten, bis die Spielleitung Runde { $round } startet.
    }
entrant-next-playing =
    { $count ->
        [1] An einem Brett wird noch gespielt.
       *[other] An { $count } Brettern wird noch gespielt.
    }
entrant-next-stay = Dein Brett erscheint hier von selbst, auch wenn du gerade woanders zuschaust.

entrant-begins = { $round }: Du spielst gegen { $name }.
entrant-match = Partie { $number } von { $length }
entrant-so_far-ahead = Du führst { $own }:{ $other }
entrant-so_far-level = Es steht { $own }:{ $other }
entrant-so_far-behind = Du liegst { $own }:{ $other } zurück
entrant-last = Deine letzte Partie: { $result }
entrant-next_match = Gleich beginnt die nächste Partie.
entrant-back = Zurück zur Tabelle

entrant-leave-ask-early = Das Turnier verlassen? Dein Name wird von der Liste gestrichen.
entrant-leave-ask-waiting = Das Turnier verlassen? Die Spielleitung wird nicht mehr gebeten, dich einzulassen.
entrant-leave-ask-between = Das Turnier verlassen? Du spielst keine Runde mehr. Deine bisherigen Ergebnisse bleiben.
entrant-leave-ask-playing = Das Turnier verlassen? Du verlierst, was gegen { $name } noch offen ist, und spielst keine Runde mehr.
entrant-leave-ask-knockout = Das Turnier verlassen? Du gibst deinen Platz im K.-o.-Turnier auf.
