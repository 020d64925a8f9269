plan-step-1 = Otwórz pokój.
plan-step-2 = Pokaż duży ekran na projektorze lub telewizorze.
plan-step-3 = Wszyscy skanują kod, a ty naciskasz „Start”.
plan-who = Kto gra?
plan-style-team = Drużyny
plan-style-team-hint = do { $people } telefonów
plan-style-open = Osobno
plan-style-open-hint = każdy z telefonem
plan-style-local = Bez telefonów
plan-style-local-hint = klikasz za graczy
plan-kind = Miejsce { $number }
plan-kind-team = Drużyna
plan-kind-open = Jeden telefon
plan-kind-local = Bez telefonu
plan-kind-computer = Komputer
plan-name = Nazwa miejsca { $number }
plan-remove = Usuń miejsce { $number }
plan-add = Dodaj miejsce
plan-player = Gracz { $number }
plan-team-0 = Czerwona drużyna
plan-team-1 = Niebieska drużyna
plan-team-2 = Zielona drużyna
plan-team-3 = Fioletowa drużyna
plan-team-4 = Złota drużyna
plan-team-5 = Turkusowa drużyna
plan-team-6 = Różowa drużyna
plan-team-7 = Szara drużyna
plan-open = Otwórz pokój
plan-back = Wróć: { $name }

party-welcome = Dołącz do imprezy
party-team = Twoja drużyna
party-any_team = Dowolna
party-join = Dołącz
party-joined = Jesteś w grze!
party-in = Jesteś w grze! Patrz na duży ekran.
party-full = Wszystkie miejsca są zajęte. Możesz oglądać.
party-paused = Pauza
party-untimed = Bez limitu czasu
party-locked = Prowadzący zablokował pokój.
party-removed = Prowadzący usunął cię z gry.
party-leave-fold = Musisz iść?
party-leave = Wyjdź
party-leave-ask = Wyjść z imprezy? Ktoś inny może zająć twoje miejsce i przejąć punkty.
party-leave-no = Zostań
party-stay = Zostań tutaj, a zagrasz też w następnej partii, jeśli się zacznie.
party-podium = Podium
party-champions = Brawo, { $names }!
party-champions-many = Brawa dla wszystkich!

screen-welcome = Witaj, { $name }!
screen-awaiting = Zeskanuj kod, a pojawi się tu twoje imię.
screen-more = i jeszcze { $count }
screen-leaders = Na czele
screen-lead-taken = { $name } wychodzi na prowadzenie!
screen-lead-held = Na prowadzeniu: { $name }
screen-lead-shared = Idą łeb w łeb!
screen-champions =
    { $count ->
        [1] Wygrywa { $names }!
       *[other] { $names } wygrywają wspólnie!
    }
screen-champions-many =
    { $count ->
        [one] { $count } osoba zajmuje pierwsze miejsce!
        [few] { $count } osoby dzielą pierwsze miejsce!
        [many] { $count } osób dzieli pierwsze miejsce!
       *[other] { $count } osób dzieli pierwsze miejsce!
    }
screen-scan = Zeskanuj albo wejdź na { $address } i wpisz { $code }
screen-full = Pełny ekran
screen-touch = Włącz dźwięk

host-controls = Panel prowadzącego
host-page = Panel quizu
host-open = Pokój jest otwarty
host-joined =
    { $count ->
        [1] Jest jedna osoba
        [few] Są { $count } osoby
        [many] Jest { $count } osób
       *[other] Jest { $count } osób
    }
host-screen = Otwórz duży ekran
host-screen-hint = Przeciągnij go na projektor. Nigdy nie zdradza hasła.
host-share = Jak dołączyć
host-start = Start
host-ready = Na każdym miejscu ktoś gra.
host-short = Zacznij, gdy wszyscy dołączą. Za puste miejsca grasz ty.
host-resume = Wróć do gry
host-play_again = Jeszcze raz
host-cue-toss_up = Kafelki się odsłaniają. Jeśli ktoś zawoła, naciśnij przycisk tej osoby.
host-cue-listen = Odpowiada { $name }. Posłuchaj i oceń.
host-cue-phones = { $name } gra teraz na telefonie. Możesz też zagrać w zastępstwie.
host-cue-play = Gra { $name }. Zapytaj o ruch i wykonaj go pod tablicą.
host-cue-wait = Na razie nic nie musisz robić.
host-answer = Pokaż hasło
host-accept_solve = Dobrze
host-reject_solve = Źle
host-mend = Gra
host-undo = Cofnij
host-pause = Pauza
host-skip_turn = Pomiń kolejkę
host-final_spin = Ostatni obrót
host-replace_puzzle = Wymień zagadkę
host-replace_puzzle-ask = Wymienić zagadkę? Zdobyte w niej punkty ({ $points }) przepadną.
host-give_up = Odsłoń wszystkim
host-give_up-ask = Odsłonić hasło? Zdobyte dotąd punkty ({ $points }) nie trafią do niczyjego banku.
host-end = Zakończ teraz
host-end-now = Zakończ już
host-end-ask = Zakończyć teraz? Wygra ten, kto ma najwięcej w banku. Tego nie da się cofnąć.
host-room = Pokój
host-invite = Zaproś innych
host-lock = Zablokuj pokój
host-unlock = Odblokuj pokój
host-locked = Zablokowany
host-rotate = W drużynie na zmianę
host-cancel = Odwołaj imprezę
host-cancel-ask = Odwołać imprezę? Nikt nie wygra, a kod przestanie działać.
host-add = Prowadź z telefonu
host-add-caution = Kto to zeskanuje, zobaczy hasła zagadek. Kod działa raz, przez dziesięć minut.
host-add-show = Pokaż kod
host-add-qr = Kod QR do prowadzenia z telefonu
host-add-link = Link do prowadzenia
host-accept-title = Prowadzić z tego urządzenia?
host-accept-text = Będą na nim hasła i cały panel prowadzącego.
host-accept = Prowadź stąd
host-edit = Zmień
host-name = Nazwa
host-seat = Miejsce
host-open_seat = Nazwij to miejsce, a zagrasz na nim za kogoś bez telefonu.
host-banked = Bank
host-round_score = Ta runda
host-deed-solved = Zalicz hasło
host-deed-remove = Usuń z imprezy
host-deed-retire = Wycofaj z gry
host-deed-retire-ask = { $name } – wycofać z gry? Więcej nie zagra i zajmie ostatnie miejsce.
host-deed-delete = Usuń to miejsce
host-deed-delete-ask = Usunąć miejsce „{ $name }”? Jego gracze przejdą na inne, jeśli się tam zmieszczą.
host-keep = Nie teraz
host-about = { $deed }: { $name }
host-wrong = Złe odpowiedzi ({ $count })
host-wrong-now = { $name }, w tej zagadce
host-wrong-earlier = { $name }, przy haśle „{ $answer }”
host-departed = Poza imprezą
host-someone = Ktoś
host-left = może dołączyć, póki pokój jest otwarty
host-barred = bez wstępu
host-bar = Zablokuj
host-bar-ask = { $name } – zablokować? Ta osoba nie dołączy, dopóki jej znów nie wpuścisz.
host-remove-ask = { $name } – usunąć i zablokować? Później możesz znów wpuścić tę osobę.
host-readmit = Wpuść znów
host-devices = Prowadzący
host-device-this = to urządzenie
host-device-first = stąd otwarto pokój
host-device-added = dodano przez link
host-revoke_host = Usuń
host-revoke_host-ask = { $name } – usunąć z prowadzących? To urządzenie straci dostęp do haseł i panelu.
host-revoked = Z tego urządzenia już nie prowadzisz
host-revoked-join = Idź na imprezę
