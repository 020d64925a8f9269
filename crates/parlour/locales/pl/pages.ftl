close = Zamknij
save = Zapisz
retry = Ponów
more = Pokaż więcej
nav-label = Menu główne
nav-matches = Moje partie
nav-awaited =
    { $count ->
        [one] { $count } czeka na ciebie
        [few] { $count } czekają na ciebie
        [many] { $count } czeka na ciebie
       *[other] { $count } czeka na ciebie
    }
nav-packs = Zagadki
nav-lobby = Poczekalnia
nav-rankings = Rankingi
nav-operator = Admin
nav-menu = Menu
nav-sign_in = Zaloguj
nav-account = { $name }: twoje konto
nav-sound = Dźwięk
nav-language = Język
nav-language-now = Język: { $language }
quoted = „{ $text }”
nav-rename = { $name }: zmień imię
name-title = Twoje imię
name-label = Jak inni mają cię nazywać?

home-title = Siadaj z nami.
home-lead = Wybierz grę. Zagraj z komputerem albo wyślij komuś link.
home-games = Gry
home-code = Masz kod pokoju?
home-join = Dołącz
home-party = Urządź imprezę
home-party-lead = Koło zagadek dla całej sali: jeden duży ekran i do { $count } telefonów.
home-quiz = Zadaj quiz
home-quiz-lead = Każdy rozwiązuje każdą zagadkę, w klasie lub w domu. Ty widzisz, jak komu poszło.
home-tournament = Urządź turniej
home-tournament-lead = Pary, klasyfikacja i podium, dla klubu lub klasy.
home-daily = Zagadka dnia
home-daily-lead = Taka sama dla wszystkich. Nie przerywaj serii.
home-classic = Wersja szkolna
home-classic-download = Pobierz wersję szkolną
home-api = API dla programów
home-waiting =
    { $count ->
        [1] Jedna partia czeka na twój ruch
        [few] { $count } partie czekają na twój ruch
        [many] { $count } partii czeka na twój ruch
       *[other] { $count } partii czeka na twój ruch
    }
home-invited =
    { $count ->
        [1] { $game }: masz zaproszenie ({ $names })
        [few] Masz { $count } zaproszenia
        [many] Masz { $count } zaproszeń
       *[other] Masz { $count } zaproszeń
    }

matches-title = Moje partie
matches-empty = Nie masz jeszcze żadnych partii.
matches-pick = Wybierz grę
matches-your_turn = Twoja kolej
matches-invited = Masz zaproszenie

lobby-title = Poczekalnia
lobby-lead = Otwarte stoły. Dosiądź się albo ogłoś własną partię. Widać trzy najnowsze od każdego gracza.
lobby-matches = Partie
lobby-post = Ogłoś partię
lobby-empty = Nikt teraz nie czeka. Ogłoś partię, a pojawi się tutaj.
lobby-free =
    { $count ->
        [1] Jedno wolne miejsce
        [few] { $count } wolne miejsca
        [many] { $count } wolnych miejsc
       *[other] { $count } wolnych miejsc
    }
lobby-mine = Siedzisz przy tym stole
lobby-all = Wszystkie gry
lobby-game = Gra

tournament-list = Turnieje
tournament-format-round_robin = Każdy z każdym
tournament-format-swiss = Szwajcarski
tournament-format-knockout = Pucharowy
tournament-status-open = Trwają zapisy
tournament-status-playing = Trwa runda { $round }
tournament-status-finished = Zakończony
tournament-status-cancelled = Odwołany
tournament-entrants =
    { $count ->
        [one] { $count } gracz
        [few] { $count } graczy
        [many] { $count } graczy
       *[other] { $count } graczy
    }
tournament-points =
    { $score ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }
tournament-placed =
    { $score ->
        [one] { $place }. miejsce, { $points } punkt
        [few] { $place }. miejsce, { $points } punkty
        [many] { $place }. miejsce, { $points } punktów
       *[other] { $place }. miejsce, { $points } punktu
    }
tournament-summons = Trwa twoja partia w turnieju. Idź do stolika

missing-title = Nic tu nie ma
missing-text = Może link jest ucięty albo ta partia, quiz lub turniej już wygasły.

problem-file_over_limit = Ten plik przekracza limit { $mebibytes } MiB. Podziel go na części.
problem-file_unreadable = Nie da się tego otworzyć. Wybierz plik, a nie folder.
problem-answer_in_pack = Zagadka { $number } ma już to hasło.
problem-no_room_to_bring = Ten gość nie ma miejsca na wszystkie twoje zestawy i quizy, więc nic się nie zmieniło. Najpierw pobierz lub usuń część z nich.
problem-one_file = Upuszczaj po jednym pliku.
problem-no_puzzles = Zestaw musi mieć co najmniej jedną zagadkę.
problem-offline = Brak połączenia z serwerem. Sprawdź sieć i spróbuj ponownie.
problem-outbuzzed-other = Za późno: odpowiada już { $name }.
problem-outbuzzed-mate = Ktoś z twojej drużyny był szybszy.
problem-offer_gone = Ta propozycja jest już nieaktualna.
problem-no_name = Wpisz nazwę konta tego gracza.
problem-script = Coś poszło nie tak. Odśwież stronę, a jeśli to nie pomoże, użyj nowszej przeglądarki.
problem-cookies_blocked = Ta przeglądarka blokuje ciasteczka, a Parlour potrzebuje jednego, żeby cię rozpoznać. Zezwól na nie dla tej strony i spróbuj ponownie.
problem-name_in_quiz = Ktoś w tym quizie ma już takie imię. Dodaj na przykład inicjał.
