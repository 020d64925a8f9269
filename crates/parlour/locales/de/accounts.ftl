field-name = Name
field-password = Passwort
field-present_password = Aktuelles Passwort
field-new_password = Neues Passwort
password-hint = Mindestens { $count } Zeichen.

enter-in = Anmelden
enter-in-lead = Willkommen zurück am Tisch.
enter-closed = Dieser Server nimmt keine neuen Konten an. Spiel als Gast oder frag die Verwaltung.
enter-in-leaves = Du hast Partien als Gast. Wenn du dich bei einem Konto anmeldest, kommst du nie wieder an sie heran. Willst du sie behalten, erstelle lieber ein Konto.
enter-in-leaves-operator = Dieser Browser hat Zugang zur Verwaltung. Wenn du dich anmeldest, gibst du ihn auf, und dazu alles, was du gerade leitest. Teste die Karte eines Schülers in einem privaten Fenster.
enter-in-leaves-packs = Du hast Rätselpakete als Gast. Wenn du dich bei einem Konto anmeldest, kommen sie nicht mit. Willst du sie behalten, erstelle lieber ein Konto oder exportiere sie vorher.
enter-in-leaves-quizzes = Du hast Quizze als Gast. Wenn du dich bei einem Konto anmeldest, kommen sie und ihre Berichte nicht mit. Willst du sie behalten, erstelle lieber ein Konto.
enter-up = Konto erstellen
enter-up-lead = Spiel auf jedem Gerät, lass dich mit Namen einladen und hol dir eine Wertung.
enter-up-keeps = Deine Partien als Gast behältst du.
enter-up-keeps-packs = Deine Rätselpakete behältst du.
enter-up-keeps-quizzes = Deine Quizze und ihre Berichte behältst du.
enter-up-name = Damit laden dich andere ein. Er lässt sich später nicht ändern.
enter-up-email = E-Mail (freiwillig)
enter-up-email-hint = Damit du erfährst, wann du dran bist, und dein Passwort zurücksetzen kannst. Niemand sonst sieht sie.
enter-up-screen_name = Spitzname (freiwillig)
enter-up-submit = Erstellen
enter-to-in = Zurück zur Anmeldung
enter-to-up = Neu hier? Konto erstellen
enter-to-forgot = Passwort vergessen?
enter-forgot = Passwort vergessen?
enter-forgot-lead = Hat dein Konto eine bestätigte Adresse, kommst du mit einem Link per E-Mail wieder hinein.
enter-forgot-who = Name oder E-Mail-Adresse
enter-forgot-submit = Link senden
enter-forgot-sent = Falls das Konto eine bestätigte Adresse hat, ist ein Link unterwegs. Er gilt eine Stunde lang.
enter-forgot-otherwise = Ohne bestätigte Adresse kann die Verwaltung dieses Servers dein Passwort zurücksetzen.
enter-forgot-operator = Frag die Verwaltung dieses Servers. Sie kann dir ein neues Passwort geben.
enter-done = Willkommen, { $name }
enter-done-confirm = Damit du an { $email } Post bekommst, öffne den Link in der Bestätigungs-E-Mail.
enter-continue = Weiter

account-title = Dein Konto
account-lead = Angemeldet als { $name }.
account-guest = Du spielst als Gast, nur in diesem Browser.
account-profile = Dein Profil
account-sign_out = Abmelden
account-saved = Gespeichert.
account-screen_name = Spitzname
account-screen_name-hint = Steht im Profil und in der Rangliste neben deinem Namen.
account-screen_name-save = Spitznamen speichern
account-bot = Als Bot markiert
account-bot-text = Unter diesem Namen hat ein Programm gespielt, deshalb sehen alle diese Markierung daneben.
account-bot-remove = Markierung entfernen
account-bot-removed = Die Markierung ist weg. Sie kommt zurück, wenn wieder ein Programm für dich spielt.
account-public = Was andere sehen
account-password = Passwort
account-password-save = Passwort ändern
account-password-saved = Geändert. Deine anderen Geräte sind abgemeldet.
account-password-revoke = Auch meine API-Schlüssel widerrufen, falls jemand das Passwort kannte
account-password-saved-revoked = Geändert. Deine anderen Geräte sind abgemeldet und deine API-Schlüssel widerrufen.

mail-title = E-Mail
mail-address = E-Mail-Adresse
mail-address-hint = Niemand sonst sieht sie. Lass das Feld leer, wenn du gar keine E-Mails willst.
mail-password = Dein Passwort, um die Adresse zu ändern
mail-save = Adresse speichern
mail-none = Gib eine Adresse an, um zu erfahren, wann du dran bist, und um ein vergessenes Passwort zurückzusetzen.
mail-confirmed = { $email } ist bestätigt.
mail-unconfirmed = { $email } ist noch nicht bestätigt. Dorthin geht nichts weiter, bis du den Link in der Bestätigungs-E-Mail öffnest. Hattest du diese Adresse schon einmal, gilt der Link von damals wieder.
mail-waiting = An { $email } ging für dieses Konto noch keine Bestätigung. Jede Adresse bekommt nur eine am Tag. Deine wird am { $time } verschickt.
mail-unsent = { $email } ist nicht bestätigt, und es gibt keinen gültigen Link mehr dafür. Prüfe, ob die Adresse richtig geschrieben ist.
mail-send = Bestätigung anfordern
mail-resend = Bestätigung erneut senden
mail-resent = Sie ist unterwegs.
mail-subscribe = Schreib mir, wenn ich dran bin oder eingeladen werde, und erinnere mich täglich
mail-subscribed = Diese E-Mails sind eingeschaltet.
mail-unsubscribed = Diese E-Mails sind ausgeschaltet.
mail-unused = Dieser Server verschickt keine E-Mails, hat aber noch { $email } gespeichert.
mail-remove = Adresse entfernen
mail-removed = Die Adresse ist entfernt.

tokens-title = API-Schlüssel
tokens-lead = Mit einem Schlüssel kann ein Programm in deinem Namen spielen.
tokens-label = Wofür ist er?
tokens-make = Neuer Schlüssel
tokens-secret = Dein neuer Schlüssel
tokens-once = Kopiere ihn jetzt. Er wird nicht noch einmal angezeigt.
tokens-copy = Kopieren
tokens-copy_by_hand = Der Schlüssel ist markiert. Kopiere ihn von dort.
tokens-made = erstellt am { $date }
tokens-revoke = Widerrufen
tokens-revoke-named = Widerrufen: { $label }
tokens-revoke-ask = „{ $label }“ widerrufen? Ein Programm, das den Schlüssel nutzt, funktioniert dann nicht mehr.
tokens-keep = Behalten

data-title = Deine Daten
data-lead = Eine Datei enthält dein Profil, deine Rätsel, deine Ergebnisse und jeden Zug deiner Partien.
data-download = Daten herunterladen
data-delete = Mein Konto löschen
data-delete-guest = Meine Daten löschen
data-delete-warning = Das lässt sich nicht rückgängig machen. Du gibst deine laufenden Partien auf, verlierst deine Rätselpakete und deine Quizze mit allen Ergebnissen und verlässt die Rangliste. Deine Gegner behalten ihren Verlauf, ohne deinen Namen.
data-delete-confirm = Endgültig löschen

reset-title = Wähle ein neues Passwort
reset-lead = Das meldet deine anderen Geräte ab und widerruft deine API-Schlüssel.
reset-submit = Speichern, anmelden
reset-done = Dein Passwort ist geändert
reset-done-text = Du bist als { $name } angemeldet.
reset-again = Neuen Link anfordern
confirm-title = Bestätige deine Adresse
confirm-lead = Dann kann Parlour dir sagen, wann du dran bist, und bei einem vergessenen Passwort helfen.
confirm-submit = Bestätigen
confirm-done = Deine Adresse ist bestätigt
confirm-done-text = Du kannst die E-Mails in deinem Konto ausschalten.
unsubscribe-title = Keine E-Mails mehr von Parlour?
unsubscribe-lead = Du bekommst keine E-Mails mehr zu Zügen oder Einladungen und keine tägliche Erinnerung.
unsubscribe-submit = Abbestellen
unsubscribe-done = Die E-Mails sind abbestellt
unsubscribe-done-text = Du kannst sie in deinem Konto wieder einschalten.

keep-title = Sichere deine Pakete
keep-title-quizzes = Sichere deine Quizze
keep-lead = Du bist Gast, deshalb weiß nur ein Cookie in diesem Browser, dass sie dir gehören.
recovery-title = Rettungslink
recovery-lead = Er holt deine Pakete, Quizze und Partien in jeden Browser.
recovery-make = Rettungslink holen
recovery-link = Dein Rettungslink
recovery-secret = Halte ihn geheim: Wer ihn öffnet, übernimmt deinen Zugang.
recovery-replace-ask = Du hast schon einen Rettungslink. Ein neuer macht ihn ungültig.
recovery-replace = Neuen erstellen
recovery-keep = Alten behalten
recover-title = Hol dir deine Pakete zurück
recover-lead = Dieser Link meldet dich als der Gast an, der ihn erstellt hat.
recover-replaces = Du spielst hier als { $name }. Gehört der Link einem anderen Gast, wird { $name } abgemeldet.
recover-leaves = Du spielst hier als { $name }. Gehört der Link einem anderen Gast, wird { $name } abgemeldet, und die Partien bleiben zurück.
recover-bring =
    { $count ->
        [1] Mein Paket von hier mitnehmen
       *[other] Meine { $count } Pakete von hier mitnehmen
    }
recover-bring-quizzes = Meine Quizze und alle Pakete von hier mitnehmen
recover-bring-hint = Alle, die diesen Link haben, können öffnen, was du mitnimmst.
recover-leave-ask =
    { $count ->
        [1] Dein Paket zurücklassen? Nur ein Rettungslink, den du vorher hier erstellst, führt wieder dorthin.
       *[other] { $count } Pakete zurücklassen? Nur ein Rettungslink, den du vorher hier erstellst, führt wieder dorthin.
    }
recover-leave-ask-quizzes = Deine Quizze, ihre Berichte und alle Pakete zurücklassen? Nur ein Rettungslink, den du vorher hier erstellst, führt wieder dorthin.
recover-leave = Zurücklassen
recover-stay = Zurück
recover-submit = Weiter als dieser Gast
