organise-name = Nazwa turnieju
organise-name-usual = Turniej: { $game }
organise-game = Gra
organise-format = System
organise-format-swiss = Kilka rund z przeciwnikami o podobnym wyniku. Nikt nie odpada.
organise-format-round_robin = Każdy gra z każdym. Najlepszy dla kilku osób, mieści do { $round_robin_entrants } graczy.
organise-format-knockout = Wygrywasz – grasz dalej, przegrywasz – odpadasz. I tak do finału.
organise-untimed = Bez limitu czasu nieobecny gracz wstrzymuje rundę, dopóki nie rozstrzygniesz jego partii.
organise-rounds = Liczba rund
organise-rounds-usual = Domyślna
organise-rounds-hint = Możesz ją zmienić, gdy zobaczysz, kto przyszedł.
organise-length = Ile partii gra każda para
organise-length-hint = Gracze zaczynają na zmianę.
organise-advance = Następna runda rusza
organise-advance-auto = Sama, przerwa: { $time }
organise-advance-at_once = Sama, od razu
organise-advance-host = Na mój znak
organise-seeding = Rozstawienie
organise-seeding-rating = Wg rankingu
organise-seeding-lot = Losowo
organise-openings = Losowe otwarcia
organise-openings-hint = Partie zaczynają się po kilku ruchach, od dość równej pozycji. Nie liczą się do rankingu.
organise-listed = Pokaż w poczekalni
organise-listed-hint = Każdy, kto go tam zobaczy, może dołączyć lub oglądać.
organise-mine = Moje turnieje
organise-empty = Na razie pusto. Tu znajdziesz turnieje, które prowadzisz lub w których grasz.
organise-keep = Nie strać swoich turniejów

direct-link = Link do turnieju
direct-length =
    { $count ->
        [one] { $count } partia na parę
        [few] { $count } partie na parę
        [many] { $count } partii na parę
       *[other] { $count } partii na parę
    }
direct-called = Trwa twoja partia: { $name }
direct-done = Stoliki z wynikiem: { $done } z { $count }
direct-round_over = Koniec rundy { $round } z { $rounds }
direct-due = Następna runda za { $clock }
direct-cancelled = Ten turniej został odwołany
direct-hold-too_few = Do startu potrzeba dwóch graczy.
direct-hold-paused = Pauza. Nikt nie może wykonać ruchu, a zegary stoją.
direct-hold-real =
    { $count ->
        [1] Czekamy, aż wpiszesz wynik ze stolika { $boards }.
       *[other] Czekamy, aż wpiszesz wyniki ze stolików { $boards }.
    }
direct-hold-real-many =
    { $count ->
        [one] Czekamy, aż wpiszesz { $count } wynik.
        [few] Czekamy, aż wpiszesz { $count } wyniki.
        [many] Czekamy, aż wpiszesz { $count } wyników.
       *[other] Czekamy, aż wpiszesz { $count } wyników.
    }
direct-hold-playing =
    { $count ->
        [1] Stolik { $boards } jeszcze gra.
       *[other] Stoliki { $boards } jeszcze grają.
    }
direct-hold-playing-many =
    { $count ->
        [one] Gra trwa jeszcze przy { $count } stoliku.
        [few] Gra trwa jeszcze przy { $count } stolikach.
        [many] Gra trwa jeszcze przy { $count } stolikach.
       *[other] Gra trwa jeszcze przy { $count } stolikach.
    }

direct-start-ask-swiss = Zacząć z { $count } graczami? Kto przyjdzie później, straci pierwszą rundę.
direct-start-ask-round_robin = Zacząć z { $count } graczami? Spóźnionych trzeba będzie wpuścić, a wtedy przybędzie rund.
direct-start-ask-knockout = Zacząć z { $count } graczami? Powstanie drabinka, a spóźnieni zajmą w niej tylko wolne miejsca.
direct-next = Zacznij rundę { $round }
direct-stalled =
    { $count ->
        [1] Nie da się ułożyć par rundy { $round }, dopóki { $names } ją opuszcza.
       *[other] Nie da się ułożyć par rundy { $round }, dopóki { $names } ją opuszczają.
    }
direct-stalled-in = Przywróć: { $name }
direct-last = Turniej skończy się razem z tą rundą.
direct-last-undo = Jednak gramy dalej
direct-running = Ustawienia
direct-rounds =
    { $count ->
        [1] Jedna runda.
        [few] { $count } rundy.
        [many] { $count } rund.
       *[other] { $count } rund.
    }
direct-rounds-change = Zmień liczbę rund
direct-rounds-ask = Nie zostanie żadna runda, więc turniej skończy się teraz, na dobre.
direct-advice = Zalecane przy tylu graczach: { $suggested }.
direct-advice-taken = To w sam raz dla tylu graczy.
direct-advance-auto = Każda runda rusza sama. Przerwa: { $time }.
direct-advance-at_once = Każda runda rusza zaraz po poprzedniej.
direct-advance-host = Każda runda czeka na twój znak.
direct-advance-to_auto = Nie czekaj
direct-advance-to_host = Czekaj na mnie
direct-door-locked = Nowi gracze czekają, aż ich wpuścisz.
direct-end-title = Zakończyć turniej wcześniej?
direct-end-finish = Zakończ po tej rundzie
direct-end-between = Klasyfikacja po rundzie { $round } będzie ostateczna.
direct-end-void =
    { $count ->
        [1] Jeśli zakończysz teraz, gra przy jedynym stoliku zostanie odwołana. Runda { $round } nie ma jeszcze wyników, więc w ogóle nie będzie się liczyć.
       *[other] Jeśli zakończysz teraz, gra przy wszystkich stolikach ({ $count }) zostanie odwołana. Runda { $round } nie ma jeszcze wyników, więc w ogóle nie będzie się liczyć.
    }
direct-end-uneven = Jeśli zakończysz teraz, runda { $round } policzy się w obecnym stanie, a to niesprawiedliwe dla tych, którzy jeszcze grają.
direct-end-done =
    { $count ->
        [1] Jeden stolik skończył grę i jego wynik się liczy.
        [few] { $count } stoliki skończyły grę i ich wyniki się liczą.
        [many] { $count } stolików skończyło grę i ich wyniki się liczą.
       *[other] { $count } stolików skończyło grę i ich wyniki się liczą.
    }
direct-end-begun =
    { $count ->
        [1] Przy jednym stoliku gra zostanie przerwana i policzą się tylko ukończone partie.
       *[other] Przy { $count } stolikach gra zostanie przerwana i policzą się tylko ukończone partie.
    }
direct-end-off =
    { $count ->
        [1] Przy jednym stoliku gra zostanie odwołana, bez punktów.
       *[other] Przy { $count } stolikach gra zostanie odwołana, bez punktów.
    }
direct-end-final = Zakończenia nie da się cofnąć.
direct-cancel = Odwołaj turniej
direct-cancel-ask = Odwołać turniej? Jego kod przestanie działać, a zapisani gracze będą musieli dołączyć do nowego.

direct-boards = Stoliki
direct-round-current = { $name } (teraz)
direct-round-back = Wróć do bieżącej rundy
direct-round-choice = Pokaż rundę
direct-find-board = Znajdź czyjś stolik
direct-find-entrant = Znajdź gracza
direct-not_found = Nikt się tak nie nazywa.
direct-all = Pokaż całość ({ $count })
direct-fewer = Pokaż mniej
direct-pairing = { $first } – { $second }
direct-own_board = Graj
direct-unmoved = { $name } ma ruch, ale jeszcze nie gra.
direct-stand_in =
    { $count ->
        [1] Komputer nie usiądzie przy prawdziwej planszy. Otwórz partię tutaj i niech { $name } ją rozegra albo przenoś ruchy ręcznie. Potem wpisz wynik.
        [few] Komputer nie usiądzie przy prawdziwej planszy. Otwórz tutaj { $count } partie, zaczynane na zmianę. Niech { $name } je rozegra albo przenoś ruchy ręcznie. Potem wpisz wynik.
        [many] Komputer nie usiądzie przy prawdziwej planszy. Otwórz tutaj { $count } partii, zaczynanych na zmianę. Niech { $name } je rozegra albo przenoś ruchy ręcznie. Potem wpisz wynik.
       *[other] Komputer nie usiądzie przy prawdziwej planszy. Otwórz tutaj { $count } partii, zaczynanych na zmianę. Niech { $name } je rozegra albo przenoś ruchy ręcznie. Potem wpisz wynik.
    }
direct-stand_in-open =
    { $count ->
        [1] Otwórz partię w nowej karcie
       *[other] Otwórz partię: zaczyna { $name }
    }
direct-result-enter = Wpisz wynik
direct-result-decide = Zdecyduj
direct-result-correct = Popraw
direct-result-stands = { $place }: obecny wynik to { $score }. Zmiana zostanie odnotowana.
direct-result-won =
    { $count ->
        [1] Wygrywa { $name }
       *[other] { $name } wygrywa { $more }:{ $less }
    }
direct-result-draw =
    { $count ->
        [1] Remis
       *[other] Remis { $more }:{ $less }
    }
direct-result-score = Wynik z { $count } partii
direct-result-no_extra = Albo, jeśli dogrywka nie była potrzebna
direct-result-sure = Ustal wynik
direct-result-ask-playing = Gra jeszcze trwa. Mimo to ustalić wynik? Partia zostanie przerwana i nie da się jej wznowić.
direct-result-ask-ended = Ten stolik ma wynik sprzed chwili. Zastąpić go twoim?
direct-result-ask-knockout = Zmienić, kto awansuje? Partia, którą dotychczasowy zwycięzca gra w następnej rundzie, zostanie odwołana.
direct-absent = Nieobecność
direct-absent-both = Nie ma nikogo
direct-absent-ask = { $name } – zapisać nieobecność? To oznacza porażkę i odwołanie partii. Po dwóch nieobecnościach gracz zostaje wycofany.
direct-corrections = Ostatnie poprawki

direct-entrants = Gracze
direct-empty = Udostępnij kod lub link. Imiona będą się tu pojawiać na bieżąco.
direct-note-you = ty
direct-note-computer = komputer, poziom { $level }
direct-note-real_board = przy planszy
direct-note-sits_out = opuszcza rundę
direct-add = Dodaj
direct-add-mixed = Komputer nie usiądzie przy prawdziwej planszy. Jeśli ci gracze na siebie trafią, otworzysz im partię na tym urządzeniu i wpiszesz wynik.
direct-add-done = Gotowe
direct-added = { $name } jest na liście. Kto następny?
direct-bot = Zgłoś program
direct-bot-text = Uruchom to tam, gdzie jest program, a po dwóch kreskach wpisz jego własne polecenie.
direct-add_computer = Dodaj komputer
direct-add_person = Dodaj osobę
direct-add_person-hint = Dla kogoś bez telefonu. Gra przy prawdziwej planszy, a ty wpisujesz wyniki.
direct-play = Też zagraj
direct-play-hint = Ta strona da ci znać, gdy zacznie się twoja partia.
direct-sit_out = Zwolnij z następnej rundy
direct-sit_out-swiss = Ta osoba nie dostanie za nią punktów, a potem wróci do gry.
direct-sit_out-round_robin = Ta para zagra w dodatkowej rundzie.
direct-sit_in = Jednak gra w następnej rundzie
direct-admit = Przywróć
direct-remove = Wycofaj
direct-remove-early = Usuń
direct-remove-ask-playing = { $name } – wycofać? Ta osoba przegra trwający pojedynek. Możesz ją przywrócić w późniejszych rundach.
direct-remove-ask-swiss = { $name } – wycofać? Wyniki zostaną, ale ta osoba opuści każdą rundę, dopóki jej nie przywrócisz.
direct-remove-ask-round_robin = { $name } – wycofać? Wyniki zostaną, ale ta osoba przegra każdy kolejny pojedynek, dopóki jej nie przywrócisz.
direct-remove-ask-knockout = { $name } – wycofać? Awansuje przeciwnik.
direct-door = Pod drzwiami
direct-waiting =
    { $count ->
        [1] Ktoś czeka na wpuszczenie
        [few] { $count } osoby czekają na wpuszczenie
        [many] { $count } osób czeka na wpuszczenie
       *[other] { $count } osób czeka na wpuszczenie
    }
direct-late-swiss = Spóźnieni grają od następnej rundy, bez punktów za opuszczone.
direct-late-round_robin = Spóźnieni grają z każdym, więc przybywa rund.
direct-late-knockout = Spóźnieni mogą wejść tylko w miejsce wolnego losu, w trakcie pierwszej rundy.
direct-returning = chce wrócić
direct-admit-all = Wpuść wszystkich
direct-outside-admit = Wpuść
direct-outside-remove = Odmów
direct-kept_out = Poza turniejem ({ $count })
