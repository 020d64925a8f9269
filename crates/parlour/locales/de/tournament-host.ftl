organise-name = Name des Turniers
organise-name-usual = Turnier: { $game }
organise-game = Spiel
organise-format = Modus
organise-format-swiss = Ein paar Runden gegen andere mit gleich vielen Punkten. Niemand scheidet aus.
organise-format-round_robin = Alle spielen gegen alle. Ideal für wenige, möglich für bis zu { $round_robin_entrants }.
organise-format-knockout = Wer gewinnt, kommt weiter, wer verliert, scheidet aus, bis zum Finale.
organise-untimed = Ohne Zeitlimit hält jemand, der nicht antritt, die Runde auf, bis du eingreifst.
organise-rounds = Zahl der Runden
organise-rounds-usual = Automatisch
organise-rounds-hint = Du kannst sie ändern, wenn du siehst, wer da ist.
organise-length = Partien pro Paarung
organise-length-hint = Die beiden fangen abwechselnd an.
organise-advance = Die nächste Runde beginnt
organise-advance-auto = Von selbst, Pause: { $time }
organise-advance-at_once = Von selbst, sofort
organise-advance-host = Auf mein Zeichen
organise-seeding = Setzliste
organise-seeding-rating = Nach Wertung
organise-seeding-lot = Per Los
organise-openings = Zufällige Eröffnungen
organise-openings-hint = Die Partien beginnen nach ein paar Zügen, etwa ausgeglichen. Sie werden nicht gewertet.
organise-listed = In der Lobby zeigen
organise-listed-hint = Wer es dort sieht, kann mitspielen oder zuschauen.
organise-mine = Meine Turniere
organise-empty = Noch keine. Hier stehen die Turniere, die du leitest oder bei denen du mitspielst.
organise-keep = Sichere deine Turniere

direct-link = Link zu diesem Turnier
direct-length =
    { $count ->
        [one] { $count } Partie pro Paarung
       *[other] { $count } Partien pro Paarung
    }
direct-called = Deine Partie läuft: { $name }
direct-done = Fertige Bretter: { $done } von { $count }
direct-round_over = Runde { $round } von { $rounds } ist vorbei
direct-due = Nächste Runde in { $clock }
direct-cancelled = Dieses Turnier wurde abgesagt
direct-hold-too_few = Du kannst starten, sobald zwei da sind.
direct-hold-paused = Pause. Niemand kann ziehen, und keine Uhr läuft.
direct-hold-real =
    { $count ->
        [1] Du musst noch das Ergebnis von Brett { $boards } eintragen.
       *[other] Du musst noch die Ergebnisse der Bretter { $boards } eintragen.
    }
direct-hold-real-many = Du musst noch { $count } Ergebnisse eintragen.
direct-hold-playing =
    { $count ->
        [1] An Brett { $boards } wird noch gespielt.
       *[other] An den Brettern { $boards } wird noch gespielt.
    }
direct-hold-playing-many = An { $count } Brettern wird noch gespielt.

direct-start-ask-swiss = Mit { $count } Spielern starten? Wer später kommt, verpasst die erste Runde.
direct-start-ask-round_robin = Mit { $count } Spielern starten? Wer später kommt, muss eingelassen werden, und es gibt dann mehr Runden.
direct-start-ask-knockout = Mit { $count } Spielern starten? Dann wird ausgelost, und Nachzügler können nur noch Lücken füllen.
direct-next = Runde { $round } starten
direct-stalled =
    { $count ->
        [1] Runde { $round } lässt sich nicht auslosen, solange { $names } aussetzt.
       *[other] Runde { $round } lässt sich nicht auslosen, solange { $names } aussetzen.
    }
direct-stalled-in = { $name } dazuholen
direct-last = Mit dieser Runde endet das Turnier.
direct-last-undo = Doch weiterspielen
direct-running = Optionen
direct-rounds =
    { $count ->
        [1] Eine Runde.
       *[other] { $count } Runden.
    }
direct-rounds-change = Runden ändern
direct-rounds-ask = Dann bleibt keine Runde übrig, und das Turnier endet jetzt endgültig.
direct-advice = Empfohlen für so viele Spieler: { $suggested }.
direct-advice-taken = Das passt für so viele Spieler.
direct-advance-auto = Jede Runde beginnt von selbst. Pause davor: { $time }.
direct-advance-at_once = Jede Runde beginnt, sobald die vorige vorbei ist.
direct-advance-host = Jede Runde wartet auf dein Zeichen.
direct-advance-to_auto = Nicht warten
direct-advance-to_host = Auf mich warten
direct-door-locked = Neue warten, bis du sie einlässt.
direct-end-title = Das Turnier vorzeitig beenden?
direct-end-finish = Nach dieser Runde beenden
direct-end-between = Die Tabelle nach Runde { $round } wird zum Endstand.
direct-end-void =
    { $count ->
        [1] Wenn du jetzt beendest, wird das einzige Brett abgebrochen. Runde { $round } hat noch kein Ergebnis und zählt deshalb gar nicht.
       *[other] Wenn du jetzt beendest, werden alle { $count } Bretter abgebrochen. Runde { $round } hat noch kein Ergebnis und zählt deshalb gar nicht.
    }
direct-end-uneven = Wenn du jetzt beendest, zählt Runde { $round } so, wie sie steht. Das ist unfair für alle, die noch spielen.
direct-end-done =
    { $count ->
        [1] Ein Brett ist fertig und zählt.
       *[other] { $count } Bretter sind fertig und zählen.
    }
direct-end-begun =
    { $count ->
        [1] Ein Brett endet vorzeitig, dort zählen nur die fertigen Partien.
       *[other] { $count } Bretter enden vorzeitig, dort zählen nur die fertigen Partien.
    }
direct-end-off =
    { $count ->
        [1] Ein Brett wird abgebrochen und bringt keine Punkte.
       *[other] { $count } Bretter werden abgebrochen und bringen keine Punkte.
    }
direct-end-final = Das Beenden lässt sich nicht rückgängig machen.
direct-cancel = Turnier absagen
direct-cancel-ask = Das Turnier absagen? Der Code gilt dann nicht mehr, und wer schon da ist, müsste einem neuen beitreten.

direct-boards = Bretter
direct-round-current = { $name } (jetzt)
direct-round-back = Zurück zur aktuellen Runde
direct-round-choice = Runde anzeigen
direct-find-board = Brett nach Namen suchen
direct-find-entrant = Spieler suchen
direct-not_found = So heißt hier niemand.
direct-all = Alle { $count } zeigen
direct-fewer = Weniger
direct-pairing = { $first } gegen { $second }
direct-own_board = Spielen
direct-unmoved = { $name } ist dran und hat noch nicht gezogen.
direct-stand_in =
    { $count ->
        [1] Ein Computer kann nicht an einem echten Brett sitzen. Öffne hier eine Partie und lass { $name } sie spielen, oder übertrage die Züge. Trag dann das Ergebnis ein.
       *[other] Ein Computer kann nicht an einem echten Brett sitzen. Öffne hier { $count } Partien, in denen abwechselnd begonnen wird. Lass { $name } sie spielen oder übertrage die Züge. Trag dann das Ergebnis ein.
    }
direct-stand_in-open =
    { $count ->
        [1] Partie in neuem Tab öffnen
       *[other] Partie öffnen: { $name } beginnt
    }
direct-result-enter = Eintragen
direct-result-decide = Eingreifen
direct-result-correct = Korrigieren
direct-result-stands = { $place }: Es steht { $score }. Eine Änderung wird vermerkt.
direct-result-won =
    { $count ->
        [1] { $name } gewinnt
       *[other] { $name } gewinnt { $more }:{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Remis
       *[other] Remis, { $more }:{ $less }
    }
direct-result-score = Ergebnis aus { $count } Partien
direct-result-no_extra = Oder, falls keine Zusatzpartien nötig waren
direct-result-sure = Ergebnis festlegen
direct-result-ask-playing = Die beiden spielen noch. Trotzdem das Ergebnis festlegen? Ihre Partie wird abgebrochen und lässt sich nicht fortsetzen.
direct-result-ask-ended = Dieses Brett hat gerade ein Ergebnis bekommen. Durch deines ersetzen?
direct-result-ask-knockout = Ändern, wer weiterkommt? Hat der bisherige Sieger in der nächsten Runde schon eine Partie begonnen, wird sie abgebrochen.
direct-absent = Nicht angetreten
direct-absent-both = Beide fehlen
direct-absent-ask = { $name } ist nicht angetreten? Das zählt als Niederlage, und die Partie wird abgebrochen. Wer zwei Runden verpasst, wird herausgenommen.
direct-corrections = Letzte Korrekturen

direct-entrants = Spieler
direct-empty = Teile den Code oder den Link. Die Namen erscheinen hier nach und nach.
direct-note-you = du
direct-note-computer = Computer, Stufe { $level }
direct-note-real_board = echtes Brett
direct-note-sits_out = setzt aus
direct-add = Hinzufügen
direct-add-mixed = Ein Computer kann nicht an einem echten Brett sitzen. Treffen die beiden aufeinander, öffnest du für sie auf diesem Gerät eine Partie und trägst das Ergebnis ein.
direct-add-done = Fertig
direct-added = { $name } ist dabei. Wer noch?
direct-bot = Programm anmelden
direct-bot-text = Führe das dort aus, wo das Programm liegt, mit seinem eigenen Befehl nach den zwei Strichen.
direct-add_computer = Neuer Computer
direct-add_person = Neue Person
direct-add_person-hint = Für jemanden ohne Handy. Gespielt wird an einem echten Brett, und du trägst die Ergebnisse ein.
direct-play = Mitspielen
direct-play-hint = Diese Seite sagt dir, wann deine Partie beginnt.
direct-sit_out = Nächste Runde aussetzen
direct-sit_out-swiss = Dafür gibt es keine Punkte. Danach spielt die Person wieder mit.
direct-sit_out-round_robin = Diese Paarung wird in einer Zusatzrunde nachgeholt.
direct-sit_in = Nächste Runde doch spielen
direct-admit = Zurückholen
direct-remove = Herausnehmen
direct-remove-early = Entfernen
direct-remove-ask-playing = { $name } herausnehmen? Die laufende Paarung gilt als verloren. Für spätere Runden kannst du die Person zurückholen.
direct-remove-ask-swiss = { $name } herausnehmen? Die Ergebnisse bleiben. Die Person verpasst jede Runde, bis du sie zurückholst.
direct-remove-ask-round_robin = { $name } herausnehmen? Die Ergebnisse bleiben. Die Person verliert jede weitere Paarung, bis du sie zurückholst.
direct-remove-ask-knockout = { $name } herausnehmen? Die Gegenseite kommt dann weiter.
direct-door = An der Tür
direct-waiting =
    { $count ->
        [1] Jemand wartet auf Einlass
       *[other] { $count } warten auf Einlass
    }
direct-late-swiss = Nachzügler spielen ab der nächsten Runde, ohne Punkte für die verpassten.
direct-late-round_robin = Nachzügler spielen gegen alle, es gibt also mehr Runden.
direct-late-knockout = Nachzügler können nur während der ersten Runde für ein Freilos einspringen.
direct-returning = möchte zurück
direct-admit-all = Alle einlassen
direct-outside-admit = Einlassen
direct-outside-remove = Abweisen
direct-kept_out = Nicht dabei ({ $count })
