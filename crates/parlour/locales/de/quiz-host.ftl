quizzes-lead = Alle raten bei jedem Rätsel mit, und du siehst, wer was geschafft hat.
quizzes-make = Quiz erstellen
quizzes-paste = Neue Liste einfügen
quizzes-pack-missing = Das Paket wurde gelöscht oder gehört jemand anderem. Wähle ein anderes.
quizzes-go-host = Gemeinsam spielen
quizzes-go-host-hint = Alle zugleich, mit Leinwand
quizzes-go-own = Als Hausaufgabe
quizzes-go-own-hint = Per Link, im eigenen Tempo
quizzes-settings = Optionen und Klassenliste
quizzes-group-all = Für jedes Quiz
quizzes-group-host = Gemeinsam
quizzes-group-own = Hausaufgabe
quizzes-group-people = Wer mitmacht
quizzes-name = Name für das Quiz
quizzes-name-usual = Quiz: { $pack }
quizzes-count = Wie viele Rätsel
quizzes-count-usual = Automatisch
quizzes-shuffled = Rätsel zufällig auswählen
quizzes-strict = Umlaute und Akzente zählen
quizzes-seconds = Sekunden pro Rätsel
quizzes-closes_at = Abgabefrist
quizzes-own_order = Eigene Reihenfolge für jeden Schüler
quizzes-names = Klassenliste, ein Name pro Zeile
quizzes-names-hint = Die Schüler wählen daraus ihren Namen, und du siehst, wer noch nicht angefangen hat. Alle mit dem Link können die Liste lesen.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Ein Name: { $first }
       *[other] { $count } Namen: { $first }
    }
quizzes-names-many = { $count } Namen: { $first } …
quizzes-mine = Meine Quizze
quizzes-empty = Du hast noch keine Quizze. Erstelle oben eines, dann findest du hier den Bericht dazu.
quizzes-dates = Erstellt am { $made }. Gespeichert bis { $end }.

show-answer = Die Lösung ist …
show-share = { $part } von { $whole }
show-done = { $figure } fertig
show-solved = { $figure } richtig
show-finished = { $figure } am Ziel
show-gain = +{ $gain }
show-runners_up = Auch gut gespielt: { $names }
show-level =
    { $points ->
        [1] und noch { $count } mit einem Punkt
       *[other] und noch { $count } mit { $points } Punkten
    }
show-thanks = Danke fürs Mitspielen
show-own_pace = Mach mit, in deinem eigenen Tempo.
show-closed = Dieses Quiz ist beendet.
show-early = Noch ist niemand dabei. Trotzdem das erste Rätsel und die Uhr starten?
show-reveal = Lösung zeigen
show-next = Nächstes Rätsel
show-podium = Zur Siegerehrung
show-report = Bericht öffnen
show-report-hint = Im Bericht stehen die Ergebnisse von allen. Schalte erst den Beamer aus.

desk-stranger = Diese Seite ist für die Spielleitung
desk-stranger-text = Wenn es dein Quiz ist, öffne es in dem Browser, in dem du es erstellt hast, melde dich an oder nimm deinen Rettungslink.
desk-stranger-join = Beim Quiz mitmachen
desk-gone-text = Es wurde gelöscht oder ist abgelaufen.
desk-made = Erstellt am { $date }
desk-private = Diese Seite ist nur für dich. Auf den Beamer gehört die Leinwand.
desk-link = Link zu diesem Quiz
desk-pace-host = Gemeinsam
desk-pace-own = Hausaufgabe
desk-status-host-open = Nicht begonnen
desk-status-host-playing = Läuft
desk-status-host-finished = Fertig
desk-status-own-playing = Offen
desk-status-own-finished = Beendet
desk-progress-nobody = Noch ist niemand dabei
desk-progress-unused = Niemand hat mitgemacht
desk-progress-own = { $done } von { $count } am Ziel
desk-progress-solving = Rätsel { $round } von { $rounds }: { $done } von { $count } fertig
desk-progress-answer = Rätsel { $round } von { $rounds }: Die Lösung wird gezeigt
desk-progress-over =
    { $count ->
        [1] Eine Person hat mitgemacht
       *[other] { $count } haben mitgemacht
    }
desk-closes = Endet am { $time }
desk-closing = Frist festlegen
desk-closing-hint = In der Zeitzone dieses Geräts. Wer dann noch rätselt, wird gestoppt.
desk-closing-never = Ohne Frist
desk-reopen = Wieder öffnen
desk-reopen-hint = Wer noch nicht angefangen hat, kann dann mitmachen. Lass das Feld leer, wenn es keine Frist geben soll.
desk-locked-hint = Niemand kann mehr dazukommen. Wer schon dabei ist, spielt weiter.
desk-end-host-ask = Das Quiz jetzt beenden? Die übrigen Rätsel werden nicht gespielt. Das lässt sich nicht rückgängig machen.
desk-end-own = Jetzt beenden
desk-end-own-ask = Das Quiz jetzt beenden? Wer noch rätselt, wird gestoppt und braucht einen neuen Versuch, um fertig zu werden.
desk-expires = Dieses Quiz wird am { $date } gelöscht, samt Namen, Antworten und Ergebnissen.
desk-delete = Quiz löschen
desk-delete-ask =
    { $count ->
        [1] Dieses Quiz löschen? Name, Antworten und Ergebnisse einer Person gehen für immer verloren.
       *[other] Dieses Quiz löschen? Namen, Antworten und Ergebnisse von { $count } Schülern gehen für immer verloren.
    }
desk-delete-ask-unused = Dieses Quiz löschen? Link und Code gelten dann nicht mehr.

person-add = Neuer Name
person-unlist = Von der Liste nehmen
person-allow_retry = Neuen Versuch erlauben
person-allow_retry-hint = Die Ergebnisse bleiben, bis der neue Versuch beginnt, und werden dann ersetzt.
person-may_retry = Ein neuer Versuch ist erlaubt. Bis er beginnt, bleiben diese Ergebnisse.
person-move = Gerät wechseln
person-move-hint = Es geht an derselben Stelle weiter, mit denselben Ergebnissen.
person-move-lead = Das ist nur für { $name }: Wer es benutzt, übernimmt den Versuch. Es gilt nur einmal.
person-move-code = Wechselcode
person-move-link = Link für das neue Gerät
person-remove = Entfernen
person-remove-ask-joined = { $name } entfernen? Antworten und Ergebnisse gehen verloren. Die Person kann wieder mitmachen, solange du das Quiz nicht sperrst.
person-remove-ask-listed = { $name } entfernen? Antworten und Ergebnisse gehen verloren, und der Name wird wieder frei.

report-title = Bericht
report-empty = Teile den Link oder den Code. Die Namen erscheinen hier nach und nach.
report-uncover = Antworten und Ergebnisse zeigen
report-register = Tippe auf einen Namen, um ihn zu ändern oder zu entfernen.
report-totals-started = { $figure } gestartet
report-totals-finished = { $figure } am Ziel
report-totals-mean =
    { $count ->
        [one] { $figure } Punkt im Schnitt
       *[other] { $figure } Punkte im Schnitt
    }
report-absent = Nicht begonnen: { $names }
report-absent-more = Nicht begonnen: { $names } und noch { $count }
report-revise =
    { $count ->
        [1] Neues Quiz mit dem schwersten
       *[other] Neues Quiz mit den { $count } schwersten
    }
report-revision = { $name }: die schwersten
report-print = Drucken
report-csv = CSV
report-xlsx = Excel
report-hardest = Schwerste zuerst
report-number = Nr. { $number }
report-outcome = Richtig: { $solved } von { $played }. Im Schnitt: { $points }
report-outcome-none = Niemand hat es gespielt
report-pupils = { $count } Schüler
report-more_mistakes = Noch { $count } in der Übersicht.
report-grid = Wer was geschafft hat
report-grid-hint = Die schwersten Rätsel stehen vorn. Tippe auf einen Namen, um ihn zu ändern oder zu entfernen, einen neuen Versuch zu erlauben oder das Gerät zu wechseln.
report-rows = Schüler
report-columns = Rätsel
report-find = Schüler suchen
report-not_found = So heißt hier niemand.
report-pupil = Name
report-total = Summe
report-failed = Ungelöst
report-passed = Gepasst
report-not_started = Nicht begonnen
report-playing = spielt
report-unfinished = nicht fertig
report-attempt = { $attempt }. Versuch
report-solved_by = Gelöst von
report-mean = Punkte im Schnitt
