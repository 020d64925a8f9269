new-computer = Graj z komputerem
new-level = Poziom komputera
new-level-1 = Nowicjusz
new-level-2 = Łatwy
new-level-3 = Średni
new-level-4 = Trudny
new-level-5 = Mistrz
new-level-beaten = pokonany
new-alone = Graj
new-friend = Zaproś kogoś
new-local = Na jednym ekranie
new-more = Więcej opcji
new-second = Niech zacznie przeciwnik
new-players = Gracze
new-game = W co gramy?
new-name = Albo zaproś gracza po nazwie
new-invite = Zaproś
new-aim-player = Zaproś: { $name }
new-aim-listed = Ogłoś w poczekalni
new-clock = Czas na ruch
new-no_clock = Bez limitu
new-total = Zegar szachowy
new-no_total = Brak

terms-rated = Rankingowa
terms-ratable = Rankingowa między kontami
terms-listed = Ogłoszona w poczekalni
terms-clock = { $time } na ruch
terms-total = { $time } na gracza
terms-increment = { $time } + { $more } za ruch
terms-opening = Od ustalonej pozycji
terms-hosted = Impreza
terms-quiz = Quiz
terms-tournament = Turniej, runda { $round }
terms-practice = Trening
series-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
        [many] { $count } wygranych
       *[other] { $count } wygranych
    }
series-draws =
    { $count ->
        [one] Dotąd { $count } remis
        [few] Dotąd { $count } remisy
        [many] Dotąd { $count } remisów
       *[other] Dotąd { $count } remisów
    }
countdown-label = Pozostały czas

seat-list = Gracze
seat-open = Wolne miejsce
seat-kept = Rezerwacja: { $name }
seat-number = Miejsce { $number }
seat-left = { $name } (poza grą)
seat-moved = { $name } (dawne miejsce)
seat-you = ty
seat-level = poziom { $level }
seat-members =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osób
    }
seat-leads = na czele
seat-to_act = teraz gra

status-loading = Szukam stołu…
status-waiting = Czekamy, aż ktoś dołączy
status-waiting_for = Czekamy na odpowiedź: { $names }
status-invited = Zaproszenie do gry: { $names }
status-seat_free = Jest wolne miejsce
status-their_turn = Teraz gra: { $name }
status-captains_turn = Gra { $name }: decyduje { $captain }
status-gathering = Czekamy, aż prowadzący zacznie
status-between = Czekamy na prowadzącego
status-thinking = Komputer myśli…
status-you_win = Wygrywasz!
status-wins = Wygrywa { $name }
status-wins-team = Zwycięska drużyna: { $name }
status-draw = Remis
status-tie = Remis: { $names }
status-tie-many = Remis. Liczba zwycięzców: { $count }
status-cancelled = Ta partia została anulowana
status-called_off = Partia przerwana przez prowadzącego
status-paused = Turniej wstrzymany przez prowadzącego
status-by-resignation = { $result } (przez poddanie)
status-by-resignation-hosted = { $result } (nikt inny nie został w grze)
status-by-forfeit-illegal_move = { $result } (walkower: przegrany program wykonał niedozwolony ruch)
status-by-forfeit-crashed = { $result } (walkower: przegrany program miał awarię)
status-by-forfeit-timeout = { $result } (walkower: przegrany program myślał za długo)
status-by-timeout = { $result } (na czas)
status-by-abandoned = { $result } (partia porzucona)
status-by-agreement = { $result } (za zgodą graczy)
status-by-too_long = { $result } (partia osiągnęła limit długości)
status-declined = { $name } odrzuca zaproszenie
status-expired = Ta partia wygasła, zanim się zaczęła
status-tab = ● Twoja kolej · { $game }

notice-joined = { $name } dołącza.
notice-joined-team = Ktoś dołącza do drużyny „{ $name }”.
notice-paused = Zegary zatrzymane.
notice-resumed = Zegary znów ruszyły.
notice-started = Partia się zaczęła.
notice-resigned = { $name } poddaje się.
notice-resigned-hosted = { $name } odpada z gry.
notice-forfeited-illegal_move = { $name } przegrywa walkowerem: program wykonał niedozwolony ruch.
notice-forfeited-crashed = { $name } przegrywa walkowerem: program miał awarię.
notice-forfeited-timeout = { $name } przegrywa walkowerem: program myślał za długo.
notice-cancelled = Partia została anulowana.
notice-timed_out = { $name }: koniec czasu.
notice-abandoned = { $name } porzuca partię.
notice-declined = { $name } odmawia.
notice-cancel_offered = { $name } proponuje anulowanie partii.
notice-draw_offered = { $name } proponuje remis.
notice-take_back_offered = { $name } prosi o cofnięcie ruchu.
notice-offer_declined-take_back = { $name } nie zgadza się na cofnięcie ruchu.
notice-offer_declined-draw = { $name } nie zgadza się na remis.
notice-offer_declined-cancel = { $name } nie zgadza się na anulowanie.
notice-offer_withdrawn-take_back = { $name } już nie prosi o cofnięcie ruchu.
notice-offer_withdrawn-draw = { $name } wycofuje propozycję remisu.
notice-offer_withdrawn-cancel = { $name } wycofuje propozycję anulowania.
notice-taken_back = Cofnięto ruch.
notice-undone = Prowadzący cofa ostatni krok.
notice-draw_agreed = Uzgodniono remis.
notice-stopped = Partia została przerwana.
notice-expired = Minął czas na dołączenie.
notice-rematch = Jest propozycja rewanżu.
notice-unlisted = Administrator usunął partię z poczekalni.
notice-rematch_withdrawn = Propozycja rewanżu jest już nieaktualna.

offer-withdraw = Wycofaj
offer-take_back-make = Cofnij ruch
offer-take_back-mine = Prosisz o cofnięcie ruchu.
offer-take_back-theirs = { $names }: prośba o cofnięcie ruchu.
offer-take_back-accept = Pozwól
offer-draw-make = Proponuj remis
offer-draw-make-ask = Zaproponować remis? Partia się skończy, jeśli wszyscy się zgodzą.
offer-draw-mine = Proponujesz remis.
offer-draw-theirs = { $names }: propozycja remisu.
offer-draw-accept = Przyjmij remis
offer-draw-accept-ask = Przyjąć remis? Partia się skończy, jeśli wszyscy się zgodzą.
offer-cancel-make = Proponuj anulowanie
offer-cancel-make-ask = Zaproponować anulowanie? Bez zgody wszystkich partia toczy się dalej.
offer-cancel-mine = Proponujesz anulowanie partii.
offer-cancel-theirs = { $names }: propozycja anulowania partii.
offer-cancel-accept = Zgoda, anuluj
offer-cancel-accept-ask = Zgadzasz się na anulowanie? Nikt nie wygra, a ranking się nie zmieni.

match-join = Dosiądź się
match-leave = Opuść drużynę
match-watching = Oglądasz partię.
match-rules = Jak grać
match-share = Udostępnij
match-resign = Poddaj się
match-resign-ask = Poddajesz się? Przegrasz tę partię.
match-cancel = Anuluj partię
match-cancel-ask = Anulować tę partię? Nikt nie wygra.
match-cancel-ask-open = Anulować tę partię? Jej link przestanie działać.
match-resign-solo = Zakończ
match-resign-solo-ask = Kończysz? Zachowasz punkty, a reszta zagadek zostanie nierozegrana.
match-ways_out = Chcesz skończyć?
match-accept = Przyjmij
match-decline = Odrzuć
match-sign_in = Twoja partia? Zaloguj się
match-bot_awaited = { $command } dołączy tylko wtedy, gdy uruchomiono go z { $option }.
match-keep-playing = Graj dalej
match-keep-open = Czekaj dalej
match-beaten = Poziom { $level } pokonany!
match-beaten-all = Najwyższy poziom pokonany!
match-next_level = Następny poziom
match-rematch = Rewanż
match-rematch-solo = Jeszcze raz
match-rematch-accept = Przyjmij rewanż
match-rematch-open = Przejdź do rewanżu
match-repeats = Nowe zagadki się skończyły, więc niektóre się powtórzą.
match-replay = Powtórka
match-review = Powtórka i analiza
match-other = Inne gry
match-tournament = Wróć do turnieju
match-lost = Brak połączenia. Łączę ponownie…

share-title = Zaproś kogoś
share-watch = Zaproś widzów
share-link = Link do partii
share-copy = Kopiuj link
share-copied = Skopiowano.
share-copy_by_hand = Link jest zaznaczony. Teraz go skopiuj.
share-code = Kod pokoju
share-qr = Kod QR z linkiem
share-address = Jeśli nie działa na telefonach, spróbuj
share-machine = Ten link działa tylko na tym komputerze. Administrator Parlour może wpuścić innych.
share-machine-far = Ten link działa tylko na komputerze, na którym uruchomiono Parlour.
share-closed = Na razie linki Parlour działają tylko na tym komputerze.
share-let_phones = Wpuść telefony
share-firewall = Jeśli zapora zapyta potem o Parlour, wybierz „Zezwalaj”.
share-no_network = Ten komputer nie jest w żadnej sieci. Połącz się z Wi-Fi, a link się pojawi.
share-network = Działa w tej samej sieci, ale nie z innych domów.
share-direct = Działa w tej samej sieci, a także poza nią, jeśli nie blokuje tego zapora.
share-public = Link otworzy każdy, kto go ma i może wejść na tę stronę.
share-no_devices = Żaden telefon jeszcze się nie połączył.
share-devices =
    { $count ->
        [1] Połączyło się jedno urządzenie.
        [few] Połączyły się { $count } urządzenia.
        [many] Połączyło się { $count } urządzeń.
       *[other] Połączyło się { $count } urządzeń.
    }
