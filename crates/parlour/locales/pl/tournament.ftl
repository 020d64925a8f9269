tournament-loading = Szukam turnieju…
tournament-gone = Tego turnieju już nie ma
tournament-gone-text = Może link jest ucięty albo turniej już wygasł.
tournament-round = Runda { $round } z { $rounds }
tournament-paused = Pauza
tournament-last_round = To ostatnia runda
tournament-standings = Klasyfikacja
tournament-cross_table = Tabela krzyżowa
tournament-ending-completed = Rozegrano wszystkie rundy.
tournament-ending-no_pairing = Turniej skończył się wcześniej, bo w kolejnej rundzie jakaś para musiałaby się powtórzyć.
tournament-ending-too_few = Turniej skończył się wcześniej, bo zostało mniej niż dwóch graczy.
tournament-ending-host = Prowadzący zakończył turniej wcześniej.
tournament-ending-operator = Administrator zakończył turniej wcześniej.
tournament-ending-idle = Turniej się skończył, bo od dawna nic się w nim nie działo.
tournament-entrant-waiting = czeka na wpuszczenie
tournament-entrant-left = rezygnacja
tournament-entrant-absent = wycofanie: dwie nieobecności
tournament-entrant-removed = wycofanie przez prowadzącego

entrant-about-round_robin = Każdy gra z każdym.
entrant-about-swiss = Każdy gra w każdej rundzie, z kimś o podobnym wyniku. Nikt nie odpada.
entrant-about-knockout = Zwycięzca każdej pary gra dalej, aż zostanie tylko jeden.
entrant-join-ask = Chcę dołączyć
entrant-join-again = Dołącz znów
entrant-join-back = Chcę wrócić
entrant-join-late = Turniej już trwa, ale wciąż możesz dołączyć.
entrant-join-late-next = Turniej już trwa, ale wciąż możesz dołączyć. Zagrasz od następnej rundy.
entrant-join-locked = O tym, kto dołączy, decyduje teraz prowadzący. Na razie możesz oglądać.
entrant-join-host = To ty prowadzisz turniej. Możesz też zagrać.
entrant-no_room = Nie ma już miejsc, więc nikt więcej nie dołączy.
entrant-no_room-knockout = Turniej już trwa, a w drabince nie ma miejsc, więc nikt więcej nie dołączy.
entrant-namesake = Jest tu już { $wanted }, więc grasz jako { $name }. Jeśli { $wanted } to ty, tylko na nowym urządzeniu, powiedz o tym prowadzącemu, żeby nikt nie czekał na stare.
entrant-watching = Oglądasz turniej
entrant-rename = Zmień imię
entrant-here =
    { $count ->
        [1] Jest tu jedna osoba
        [few] Są tu { $count } osoby
        [many] Jest tu { $count } osób
       *[other] Jest tu { $count } osób
    }
entrant-bracket = Zobacz drabinkę
entrant-screen = Duży ekran
entrant-place =
    { $score ->
        [one] Masz { $points } punkt i { $place }. miejsce na { $count }.
        [few] Masz { $points } punkty i { $place }. miejsce na { $count }.
        [many] Masz { $points } punktów i { $place }. miejsce na { $count }.
       *[other] Masz { $points } punktu i { $place }. miejsce na { $count }.
    }
entrant-place-shared =
    { $score ->
        [one] Dzielisz { $place }. miejsce na { $count } i masz { $points } punkt.
        [few] Dzielisz { $place }. miejsce na { $count } i masz { $points } punkty.
        [many] Dzielisz { $place }. miejsce na { $count } i masz { $points } punktów.
       *[other] Dzielisz { $place }. miejsce na { $count } i masz { $points } punktu.
    }
entrant-finished = Zajmujesz { $place }. miejsce na { $count }
entrant-finished-shared = Dzielisz { $place }. miejsce na { $count }
entrant-champion = Wygrywasz turniej!
entrant-scored =
    { $score ->
        [one] Zdobywasz { $points } punkt.
        [few] Zdobywasz { $points } punkty.
        [many] Zdobywasz { $points } punktów.
       *[other] Zdobywasz { $points } punktu.
    }
entrant-over = Koniec turnieju
entrant-cancelled = Turniej został odwołany

entrant-in-text = Nie zamykaj tej strony. Twoja plansza pojawi się tutaj, gdy prowadzący zacznie.
entrant-waiting = Czekamy, aż prowadzący cię wpuści
entrant-waiting-text = Nie zamykaj tej strony. Zmieni się sama, gdy tylko to nastąpi.
entrant-left = Nie grasz już w turnieju
entrant-absent = Wycofano cię z turnieju
entrant-absent-text = Masz dwie nieobecności. Twoje wyniki zostają, a prowadzący może cię przywrócić.
entrant-back_in = Wracasz do gry!
entrant-removed = Prowadzący wycofał cię z turnieju
entrant-removed-text = Nadal możesz oglądać. Jeśli to pomyłka, powiedz prowadzącemu.
entrant-unpaired = W tej rundzie nie masz partii
entrant-unpaired-next = Zagrasz od następnej rundy.
entrant-bye-swiss = Masz wolny los
entrant-bye-swiss-text = Liczba graczy jest nieparzysta. Wolny los liczy się jak wygrana.
entrant-bye-round_robin = W tej rundzie pauzujesz
entrant-bye-round_robin-text = Każdy po kolei pauzuje. Nie ma za to punktów.
entrant-bye-knockout = Masz wolny los
entrant-bye-knockout-text = Przechodzisz prosto do następnej rundy.
entrant-real_board = { $name } gra z tobą przy prawdziwej planszy
entrant-real_board-text = Po grze podaj wynik prowadzącemu.
entrant-real_board-length =
    { $count ->
        [one] Rozegrajcie { $count } partię i zaczynajcie na zmianę.
        [few] Rozegrajcie { $count } partie i zaczynajcie na zmianę.
        [many] Rozegrajcie { $count } partii i zaczynajcie na zmianę.
       *[other] Rozegrajcie { $count } partii i zaczynajcie na zmianę.
    }
entrant-real_board-first = Stolik { $board }, zaczynasz ty.
entrant-real_board-second = Stolik { $board }, zaczyna { $name }.
entrant-playing = Gra z tobą { $name }
entrant-playing-text = Za chwilę pojawi się tu twoja następna partia.
entrant-won = Ty kontra { $name }: wygrywasz!
entrant-drew = Ty i { $name } remisujecie
entrant-lost = Tym razem wygrywa { $name }
entrant-won-by_lot = Wygrywasz losowanie
entrant-lost-by_lot = Losowanie wygrywa { $name }
entrant-by_lot = Ty i { $name } macie remis także po dogrywce, więc odbyło się losowanie.
entrant-extra = Był remis, więc o wygranej decydują dwie partie dogrywki. Jeśli nadal będzie remis, odbędzie się losowanie.
entrant-won-absent = { $name } nie gra, więc wygrywasz
entrant-missed = Ta runda odbyła się bez ciebie
entrant-entered = Ten wynik wpisał prowadzący.
entrant-corrected = Prowadzący poprawił ten wynik.
entrant-through =
    { $stage ->
        [final] Awansujesz do finału.
        [semi] Awansujesz do półfinału.
        [quarter] Awansujesz do ćwierćfinału.
       *[other] Awansujesz do rundy { $round }.
    }
entrant-out = Odpadasz z turnieju
entrant-out-text = Odpadasz z turnieju, ale możesz zostać i oglądać.
entrant-out-when =
    { $stage ->
        [final] Kończysz grę w finale.
        [semi] Kończysz grę w półfinale.
        [quarter] Kończysz grę w ćwierćfinale.
       *[other] Kończysz grę w rundzie { $round }.
    }
entrant-out-later = Możesz zostać i oglądać.
entrant-sits_out = Prowadzący zwolnił cię z następnej rundy.
entrant-score = Wynik { $own }:{ $other }

entrant-next-paused = Prowadzący wstrzymał turniej. Zegary stoją.
entrant-next-at = { $round } za { $clock }
entrant-next-host =
    { $stage ->
        [final] Czekamy, aż prowadzący zacznie finał.
        [semi] Czekamy, aż prowadzący zacznie półfinały.
        [quarter] Czekamy, aż prowadzący zacznie ćwierćfinały.
       *[other] Czekamy, aż prowadzący zacznie rundę { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Gra trwa jeszcze przy jednym stoliku.
       *[other] Gra trwa jeszcze przy { $count } stolikach.
    }
entrant-next-stay = Twoja plansza pojawi się tu sama, nawet gdy oglądasz inną.

entrant-begins = { $round }: gra z tobą { $name }.
entrant-match = Partia { $number } z { $length }
entrant-so_far-ahead = Prowadzisz { $own }:{ $other }
entrant-so_far-level = Remis { $own }:{ $other }
entrant-so_far-behind = Przegrywasz { $own }:{ $other }
entrant-last = Twoja ostatnia partia: { $result }
entrant-next_match = Następna partia zacznie się za chwilę.
entrant-back = Wróć do klasyfikacji

entrant-leave-ask-early = Opuścić turniej? Twoje imię zniknie z listy.
entrant-leave-ask-waiting = Opuścić turniej? Twoja prośba o wpuszczenie zostanie wycofana.
entrant-leave-ask-between = Opuścić turniej? Nie zagrasz w kolejnych rundach. Dotychczasowe wyniki zostaną.
entrant-leave-ask-playing = Opuścić turniej? { $name } wygra resztę waszych partii, a ty nie zagrasz w kolejnych rundach.
entrant-leave-ask-knockout = Opuścić turniej? Stracisz miejsce w drabince.
