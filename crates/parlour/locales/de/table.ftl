new-computer = Gegen den Computer
new-level = Stufe des Computers
new-level-1 = Anfänger
new-level-2 = Leicht
new-level-3 = Mittel
new-level-4 = Schwer
new-level-5 = Meister
new-level-beaten = besiegt
new-alone = Spielen
new-friend = Freunde einladen
new-local = An einem Gerät
new-more = Mehr Optionen
new-second = Die Gegenseite beginnt
new-players = Spieler
new-game = Welches Spiel?
new-name = Oder jemanden mit Namen einladen
new-invite = Einladen
new-aim-player = { $name } einladen
new-aim-listed = In der Lobby anbieten
new-clock = Zeit pro Zug
new-no_clock = Ohne Limit
new-total = Schachuhr
new-no_total = Keine

terms-rated = Gewertet
terms-ratable = Zwischen Konten gewertet
terms-listed = Steht in der Lobby
terms-clock = { $time } pro Zug
terms-total = { $time } pro Seite
terms-increment = { $time } + { $more } pro Zug
terms-opening = Ab vorgegebener Stellung
terms-hosted = Party
terms-quiz = Quiz
terms-tournament = Turnier, Runde { $round }
terms-practice = Übung
series-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
series-draws =
    { $count ->
        [one] Bisher { $count } Remis
       *[other] Bisher { $count } Remis
    }
countdown-label = Restzeit

seat-list = Spieler
seat-open = Freier Platz
seat-kept = Reserviert für { $name }
seat-number = Platz { $number }
seat-left = { $name } (gegangen)
seat-moved = { $name } (alter Platz)
seat-you = du
seat-level = Stufe { $level }
seat-members =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
seat-leads = in Führung
seat-to_act = ist dran

status-loading = Tisch wird gesucht …
status-waiting = Warten auf Mitspieler
status-waiting_for = Warten auf { $names }
status-invited = Einladung von { $names }
status-seat_free = Ein Platz ist frei
status-their_turn = { $name } ist dran
status-captains_turn = { $name } ist dran: { $captain } spielt
status-gathering = Warten, bis die Spielleitung startet
status-between = Warten auf die Spielleitung
status-thinking = Der Computer überlegt …
status-you_win = Du gewinnst!
status-wins = { $name } gewinnt
status-wins-team = Gewonnen hat: { $name }
status-draw = Unentschieden
status-tie = Gleichstand: { $names }
status-tie-many = { $count } teilen sich den Sieg
status-cancelled = Diese Partie wurde abgebrochen
status-called_off = Die Spielleitung hat diese Partie gestoppt
status-paused = Die Spielleitung hat das Turnier angehalten
status-by-resignation = { $result } (durch Aufgabe)
status-by-resignation-hosted = { $result } (sonst ist niemand mehr im Spiel)
status-by-forfeit-illegal_move = { $result } (Disqualifikation: Das andere Programm hat unerlaubt gezogen)
status-by-forfeit-crashed = { $result } (Disqualifikation: Das andere Programm ist abgestürzt)
status-by-forfeit-timeout = { $result } (Disqualifikation: Das andere Programm war zu langsam)
status-by-timeout = { $result } (auf Zeit)
status-by-abandoned = { $result } (die Partie wurde verlassen)
status-by-agreement = { $result } (nach Einigung)
status-by-too_long = { $result } (die Partie hat ihre Höchstlänge erreicht)
status-declined = { $name } hat die Einladung abgelehnt
status-expired = Diese Partie ist vor dem Start abgelaufen
status-tab = ● Du bist dran · { $game }

notice-joined = { $name } ist dabei.
notice-joined-team = { $name } hat Verstärkung bekommen.
notice-paused = Die Uhren sind angehalten.
notice-resumed = Die Uhren laufen wieder.
notice-started = Die Partie hat begonnen.
notice-resigned = { $name } hat aufgegeben.
notice-resigned-hosted = { $name } ist aus dem Spiel.
notice-forfeited-illegal_move = { $name } ist disqualifiziert: Das Programm hat unerlaubt gezogen.
notice-forfeited-crashed = { $name } ist disqualifiziert: Das Programm ist abgestürzt.
notice-forfeited-timeout = { $name } ist disqualifiziert: Das Programm war zu langsam.
notice-cancelled = Die Partie wurde abgebrochen.
notice-timed_out = { $name } hat die Zeit überschritten.
notice-abandoned = { $name } hat die Partie verlassen.
notice-declined = { $name } hat abgelehnt.
notice-cancel_offered = { $name } bietet an, die Partie abzubrechen.
notice-draw_offered = { $name } bietet Remis an.
notice-take_back_offered = { $name } möchte einen Zug zurücknehmen.
notice-offer_declined-take_back = { $name } hat die Rücknahme abgelehnt.
notice-offer_declined-draw = { $name } hat das Remis abgelehnt.
notice-offer_declined-cancel = { $name } hat den Abbruch abgelehnt.
notice-offer_withdrawn-take_back = { $name } möchte den Zug doch nicht zurücknehmen.
notice-offer_withdrawn-draw = { $name } bietet kein Remis mehr an.
notice-offer_withdrawn-cancel = { $name } bietet keinen Abbruch mehr an.
notice-taken_back = Ein Zug wurde zurückgenommen.
notice-undone = Die Spielleitung hat einen Schritt rückgängig gemacht.
notice-draw_agreed = Ein Remis wurde vereinbart.
notice-stopped = Die Partie wurde gestoppt.
notice-expired = Die Zeit zum Beitreten ist abgelaufen.
notice-rematch = Eine Revanche wird angeboten.
notice-unlisted = Die Verwaltung hat die Partie aus der Lobby genommen.
notice-rematch_withdrawn = Die Revanche wird nicht mehr angeboten.

offer-withdraw = Doch nicht
offer-take_back-make = Zug zurück
offer-take_back-mine = Du hast gebeten, deinen Zug zurücknehmen zu dürfen.
offer-take_back-theirs = Bitte von { $names }: einen Zug zurücknehmen.
offer-take_back-accept = Erlauben
offer-draw-make = Remis anbieten
offer-draw-make-ask = Remis anbieten? Wenn alle zustimmen, endet die Partie unentschieden.
offer-draw-mine = Du hast Remis angeboten.
offer-draw-theirs = Angebot von { $names }: Remis.
offer-draw-accept = Remis annehmen
offer-draw-accept-ask = Remis annehmen? Wenn alle zustimmen, endet die Partie unentschieden.
offer-cancel-make = Abbruch anbieten
offer-cancel-make-ask = Abbruch anbieten? Die Partie geht weiter, wenn nicht alle zustimmen.
offer-cancel-mine = Du hast einen Abbruch angeboten.
offer-cancel-theirs = Angebot von { $names }: die Partie abbrechen.
offer-cancel-accept = Abbruch annehmen
offer-cancel-accept-ask = Dem Abbruch zustimmen? Niemand gewinnt, und keine Wertung ändert sich.

match-join = Platz nehmen
match-leave = Team verlassen
match-watching = Du schaust zu.
match-rules = Spielregeln
match-share = Teilen
match-resign = Aufgeben
match-resign-ask = Aufgeben? Du verlierst diese Partie.
match-cancel = Partie abbrechen
match-cancel-ask = Diese Partie abbrechen? Niemand gewinnt.
match-cancel-ask-open = Diese Partie abbrechen? Ihr Link gilt dann nicht mehr.
match-resign-solo = Aufhören
match-resign-solo-ask = Hier aufhören? Du behältst deine Punkte, die übrigen Rätsel bleiben ungespielt.
match-ways_out = Genug gespielt?
match-accept = Annehmen
match-decline = Ablehnen
match-sign_in = Deine Partie? Anmelden
match-bot_awaited = { $command } kommt nur, wenn es mit { $option } gestartet wurde.
match-keep-playing = Weiterspielen
match-keep-open = Weiter warten
match-beaten = Du hast Stufe { $level } besiegt!
match-beaten-all = Du hast die höchste Stufe besiegt!
match-next_level = Zur nächsten Stufe
match-rematch = Revanche
match-rematch-solo = Neue Partie
match-rematch-accept = Revanche annehmen
match-rematch-open = Zur Revanche
match-repeats = Die neuen Rätsel sind aufgebraucht, manche kommen also noch einmal.
match-replay = Rückblick
match-review = Rückblick und Analyse
match-other = Andere Spiele
match-tournament = Zurück zum Turnier
match-lost = Verbindung verloren. Neuer Versuch …

share-title = Freunde einladen
share-watch = Zuschauer einladen
share-link = Link zu dieser Partie
share-copy = Link kopieren
share-copied = Kopiert.
share-copy_by_hand = Der Link ist markiert. Kopiere ihn von dort.
share-code = Raumcode
share-qr = QR-Code des Links
share-address = Klappt es auf Handys nicht, versuch es mit
share-machine = Dieser Link funktioniert nur auf diesem Computer. Die Verwaltung kann andere hereinlassen.
share-machine-far = Dieser Link funktioniert nur auf dem Computer, auf dem Parlour läuft.
share-closed = Bisher funktionieren die Links von Parlour nur auf diesem Computer.
share-let_phones = Handys zulassen
share-firewall = Fragt die Firewall dann nach Parlour, wähle „Zulassen“.
share-no_network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit einem WLAN, der Link passt sich dann an.
share-network = Er funktioniert im selben Netzwerk, aber nicht von anderswo.
share-direct = Er funktioniert im selben Netzwerk und auch außerhalb, wenn keine Firewall das verhindert.
share-public = Alle mit diesem Link können ihn öffnen, überall, wo diese Seite erreichbar ist.
share-no_devices = Noch hat sich kein Handy verbunden.
share-devices =
    { $count ->
        [1] Ein Gerät hat sich verbunden.
       *[other] { $count } Geräte haben sich verbunden.
    }
