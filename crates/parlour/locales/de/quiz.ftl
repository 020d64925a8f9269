pupil-loading = Quiz wird gesucht …
pupil-about-host =
    { $count ->
        [1] Ein Rätsel, alle spielen zugleich.
       *[other] { $count } Rätsel, alle spielen zugleich.
    }
pupil-about-own =
    { $count ->
        [1] Ein Rätsel, in deinem Tempo. Du hast einen Versuch.
       *[other] { $count } Rätsel, in deinem Tempo. Du hast einen Versuch.
    }
pupil-closes = Es endet am { $time }.
pupil-name-hint = Nimm den Namen, unter dem dich deine Lehrkraft oder die Spielleitung kennt.
pupil-pick = Wer bist du?
pupil-search = Such deinen Namen
pupil-no_match = Dazu passt kein freier Name.
pupil-taken = dabei
pupil-closed = Dieses Quiz ist beendet, du kannst nicht mehr mitmachen.
pupil-locked = Die Spielleitung hat dieses Quiz gesperrt. Bitte sie, dich hereinzulassen.
pupil-full = Alle Namen auf der Liste sind vergeben. Wenn deiner dabei ist, sag es der Spielleitung.
pupil-out = Du bist hier nicht mehr im Quiz. Die Spielleitung hat dich entfernt oder auf ein anderes Gerät geholt.
pupil-gone = Dieses Quiz gibt es nicht mehr
pupil-gone-text = Die Spielleitung hat es gelöscht, oder es ist abgelaufen. Auch die Antworten und Ergebnisse sind weg.
pupil-host = Du leitest dieses Quiz. Diese Adresse ist für alle, die mitmachen.

pupil-move-ask = Auf einem anderen Gerät begonnen?
pupil-move-hint = Bitte die Spielleitung um einen Wechselcode. Deine Ergebnisse kommen mit.
pupil-move-lead = Dieser Link holt deinen Versuch auf dieses Gerät. Deine Ergebnisse kommen mit.
pupil-move-code = Wechselcode
pupil-move-go = Hier weitermachen
pupil-move-no = Nicht auf diesem Gerät

pupil-ready = Bereit
pupil-lobby = Das erste Rätsel erscheint hier, sobald die Spielleitung startet.
pupil-late = Du steigst beim nächsten Rätsel ein.
pupil-here =
    { $count ->
        [1] Bisher bist nur du da.
       *[other] { $count } sind schon da.
    }
pupil-points =
    { $count ->
        [one] { $figure } Punkt
       *[other] { $figure } Punkte
    }
pupil-hush = Psst!
pupil-done = Deine Rätselwand ist verdeckt, solange die anderen spielen. Gleich kommt die Lösung.
pupil-done-count = { $done } von { $participants } fertig
pupil-next = Warten auf die Spielleitung
pupil-place = Du bist auf Platz { $place }!

pupil-cut_short = Das Quiz war zu Ende, bevor du alle Rätsel gespielt hattest.
pupil-practise = Ungelöste Rätsel üben
pupil-practise-hint = Üben ist nur für dich. Es ändert nichts an deinem Ergebnis.
pupil-practise-again = Noch einmal üben
pupil-practice-bar = Übung: zählt nicht
pupil-practice-back = Zu meinem Ergebnis
pupil-retry-allowed = Die Spielleitung hat dir einen neuen Versuch erlaubt.
pupil-retry = Neuen Versuch starten
pupil-retry-ask = Einen neuen Versuch starten? Er ersetzt dein jetziges Ergebnis.
pupil-retry-no = Ergebnis behalten

daily-today = Heute
daily-lead = { $day }: { $count } Rätsel, für alle gleich. Du hast einen Versuch.
daily-players =
    { $count ->
        [1] Eine Person hat es heute versucht.
       *[other] { $count } Leute haben es heute versucht.
    }
daily-streak =
    { $count ->
        [1] Tag eins deiner Serie
       *[other] { $count } Tage in Folge
    }
daily-streak-none = Ein Tag mit einem gelösten Rätsel startet eine Serie.
daily-streak-best =
    { $count ->
        [1] Deine längste Serie: ein Tag
       *[other] Deine längste Serie: { $count } Tage
    }
daily-spread = Punkte von heute
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Vor dir war noch niemand fertig.
       *[other] { $count } Leute sind fertig.
    }
daily-next = Neue Rätsel in { $clock }
daily-next-ready = Die Rätsel des neuen Tages sind da
daily-account = Mit einem Konto hast du deine Serie auf all deinen Geräten.
daily-share = Ergebnis kopieren
daily-share-text = Dein Ergebnis zum Teilen
daily-share-title = Parlour-Tagesrätsel, { $day }
daily-share-by_hand = Dein Ergebnis ist markiert. Kopiere es von dort.
