operator-title = Verwaltung
operator-lead = Kümmere dich um dieses Parlour und alle, die hier spielen.
operator-parts = Bereiche dieser Seite
operator-tab-now = Jetzt
operator-tab-players = Spieler
operator-tab-class = Neue Klasse
operator-tab-settings = Optionen
operator-tab-log = Protokoll
operator-closed = Diese Seite ist nur für die Verwaltung dieses Parlour-Servers
operator-closed-laptop = Um zur Verwaltung zu kommen, starte Parlour auf seinem Computer noch einmal. Dann öffnet sich ein Browser mit dieser Seite.
operator-closed-server = Wenn du dazugehörst, melde dich mit dem Konto an, das für die Verwaltung freigeschaltet ist.
operator-link-dead = Dieser Link ist abgelaufen oder wurde schon benutzt
operator-cancel = Abbrechen

now-phones = Handys
now-phones-at = Scanne den Code oder geh auf { $address }
now-phones-stop = Handys aussperren
now-phones-stop-ask = Alle Handys trennen? Ihre Partien bleiben erhalten, und ihre Uhren laufen weiter.
now-phones-help = Wenn ein Handy die Seite nicht öffnet
now-phones-help-1 = Verbinde das Handy mit demselben WLAN wie diesen Computer und schalte die mobilen Daten aus.
now-phones-help-2 = Lass Parlour durch die Firewall dieses Computers. Hake unter Windows private und öffentliche Netzwerke an.
now-phones-help-3 = Das WLAN in Schulen, Hotels und für Gäste trennt die Geräte oft voneinander. Verbinde dann alle mit dem Hotspot eines Handys. Der Code passt sich von selbst an.
now-phones-fixed = Nur dieser Computer kann dieses Parlour öffnen. Damit Handys mitmachen können, starte es ohne Befehl oder mit { $command }
now-here = Gerade da
now-rooms = Läuft gerade
now-rooms-none = Gerade wird nichts gespielt. Hier erscheinen Partien, Quizze und Turniere.
room-kind-match = Partie
room-kind-party = Party
room-kind-quiz = Quiz
room-kind-tournament = Turnier
room-in_lobby = in der Lobby
room-since = Eröffnet am { $time }
room-host = { $name } (Leitung)
room-you = { $name } (du)
room-others = und noch { $count }
room-unlist = Aus der Lobby nehmen
room-end = Beenden
room-end-named = Beenden: { $name }
room-end-match = Diese Partie ({ $name }) beenden? Niemand gewinnt, und sie lässt sich nicht fortsetzen.
room-end-quiz = „{ $name }“ beenden? Niemand kann mehr antworten. Die Spielleitung behält den Bericht.
room-end-tournament = „{ $name }“ beenden? Laufende Partien werden abgebrochen, und die Tabelle ist endgültig.

people-search = Spieler oder Gast suchen
people-none = Das kommt in keinem Namen vor.
people-here = gerade da
people-account = Konto
people-banned = gesperrt
people-operator = Verwaltung
people-you = du
people-since = Zum ersten Mal da am { $time }
people-screen_name = Spitzname: { $name }
people-name = Neuer Name
people-name-hint = Die Person kann ihn nicht wieder ändern. Kommt sie als neuer Gast zurück, sperre sie.
people-name-hint-account = Die Person meldet sich dann mit dem neuen Namen an und kann keinen anderen benutzen.
people-rename = Umbenennen
people-renamed = Umbenannt in { $name }.
people-release = Namenswahl wieder erlauben
people-released = Die Person kann ihre Namen wieder selbst wählen.
people-ban = Sperren
people-ban-ask = { $name } sperren? Die Person wird abgemeldet und gibt ihre Partien auf.
people-shut_out = Gesperrt. Das gilt für den Browser dieser Person, aber nicht für andere: Schließ den Raum ab, um sie fernzuhalten.
people-unban = Entsperren
people-unbanned = Die Person kann wiederkommen.
people-reset = Neues Passwort
people-reset-ask = Ein neues Passwort für { $name }? Die Person wird abgemeldet. Ihre Programme laufen weiter.
people-delete = Löschen
people-delete-ask = { $name } endgültig löschen, samt Rätseln, Quizzen und Wertungen?

class-title = Konten für eine Klasse
class-lead = Jeder Name bekommt ein Konto und eine Karte mit Passwort zum Ausdrucken und Ausschneiden.
class-paste = Namen einfügen oder eintippen, einen pro Zeile, oder eine Datei hierher ziehen
class-read = Namen prüfen
class-choose = Datei wählen
class-status-numbered = nummeriert, weil der Name doppelt vorkommt
class-status-taken = hat schon ein Konto: Ist es jemand anderes, ergänze einen Anfangsbuchstaben
class-status-too_long = zu lang: bitte oben kürzen
class-status-unusable = geht nicht als Name: bitte oben ändern
class-status-left_out = nicht als Name gelesen
class-make =
    { $count ->
        [1] 1 Konto erstellen
       *[other] { $count } Konten erstellen
    }
class-none = Hier ist kein neuer Name dabei. Ist eine Karte verloren, such den Spieler und vergib ein neues Passwort.
class-making =
    { $count ->
        [one] Bisher ist { $count } Konto erstellt.
       *[other] Bisher sind { $count } Konten erstellt.
    }
class-taken = Gerade eben vergeben, deshalb ohne Karte: { $names }.

cards-title =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
cards-once =
    { $count ->
        [1] Druck sie jetzt aus oder schreib sie ab. Das Passwort wird nicht noch einmal angezeigt.
       *[other] Druck sie jetzt aus. Die Passwörter werden nicht noch einmal angezeigt.
    }
cards-no_address = Handys können noch nicht mitmachen, deshalb steht keine Adresse auf den Karten.
cards-print = Drucken
cards-done = Fertig
cards-done-ask = Die Karten ungedruckt weglegen? Die Passwörter lassen sich nicht noch einmal anzeigen.
cards-discard = Weglegen
cards-go = Geh auf { $address } und drück auf „Anmelden“.
cards-go-any = Öffne Parlour und drück auf „Anmelden“.

settings-title = Schalter
switch-sign_up = Alle dürfen ein Konto erstellen
switch-sign_up-hint = Ist das aus, können Gäste weiter spielen, und du kannst weiter Klassen anlegen.
switch-lobby = Die öffentliche Lobby
switch-lobby-hint = Ist das aus, trifft man sich nur per Link, Code oder Einladung.
switch-name_filter = Anstößige Namen ablehnen
switch-name_filter-hint = Das stoppt ab jetzt die eindeutigen Fälle. Wird ein echter Name abgelehnt, kannst du ihn selbst vergeben.
switch-phones = Handys zulassen
switch-fixed = Das wurde beim Start von Parlour festgelegt.
switch-saved = Gespeichert.
backup-title = Sicherungen
backup-last = Die letzte tägliche Sicherung ist vom { $time }.
backup-none = Es gibt noch keine tägliche Sicherung.
backup-off = Dieser Server macht keine tägliche Sicherung.
backup-kept =
    { $most ->
        [1] Die letzte liegt in { $folder }
       *[other] Die letzten { $most } liegen in { $folder }
    }
backup-failed = Der letzte Versuch ist fehlgeschlagen: { $failure }
backup-download = Sicherung holen
backup-private = Sie enthält die Partien, Ergebnisse und E-Mail-Adressen von allen. Gib sie also nicht weiter.

log-empty = Bisher ist nichts passiert. Was die Verwaltung tut, steht ein Jahr lang hier.
log-shell = { $name } (im Terminal)
log-shell-unnamed = Jemand im Terminal
log-use_link = { $who } hat Parlour gestartet und in diesem Browser die Verwaltung übernommen
log-promote = { $who } hat { $name } in die Verwaltung aufgenommen
log-demote = { $who } hat { $name } aus der Verwaltung entfernt
log-add_account = { $who } hat ein Konto für { $name } erstellt
log-rename = { $who } hat { $name } in { $new_name } umbenannt
log-release_name = { $who } hat die Namenswahl für { $name } wieder erlaubt
log-ban = { $who } hat { $name } gesperrt
log-unban = { $who } hat { $name } entsperrt
log-delete = { $who } hat { $name } gelöscht
log-reset_password = { $who } hat ein neues Passwort für { $name } vergeben
log-end_match = { $who } hat eine Partie ({ $name }) beendet
log-end_quiz = { $who } hat das Quiz „{ $name }“ beendet
log-end_tournament = { $who } hat das Turnier „{ $name }“ beendet
log-unlist = { $who } hat eine Partie ({ $name }) aus der Lobby genommen
log-switch_on = { $who } hat „{ $switch }“ eingeschaltet
log-switch_off = { $who } hat „{ $switch }“ ausgeschaltet
log-download_backup = { $who } hat eine Sicherung heruntergeladen
