letter-confirmation-subject = Potwierdź swój adres w Parlour
letter-confirmation =
    Ktoś podał ten adres na serwerze Parlour, aby wiedzieć, kiedy jego kolej.
    Jeśli to ty, potwierdź go w ciągu tygodnia:

    { $link }

    Jeśli nie, zignoruj tę wiadomość. Na niepotwierdzony adres nic więcej nie wyślemy.

letter-reset-subject = Ustaw nowe hasło w Parlour
letter-reset =
    W ciągu godziny ustaw nowe hasło do konta „{ $name }”:

    { $link }

    Jeśli to nie twoja prośba, zignoruj tę wiadomość. Hasło się nie zmieni.

letter-match = { $game } (z tobą: { $names })

letter-invitation-subject = Zaproszenie: { $match }
letter-invitation =
    { $name }, masz zaproszenie do gry: { $match }.

    Tutaj je przyjmiesz lub odrzucisz:
    { $link }

letter-turn-subject = Twoja kolej: { $match }
letter-turn = { $name }, twoja kolej w grze: { $match }.
letter-turn-round = Runda { $round } z { $rounds }: { $category }
letter-turn-runs_on = (dalszy ciąg słowa niżej)
letter-turn-deadline = Koniec twojego czasu: { $time }.

letter-reminder-subject = Przypomnienie: twoje trwające partie w Parlour
letter-reminder = { $name }, te partie wciąż trwają:
letter-reminder-own_turn = { $match } – twoja kolej
letter-reminder-their_turn = { $match } – kolej przeciwnika
letter-reminder-more = Więcej znajdziesz tutaj: { $link }

letter-unsubscribe = Aby wyłączyć te wiadomości: { $link }
