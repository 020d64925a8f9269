letter-confirmation-subject = Bestätige deine Adresse für Parlour
letter-confirmation =
    Diese Adresse wurde bei einem Parlour-Server angegeben, für Nachrichten zu laufenden Partien.
    Wenn du das warst, bestätige sie innerhalb einer Woche:

    { $link }

    Wenn nicht, ignoriere diese E-Mail. An eine unbestätigte Adresse wird sonst nichts geschickt.

letter-reset-subject = Setze dein Parlour-Passwort zurück
letter-reset =
    Wähle innerhalb einer Stunde ein neues Passwort für { $name }:

    { $link }

    Wenn du das nicht angefordert hast, ignoriere diese E-Mail. Dein Passwort bleibt, wie es ist.

letter-match = { $game } mit { $names }

letter-invitation-subject = Einladung: { $match }
letter-invitation =
    { $name }, du bist zu einer Partie eingeladen: { $match }.

    Hier kannst du annehmen oder ablehnen:
    { $link }

letter-turn-subject = Du bist dran: { $match }
letter-turn = { $name }, du bist dran: { $match }.
letter-turn-round = Runde { $round } von { $rounds }: { $category }
letter-turn-runs_on = (das Wort geht weiter)
letter-turn-deadline = Deine Zeit läuft am { $time } ab.

letter-reminder-subject = Erinnerung: deine laufenden Partien bei Parlour
letter-reminder = { $name }, diese Partien laufen noch:
letter-reminder-own_turn = { $match } (du bist dran)
letter-reminder-their_turn = { $match } (die Gegenseite ist dran)
letter-reminder-more = Weitere findest du unter { $link }

letter-unsubscribe = Diese E-Mails abbestellen: { $link }
