plan-step-1 = Öffne den Raum.
plan-step-2 = Zeig die Leinwand per Beamer oder Fernseher.
plan-step-3 = Alle scannen den Code, und du drückst auf „Start“.
plan-who = Wer spielt?
plan-style-team = Teams
plan-style-team-hint = bis zu { $people } Handys
plan-style-open = Einzeln
plan-style-open-hint = ein Handy pro Platz
plan-style-local = Ohne Handys
plan-style-local-hint = du tippst für alle
plan-kind = Platz { $number }
plan-kind-team = Team
plan-kind-open = Ein Handy
plan-kind-local = Kein Handy
plan-kind-computer = Computer
plan-name = Name von Platz { $number }
plan-remove = Platz { $number } entfernen
plan-add = Neuer Platz
plan-player = Spieler { $number }
plan-team-0 = Team Rot
plan-team-1 = Team Blau
plan-team-2 = Team Grün
plan-team-3 = Team Lila
plan-team-4 = Team Gold
plan-team-5 = Team Türkis
plan-team-6 = Team Rosa
plan-team-7 = Team Grau
plan-open = Raum öffnen
plan-back = Zurück zu „{ $name }“

party-welcome = Mach mit bei der Party
party-team = Dein Team
party-any_team = Ganz egal
party-join = Los
party-joined = Du bist dabei!
party-in = Du bist dabei! Schau auf die Leinwand.
party-full = Alle Plätze sind besetzt. Du kannst zuschauen.
party-paused = Pause
party-untimed = Ohne Zeitlimit
party-locked = Die Spielleitung hat den Raum abgeschlossen.
party-removed = Die Spielleitung hat dich entfernt.
party-leave = Verlassen
party-leave-ask = Die Party verlassen? Jemand anderes kann deinen Platz samt Punkten übernehmen.
party-leave-no = Bleiben
party-stay = Bleib hier, dann bist du dabei, wenn die Spielleitung noch einmal startet.
party-podium = Podest
party-champions = Gut gespielt, { $names }!
party-champions-many = Ihr habt alle gut gespielt!

screen-welcome = Willkommen, { $name }!
screen-joined =
    { $count ->
        [1] { $game }: Eine Person ist dabei
       *[other] { $game }: { $count } sind dabei
    }
screen-awaiting = Scanne den Code, dann erscheint hier dein Name.
screen-more = und noch { $count }
screen-leaders = In Führung
screen-lead-taken = { $name } geht in Führung!
screen-lead-held = { $name } liegt vorn
screen-lead-shared = Kopf an Kopf!
screen-champions =
    { $count ->
        [1] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
screen-champions-many = { $count } Spieler teilen sich Platz 1!
screen-scan = Scanne oder geh auf { $address } mit dem Code { $code }
screen-full = Vollbild
screen-touch = Für Ton klicken

host-controls = Spielleitung
host-page = Zur Leitung
host-open = Der Raum ist offen
host-joined =
    { $count ->
        [1] Eine Person ist dabei
       *[other] { $count } sind dabei
    }
host-screen = Leinwand öffnen
host-screen-hint = Zieh das Fenster auf den Beamer. Es verrät nie die Lösung.
host-share = So macht man mit
host-start = Start
host-ready = Alle Plätze sind besetzt.
host-short = Starte, wenn alle da sind. Für leere Plätze spielst du.
host-resume = Fortsetzen
host-play_again = Neue Partie
host-cue-toss_up = Die Kacheln drehen sich um. Wenn sich jemand meldet, drück für diesen Platz.
host-cue-listen = { $name } antwortet. Hör zu und sag, ob es stimmt.
host-cue-phones = { $name } spielt am Handy. Du kannst den Zug auch übernehmen.
host-cue-play = { $name } ist dran. Frag nach dem Zug und spiel ihn unter der Rätselwand.
host-cue-wait = Gerade gibt es nichts zu tun.
host-answer = Lösung zeigen
host-accept_solve = Richtig
host-reject_solve = Falsch
host-mend = Das Spiel
host-undo = Rückgängig
host-clocks-pause = Pause
host-clocks-resume = Weiter
host-skip_turn = Überspringen
host-final_spin = Letzter Dreh
host-replace_puzzle = Rätsel tauschen
host-replace_puzzle-ask = Das Rätsel tauschen? Die bisher damit erspielten Punkte ({ $points }) gehen verloren.
host-give_up = Allen verraten
host-give_up-ask = Die Lösung verraten? Die bisher erspielten Punkte ({ $points }) kommen in keinen Tresor.
host-end = Früher beenden
host-end-now = Jetzt beenden
host-end-ask = Jetzt beenden? Wer am meisten im Tresor hat, gewinnt. Das lässt sich nicht rückgängig machen.
host-room = Der Raum
host-invite = Mehr einladen
host-lock = Raum abschließen
host-unlock = Raum aufschließen
host-locked = Gesperrt
host-rotate = Im Team abwechseln
host-cancel = Party abbrechen
host-cancel-ask = Die Party abbrechen? Niemand gewinnt, und der Code gilt nicht mehr.
host-add = Vom Handy leiten
host-add-caution = Wer das scannt, sieht die Lösungen. Es gilt nur einmal und zehn Minuten lang.
host-add-show = Code zeigen
host-add-qr = QR-Code, der ein Handy zur Spielleitung macht
host-add-link = Link für eine weitere Leitung
host-accept-title = Von diesem Gerät aus leiten?
host-accept-text = Es bekommt die Lösungen und die ganze Steuerung.
host-accept = Von hier leiten
host-edit = Ändern
host-name = Name
host-seat = Spielt für
host-open_seat = Gib diesem Platz einen Namen, dann spielst du ihn für jemanden ohne Handy.
host-banked = Tresor
host-round_score = Diese Runde
host-deed-solved = Hat gelöst
host-deed-remove = Von der Party entfernen
host-deed-retire = Platz herausnehmen
host-deed-retire-ask = { $name } herausnehmen? Dieser Platz kommt nicht mehr dran und wird Letzter.
host-deed-delete = Platz löschen
host-deed-delete-ask = { $name } löschen? Die Spieler wechseln zu den anderen Plätzen, wenn dort etwas frei ist.
host-keep = Jetzt nicht
host-about = { $deed }: { $name }
host-wrong = Falsch geraten ({ $count })
host-wrong-now = { $name }, bei diesem Rätsel
host-wrong-earlier = { $name }, bei „{ $answer }“
host-departed = Nicht mehr dabei
host-someone = Jemand
host-left = darf herein, solange der Raum offen ist
host-barred = ausgesperrt
host-bar = Aussperren
host-bar-ask = { $name } aussperren? Die Person kann erst wieder mitmachen, wenn du sie hereinlässt.
host-remove-ask = { $name } entfernen und aussperren? Du kannst die Person später wieder hereinlassen.
host-readmit = Hereinlassen
host-devices = Leitung
host-device-this = dieses Gerät
host-device-first = hat den Raum geöffnet
host-device-added = per Link dazugeholt
host-revoke_host = Entfernen
host-revoke_host-ask = { $name } aus der Spielleitung entfernen? Das Gerät verliert die Lösungen und die Steuerung.
host-revoked = Dieses Gerät gehört nicht mehr zur Spielleitung
host-revoked-join = Zur Party
