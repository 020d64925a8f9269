quizzes-lead = Każdy rozwiązuje każdą zagadkę, a ty widzisz, jak komu poszło.
quizzes-make = Utwórz quiz
quizzes-paste = Wklej nową listę
quizzes-pack-missing = Ten zestaw został usunięty albo należy do kogoś innego. Wybierz inny.
quizzes-go-host = Graj na żywo
quizzes-go-host-hint = Wszyscy naraz, z dużym ekranem
quizzes-go-own = Zadaj do domu
quizzes-go-own-hint = Link, każdy w swoim tempie
quizzes-settings = Ustawienia i lista klasy
quizzes-group-all = Każdy quiz
quizzes-group-host = Na żywo
quizzes-group-own = Do domu
quizzes-group-people = Kto bierze udział
quizzes-name = Nazwa quizu
quizzes-name-usual = Quiz: { $pack }
quizzes-count = Ile zagadek
quizzes-count-usual = Domyślnie
quizzes-shuffled = Wylosuj zagadki
quizzes-strict = Ogonki i kreski się liczą
quizzes-seconds = Ile sekund na zagadkę
quizzes-closes_at = Termin
quizzes-own_order = Inna kolejność dla każdego ucznia
quizzes-names = Lista klasy, po jednej osobie w linijce
quizzes-names-hint = Uczniowie wybierają z niej swoje imię, a ty widzisz, kto jeszcze nie zaczął. Listę zobaczy każdy, kto ma link.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few =
    { $count ->
        [1] Jedna osoba: { $first }
        [few] { $count } osoby: { $first }
        [many] { $count } osób: { $first }
       *[other] { $count } osób: { $first }
    }
quizzes-names-many =
    { $count ->
        [one] { $count } osoba: { $first }…
        [few] { $count } osoby: { $first }…
        [many] { $count } osób: { $first }…
       *[other] { $count } osób: { $first }…
    }
quizzes-mine = Moje quizy
quizzes-empty = Nie masz jeszcze quizów. Utwórz jeden powyżej, a jego raport znajdziesz tutaj.
quizzes-dates = Utworzono { $made }. Dostępny do { $end }.

show-answer = Hasło to…
show-share = { $part } z { $whole }
show-done = Gotowe: { $figure }
show-solved = Dobre odpowiedzi: { $figure }
show-finished = Ukończone: { $figure }
show-gain = +{ $gain }
show-runners_up = Brawa dostają też: { $names }
show-level = i jeszcze { $count } z wynikiem { $points } pkt
show-thanks = Dziękujemy za grę
show-own_pace = Dołącz i rozwiązuj w swoim tempie.
show-closed = Ten quiz jest zamknięty.
show-early = Nikt jeszcze nie dołączył. Mimo to zacząć pierwszą zagadkę i włączyć zegar?
show-reveal = Pokaż hasło
show-next = Nowa zagadka
show-podium = Pokaż zwycięzców
show-report = Otwórz raport
show-report-hint = W raporcie są wyniki wszystkich: najpierw wyłącz projektor.

desk-stranger = Ta strona jest dla prowadzącego quiz
desk-stranger-text = Jeśli to twój quiz, otwórz go w przeglądarce, w której powstał, zaloguj się albo użyj linku ratunkowego.
desk-stranger-join = Weź udział w quizie
desk-gone-text = Został usunięty albo wygasł.
desk-made = Utworzono { $date }
desk-private = Ta strona jest dla ciebie. Na projektorze pokaż duży ekran.
desk-link = Link do quizu
desk-pace-host = Na żywo
desk-pace-own = Do domu
desk-status-host-open = Przed startem
desk-status-host-playing = Trwa
desk-status-host-finished = Zakończony
desk-status-own-playing = Otwarty
desk-status-own-finished = Zamknięty
desk-progress-nobody = Nikt jeszcze nie dołączył
desk-progress-unused = Nikt nie wziął udziału
desk-progress-own = Ukończone: { $done } z { $count }
desk-progress-solving = Zagadka { $round } z { $rounds }, gotowe: { $done } z { $count }
desk-progress-answer = Zagadka { $round } z { $rounds }: hasło odsłonięte
desk-progress-over =
    { $count ->
        [1] Udział wzięła jedna osoba
        [few] Udział wzięły { $count } osoby
        [many] Udział wzięło { $count } osób
       *[other] Udział wzięło { $count } osób
    }
desk-closes = Termin: { $time }
desk-closing = Ustaw termin
desk-closing-hint = W strefie czasowej tego urządzenia. Kto wtedy jeszcze rozwiązuje, musi przerwać.
desk-closing-never = Bez terminu
desk-reopen = Otwórz znów
desk-reopen-hint = Kto jeszcze nie zaczął, dostanie na to szansę. Zostaw puste pole, jeśli nie chcesz terminu.
desk-locked-hint = Nikt nowy nie dołączy. Kto już jest, gra dalej.
desk-end-host-ask = Zakończyć quiz teraz? Pozostałe zagadki nie zostaną rozegrane. Tego nie da się cofnąć.
desk-end-own = Zamknij teraz
desk-end-own-ask = Zamknąć quiz teraz? Kto jeszcze rozwiązuje, musi przerwać, a do ukończenia będzie potrzebować nowego podejścia.
desk-expires = Ten quiz zostanie usunięty { $date }, razem z imionami, odpowiedziami i wynikami.
desk-delete = Usuń quiz
desk-delete-ask =
    { $count ->
        [1] Usunąć ten quiz? Imię, odpowiedzi i wyniki jednego ucznia przepadną na zawsze.
       *[other] Usunąć ten quiz? Imiona, odpowiedzi i wyniki { $count } uczniów przepadną na zawsze.
    }
desk-delete-ask-unused = Usunąć ten quiz? Jego link i kod przestaną działać.

person-add = Dodaj osobę
person-unlist = Usuń z listy
person-allow_retry = Daj nowe podejście
person-allow_retry-hint = Wyniki zostaną, dopóki ta osoba nie zacznie od nowa. Potem zastąpią je nowe.
person-may_retry = Nowe podejście jest dozwolone. Te wyniki zostają, dopóki ta osoba go nie zacznie.
person-move = Zmień urządzenie
person-move-hint = Ta osoba gra dalej od tego samego miejsca, z tymi samymi wynikami.
person-move-lead = Ten kod może dostać tylko { $name }: kto go użyje, przejmie podejście. Działa raz.
person-move-code = Kod przeniesienia
person-move-link = Link na nowe urządzenie
person-remove = Usuń
person-remove-ask-joined = { $name } – usunąć? Odpowiedzi i wyniki przepadną. Ta osoba może dołączyć ponownie, chyba że zablokujesz quiz.
person-remove-ask-listed = { $name } – usunąć? Odpowiedzi i wyniki przepadną, a imię będzie można wybrać ponownie.

report-title = Raport
report-empty = Udostępnij link lub kod. Imiona będą się tu pojawiać na bieżąco.
report-uncover = Pokaż odpowiedzi i wyniki
report-register = Dotknij imienia, aby je zmienić lub usunąć.
report-totals-started = Rozpoczęte: { $figure }
report-totals-finished = Ukończone: { $figure }
report-totals-mean =
    { $count ->
        [one] Średnio: { $figure } punkt
        [few] Średnio: { $figure } punkty
        [many] Średnio: { $figure } punktów
       *[other] Średnio: { $figure } punktu
    }
report-absent = Nie rozpoczęto: { $names }
report-absent-more = Nie rozpoczęto: { $names } i jeszcze { $count }
report-revise =
    { $count ->
        [1] Nowy quiz z najtrudniejszej zagadki
       *[other] Nowy quiz z { $count } najtrudniejszych
    }
report-revision = { $name }: najtrudniejsze
report-print = Drukuj
report-csv = CSV
report-xlsx = Excel
report-hardest = Najtrudniejsze
report-number = Nr { $number }
report-outcome = Dobre odpowiedzi: { $solved } z { $played }. Średnia: { $points }
report-outcome-none = Nikt jej nie rozwiązywał
report-pupils =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osób
    }
report-more_mistakes = Pozostałe ({ $count }) są w tabeli.
report-grid = Jak komu poszło
report-grid-hint = Najtrudniejsze zagadki są na początku. Dotknij imienia, aby je zmienić lub usunąć, dać nowe podejście albo zmienić urządzenie.
report-rows = Uczniowie
report-columns = Zagadki
report-find = Znajdź ucznia
report-not_found = Nikt się tak nie nazywa.
report-pupil = Uczeń
report-total = Razem
report-failed = Pudło
report-passed = Pominięta
report-not_started = Nie rozpoczęto
report-playing = w trakcie
report-unfinished = przerwane
report-attempt = podejście { $attempt }
report-solved_by = Dobre odpowiedzi
report-mean = Średnia punktów
