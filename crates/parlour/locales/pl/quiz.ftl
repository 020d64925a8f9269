pupil-loading = Szukam quizu…
pupil-about-host =
    { $count ->
        [1] Jedna zagadka, gracie wszyscy naraz.
        [few] { $count } zagadki, gracie wszyscy naraz.
        [many] { $count } zagadek, gracie wszyscy naraz.
       *[other] { $count } zagadek, gracie wszyscy naraz.
    }
pupil-about-own =
    { $count ->
        [1] Jedna zagadka, w twoim tempie. Masz jedno podejście.
        [few] { $count } zagadki, w twoim tempie. Masz jedno podejście.
        [many] { $count } zagadek, w twoim tempie. Masz jedno podejście.
       *[other] { $count } zagadek, w twoim tempie. Masz jedno podejście.
    }
pupil-closes = Termin: { $time }.
pupil-name-hint = Wpisz imię, po którym rozpozna cię nauczyciel lub prowadzący.
pupil-pick = Jak się nazywasz?
pupil-search = Znajdź swoje imię
pupil-no_match = Nie pasuje żadne wolne imię.
pupil-taken = zajęte
pupil-closed = Ten quiz jest zamknięty, więc nie można już dołączyć.
pupil-locked = Ten quiz jest zablokowany. Poproś prowadzącego, żeby cię wpuścił.
pupil-full = Wszystkie imiona z listy są zajęte. Jeśli jedno z nich jest twoje, powiedz o tym prowadzącemu.
pupil-out = Tutaj nie bierzesz już udziału w quizie. Usunięto cię albo przeniesiono na inne urządzenie.
pupil-gone = Tego quizu już nie ma
pupil-gone-text = Został usunięty albo wygasł. Razem z nim zniknęły odpowiedzi i wyniki.
pupil-host = To ty prowadzisz ten quiz. Ten adres jest dla uczestników.

pupil-move-ask = Quiz zaczęty na innym urządzeniu?
pupil-move-hint = Poproś prowadzącego o kod przeniesienia. Zachowasz swoje wyniki.
pupil-move-lead = Ten link przeniesie twoje podejście na to urządzenie. Zachowasz swoje wyniki.
pupil-move-code = Kod przeniesienia
pupil-move-go = Graj dalej tutaj
pupil-move-no = Nie na tym urządzeniu

pupil-ready = Uwaga
pupil-lobby = Pierwsza zagadka pojawi się tutaj, gdy prowadzący zacznie.
pupil-late = Dołączysz od następnej zagadki.
pupil-here =
    { $count ->
        [1] Na razie jesteś tu tylko ty.
        [few] Są tu { $count } osoby.
        [many] Jest tu { $count } osób.
       *[other] Jest tu { $count } osób.
    }
pupil-points =
    { $count ->
        [one] { $figure } punkt
        [few] { $figure } punkty
        [many] { $figure } punktów
       *[other] { $figure } punktu
    }
pupil-hush = Ciii!
pupil-done = Twoja tablica jest zakryta, póki inni grają. Za chwilę hasło.
pupil-done-count = Gotowe: { $done } z { $participants }
pupil-next = Czekamy na prowadzącego
pupil-place = Masz { $place }. miejsce!

pupil-cut_short = Quiz zakończył się, zanim udało ci się przejść wszystkie zagadki.
pupil-practise = Poćwicz nieodgadnięte
pupil-practise-hint = Trening jest tylko dla ciebie. Nie zmienia wyniku.
pupil-practise-again = Ćwicz jeszcze raz
pupil-practice-bar = Trening: bez oceny
pupil-practice-back = Wróć do wyniku
pupil-retry-allowed = Masz zgodę prowadzącego na nowe podejście.
pupil-retry = Zacznij od nowa
pupil-retry-ask = Zacząć nowe podejście? Zastąpi twoje obecne wyniki.
pupil-retry-no = Zostaw wyniki

daily-today = Dzisiaj
daily-lead =
    { $count ->
        [one] { $day }: { $count } zagadka, ta sama dla wszystkich. Masz jedno podejście.
        [few] { $day }: { $count } zagadki, te same dla wszystkich. Masz jedno podejście.
        [many] { $day }: { $count } zagadek, tych samych dla wszystkich. Masz jedno podejście.
       *[other] { $day }: { $count } zagadek, tych samych dla wszystkich. Masz jedno podejście.
    }
daily-players =
    { $count ->
        [1] Dziś spróbowała jedna osoba.
        [few] Dziś spróbowały { $count } osoby.
        [many] Dziś spróbowało { $count } osób.
       *[other] Dziś spróbowało { $count } osób.
    }
daily-streak =
    { $count ->
        [1] Pierwszy dzień serii
       *[other] { $count } dni z rzędu
    }
daily-streak-none = Rozwiąż choć jedną zagadkę dnia, aby zacząć serię.
daily-streak-best =
    { $count ->
        [1] Twoja najdłuższa seria: jeden dzień
       *[other] Twoja najdłuższa seria: { $count } dni
    }
daily-spread = Dzisiejsze wyniki
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Kończysz jako pierwsza osoba.
        [few] Skończyły już { $count } osoby.
        [many] Skończyło już { $count } osób.
       *[other] Skończyło już { $count } osób.
    }
daily-next = Nowe zagadki za { $clock }
daily-next-ready = Zagadki na nowy dzień już czekają
daily-account = Z kontem zachowasz serię na wszystkich urządzeniach.
daily-share = Kopiuj mój wynik
daily-share-text = Twój wynik do wysłania
daily-share-title = Zagadka dnia w Parlour, { $day }
daily-share-by_hand = Wynik jest zaznaczony. Teraz go skopiuj.
