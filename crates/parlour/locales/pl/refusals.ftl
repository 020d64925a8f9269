problem-internal = Na serwerze coś poszło nie tak.
problem-database_unavailable = Serwer jest zajęty. Spróbuj za chwilę.
problem-database_damaged = Gry zapisane na serwerze są uszkodzone. Powiadom administratora.
problem-disk_full = Serwer nie może teraz nic zapisać. Powiadom administratora.
problem-server_full = Serwer jest pełny. Spróbuj za chwilę.
problem-crowded = Serwer jest zajęty. Spróbuj za chwilę.
problem-contended = Zbyt wiele osób zrobiło to naraz. Spróbuj ponownie.
problem-too_often = Za dużo prób z rzędu. Odczekaj minutę i spróbuj ponownie.
problem-too_much_at_once = Serwer wciąż pracuje nad twoją prośbą. Poczekaj chwilę.
problem-too_many_connections = Otwartych jest za dużo stron Parlour. Zamknij kilka i spróbuj ponownie.
problem-incomplete_body = Połączenie jest za wolne albo się zerwało. Spróbuj ponownie.
problem-body_too_large = To za dużo na jeden raz. Wyślij w mniejszych częściach.
problem-unknown_route = Nic tu nie ma. Sprawdź link.

problem-wrong_method = Nie udało się. Odśwież stronę i spróbuj ponownie.
problem-needs_websocket = Ta sieć nie przepuszcza aktualizacji na żywo.
problem-malformed_query = Nie udało się. Odśwież stronę i spróbuj ponownie.
problem-malformed_body = Nie udało się. Sprawdź wpisany tekst albo odśwież stronę.
problem-malformed_action = Nie udało się. Sprawdź wpisany tekst albo odśwież stronę.
problem-invalid_key = Nie udało się. Odśwież stronę i spróbuj ponownie.
problem-key_reused = Nie udało się. Odśwież stronę i spróbuj ponownie.
problem-too_many_boards = Nie udało się pokazać zagadek. Odśwież stronę.

problem-invalid_name-blank_name = Najpierw wpisz imię lub nazwę.
problem-invalid_name-long_name = Imię lub nazwa może mieć do { $max } znaków.
problem-invalid_name-control_in_name = W tej nazwie jest ukryty znak. Wpisz ją ponownie.
problem-invalid_name-dots = Nazwa nie może składać się z samych kropek.
problem-name_taken = Ta nazwa jest zajęta. Wybierz inną.
problem-name_fixed = Nazwy konta nie da się zmienić. Możesz zmienić pseudonim.
problem-no_token = Wylogowano cię. Odśwież stronę i zaloguj się ponownie.
problem-dead_token = Wylogowano cię. Odśwież stronę i zaloguj się ponownie.
problem-player_deleted = Tego gracza usunięto. Odśwież stronę, aby zacząć od nowa.
problem-foreign_origin = Parlour nie działa pod tym adresem. Otwórz właściwy link.
problem-wrong_credentials = Błędna nazwa lub hasło.
problem-wrong_password = To nie jest twoje hasło.
problem-needs_password = Najpierw wpisz swoje hasło.
problem-password_length = Hasło musi mieć od { $min } do { $max } znaków.
problem-banned = Ten gracz ma blokadę na tym serwerze.
problem-no_sign_up = Na tym serwerze nie można zakładać kont. Zapytaj administratora.
problem-needs_account = Do tego potrzebne jest konto. Najpierw je załóż.
problem-guests_only = Masz konto, więc zaloguj się hasłem.
problem-unknown_player = Nie ma konta o tej nazwie. Aby zagrać z gościem, wyślij mu link.
problem-untranslated_language = Parlour nie zna jeszcze tego języka.
problem-too_many_tokens =
    { $max ->
        [one] Masz już { $max } klucz, a więcej nie można. Najpierw któryś wycofaj.
        [few] Masz już { $max } klucze, a więcej nie można. Najpierw któryś wycofaj.
        [many] Masz już { $max } kluczy, a więcej nie można. Najpierw któryś wycofaj.
       *[other] Masz już { $max } kluczy, a więcej nie można. Najpierw któryś wycofaj.
    }
problem-unknown_token = Tego klucza już nie ma.
problem-dead_link = Ten link wygasł lub został już użyty.

problem-operator_only = To może zrobić tylko administrator.
problem-protected_operator = { $name } ma rolę administratora, więc nie da się tego zrobić na tej stronie.
problem-phones_fixed = To ustalono przy uruchamianiu Parlour.
problem-sign_up_fixed = To ustalono przy uruchamianiu Parlour.
problem-backup_failed = Nie udało się zrobić kopii. Sprawdź, czy na dysku jest miejsce.
problem-invalid_class_list-columns = Nie wiadomo, w których kolumnach są imiona. Wpisz „Imię” nad właściwą albo wklej tylko ją.
problem-invalid_class_list-empty = Nie ma tu żadnych imion.
problem-invalid_class_list-long = Podaj do { $max } imion naraz.
problem-rude_name = Ta nazwa jest tu niedozwolona. Jeśli naprawdę tak się nazywasz, zwróć się do administratora.
problem-name_held = Tutaj nazywasz się { $name }. Może to zmienić tylko administrator.
problem-lobby_closed = Ten serwer nie ma poczekalni. Wyślij link lub kod pokoju.

problem-no_mail = Ten serwer nie wysyła e-maili. Zapytaj administratora.
problem-invalid_email = Adres e-mail wygląda tak: ada@example.org.
problem-needs_name_or_email = Wpisz swoją nazwę lub adres e-mail.
problem-nothing_to_confirm = Nie masz adresu e-mail do potwierdzenia.
problem-confirmation_sent = Na jeden adres wysyłamy jedno potwierdzenie dziennie. Zajrzyj do spamu albo spróbuj jutro.

problem-unknown_game = Na tym serwerze nie ma tej gry.
problem-seat_count-exact =
    { $needed ->
        [one] To gra dla { $needed } gracza.
        [few] To gra dla { $needed } graczy.
        [many] To gra dla { $needed } graczy.
       *[other] To gra dla { $needed } graczy.
    }
problem-seat_count-range = W tej grze musi być od { $min } do { $max } graczy lub drużyn.
problem-seated_twice = Możesz zająć tylko jedno miejsce.
problem-already_seated = { $name } już siedzi przy tym stole. Zaproś kogoś innego.
problem-invalid_clock-both = Wybierz czas na ruch albo zegar szachowy, nie oba naraz.
problem-invalid_clock-game = W tej grze nie ma zegara szachowego. Wybierz czas na ruch.
problem-invalid_clock-range = Nie da się ustawić takiego czasu. Wybierz inny.
problem-forfeit_needs_board = Programy grają tylko w gry planszowe.
problem-invalid_opening = Od tej pozycji nie da się grać dalej. Wybierz wcześniejszą.
problem-invalid_opening-game = Ta gra zawsze zaczyna się od początku.
problem-invalid_option = Z tymi ustawieniami nie da się zagrać. Sprawdź je.
problem-invalid_option-range = Wybierz liczbę od { $min } do { $max }.
problem-invalid_option-range-rows = Plansza może mieć od { $min } do { $max } wierszy.
problem-invalid_option-range-cols = Plansza może mieć od { $min } do { $max } kolumn.
problem-invalid_option-range-line = Do wygranej trzeba ułożyć co najmniej { $min } w linii.
problem-invalid_option-range-rounds = Partia może mieć od { $min } do { $max } rund.
problem-invalid_option-range-vowel_price = Samogłoska może kosztować od { $min } do { $max } punktów.
problem-invalid_option-long_line = Na tej planszy da się ułożyć tylko { $max } w linii. Skróć linię albo powiększ planszę.
problem-invalid_option-wedge_count = Koło może mieć od { $min } do { $max } pól.
problem-invalid_option-wedge = Pole koła to Bankrut, Strata ruchu albo do { $max } punktów.
problem-invalid_option-language = Zagadki w tym języku jeszcze nie działają.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Do tej partii trzeba { $needed } zagadki, a zestaw ma tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
        [few] Do tej partii trzeba { $needed } zagadek, a zestaw ma tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
        [many] Do tej partii trzeba { $needed } zagadek, a zestaw ma tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
       *[other] Do tej partii trzeba { $needed } zagadek, a zestaw ma tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Do tej partii trzeba { $needed } zagadki, a masz tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
        [few] Do tej partii trzeba { $needed } zagadek, a masz tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
        [many] Do tej partii trzeba { $needed } zagadek, a masz tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
       *[other] Do tej partii trzeba { $needed } zagadek, a masz tylko { $count }. Zmniejsz liczbę rund albo dodaj zagadki.
    }
problem-invalid_option-puzzle = Jedna z zagadek nie nadaje się do gry.
problem-invalid_option-no_built_in_pack = Parlour nie ma zagadek w tym języku. Dodaj swoje.
problem-invalid_option-unknown_pack = Nie ma tu tego zestawu. Wybierz inny.
problem-invalid_option-foreign_pack = To nie jest twój zestaw. Wybierz inny.
problem-invalid_option-pack_language = Ten zestaw jest w innym języku.
problem-too_many_matches =
    { $max ->
        [one] Grasz już { $max } partię, a więcej nie można. Najpierw którąś zakończ.
        [few] Grasz już { $max } partie, a więcej nie można. Najpierw którąś zakończ.
        [many] Grasz już { $max } partii, a więcej nie można. Najpierw którąś zakończ.
       *[other] Grasz już { $max } partii, a więcej nie można. Najpierw którąś zakończ.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] Masz już { $max } partię między komputerami. Poczekaj na koniec którejś albo ją anuluj.
        [few] Masz już { $max } partie między komputerami. Poczekaj na koniec którejś albo ją anuluj.
        [many] Masz już { $max } partii między komputerami. Poczekaj na koniec którejś albo ją anuluj.
       *[other] Masz już { $max } partii między komputerami. Poczekaj na koniec którejś albo ją anuluj.
    }
problem-too_many_invitations =
    { $max ->
        [one] Ten gracz ma już od ciebie { $max } zaproszenie bez odpowiedzi. Poczekaj albo któreś anuluj.
        [few] Ten gracz ma już od ciebie { $max } zaproszenia bez odpowiedzi. Poczekaj albo któreś anuluj.
        [many] Ten gracz ma już od ciebie { $max } zaproszeń bez odpowiedzi. Poczekaj albo któreś anuluj.
       *[other] Ten gracz ma już od ciebie { $max } zaproszeń bez odpowiedzi. Poczekaj albo któreś anuluj.
    }
problem-invitations_full = Ten gracz ma za dużo zaproszeń. Wyślij link.

problem-unknown_match = Nie ma tu tej partii. Sprawdź link.
problem-unknown_code = Ten kod nigdzie teraz nie prowadzi. Sprawdź wszystkie pięć liter.
problem-match_full = Ktoś inny zajął ostatnie miejsce. Możesz oglądać.
problem-seat_taken = To miejsce nie jest już wolne.
problem-invalid_seat = Tego miejsca już nie ma. Wybierz inne.
problem-locked = Prowadzący zablokował pokój.
problem-removed = Prowadzący usunął cię z gry.
problem-not_invited = Nie masz zaproszenia do tej partii.
problem-no_seat = Tę partię tylko oglądasz.
problem-not_your_seat = To miejsce należy do kogoś innego.
problem-last_in_seat = Na twoim miejscu nikt by nie został. Zamiast tego poddaj się.
problem-players_only = To mogą zrobić tylko grający.
problem-joined_late = Nie grasz od początku, więc o tym decyduje reszta drużyny.

problem-not_started = Partia jeszcze się nie zaczęła.
problem-started = Partia już się zaczęła.
problem-not_your_turn = To nie twoja kolej.
problem-team_mates_turn = Teraz gra ktoś inny z twojej drużyny.
problem-held = Gra jest wstrzymana. Poczekaj na prowadzącego.
problem-stale_version = W partii właśnie coś się zmieniło. Spójrz jeszcze raz.
problem-no_timer = Żaden zegar nie odlicza czasu.
problem-too_many_steps = Ta partia trwa tak długo, że można już tylko wykonywać ruchy.
problem-match_over = Partia się skończyła.
problem-match_over-cancelled = Partia została anulowana.
problem-not_over = Partia jeszcze się nie skończyła.
problem-rated = W partii rankingowej nie można cofać ruchów.
problem-not_a_board_game = W tej grze nie można cofać ruchów.
problem-nothing_to_take_back = Nie masz ruchu do cofnięcia.
problem-offer_declined = Nie ma zgody. Możesz zapytać znów po następnym ruchu.
problem-no_hints = Podpowiedzi działają tylko w twoich partiach z komputerem.
problem-nothing_to_hint = Komputer by tu poczekał.
problem-unknown_position = Komputer nie sprawdzał tej pozycji.
problem-position_in_play = To pozycja z trwającej partii rankingowej lub turniejowej, więc komputer nie może jeszcze pomóc.
problem-no_such_export = Tej gry nie da się pobrać w takim formacie.
problem-review_pending = Komputer wciąż przegląda partię. Spróbuj za chwilę.
problem-withdrawn = Rewanż został odwołany.
problem-player_gone = Ktoś z graczy tej partii odszedł na dobre.
problem-pack_deleted = Te zagadki pochodzą z usuniętego zestawu. Zacznij nową partię z innymi zagadkami.
problem-private_pack = Zagadki są z czyjegoś prywatnego zestawu, więc tylko ta osoba może zaproponować rewanż.

problem-cell_taken = To pole jest zajęte.
problem-column_full = Ta kolumna jest pełna.
problem-off_board = To poza planszą.
problem-wrong_board = Graj na podświetlonej małej planszy.
problem-board_closed = Ta mała plansza jest już rozegrana.

problem-wrong_phase-waiting = Partia jeszcze się nie zaczęła.
problem-wrong_phase-choosing = Teraz nie można. Spółgłoskę podaje się po zakręceniu kołem.
problem-wrong_phase-calling = Koło się zatrzymało. Najpierw podaj spółgłoskę.
problem-wrong_phase-giving_up = Najpierw wszyscy muszą zdecydować, czy odpuścić tę zagadkę.
problem-wrong_phase-toss_up = To szybka runda. Najpierw się zgłoś.
problem-wrong_phase-buzzed = Ktoś się zgłosił i odpowiada pierwszy.
problem-wrong_phase-final_letter = Najpierw podaj literę.
problem-wrong_phase-final_solve = Teraz zgaduj albo pasuj.
problem-wrong_phase-bonus_choosing = Najpierw trzeba wybrać litery do finału.
problem-wrong_phase-bonus_solving = Teraz czas odgadnąć hasło finałowe.
problem-wrong_phase-round_over = Ta runda się skończyła.
problem-wrong_phase-over = Partia się skończyła.
problem-not_your_turn-buzzed = Twoja drużyna już się zgłosiła.
problem-already_out = To miejsce jest już poza grą.
problem-already_offered = Inni chcą grać dalej. Możesz zapytać znów w następnej kolejce.
problem-no_consonants_left = Nie ma już spółgłosek, więc nie ma po co kręcić.
problem-no_vowels_left = Nie ma już samogłosek do kupienia.
problem-no_vowels_sold = W tym języku nie kupuje się samogłosek.
problem-cannot_pay = Samogłoska kosztuje { $price }, a ty masz w tej rundzie mniej.
problem-not_a_letter = Tej litery nie ma w alfabecie tej zagadki.
problem-not_a_consonant = { $letter } to samogłoska. Po zakręceniu podaj spółgłoskę.
problem-not_a_consonant-bonus = Samogłoskę już masz. Wybierz spółgłoskę.
problem-not_a_vowel = { $letter } to spółgłoska. Zakręć kołem, aby ją podać.
problem-not_a_vowel-bonus = Spółgłoski już masz. Wybierz samogłoskę.
problem-already_given = Literę { $letter } już masz. Wybierz inną.
problem-empty_solve = Najpierw wpisz odpowiedź.
problem-solve_too_long = Żadne hasło nie jest aż tak długie.

problem-host_only = To może zrobić tylko prowadzący.
problem-first_host_only = Tylko pierwszy prowadzący może usuwać innych prowadzących.
problem-first_host = Pierwszego prowadzącego nie można usunąć.
problem-malformed_action-blank_name = Najpierw wpisz imię lub nazwę.
problem-malformed_action-long_name = Imię lub nazwa może mieć do { $max } znaków.
problem-malformed_action-control_in_name = W tej nazwie jest ukryty znak. Wpisz ją ponownie.
problem-malformed_action-score = Wynik to liczba całkowita od 0 do { $max }.
problem-needs_player_or_seat = Wybierz, czyją nazwę zmienić.
problem-cannot_rename = Nazwy tego miejsca nie można zmienić.
problem-not_seated = Tego gracza nie ma już w partii.
problem-invalid_seat_kind = Nie można dodać takiego miejsca.
problem-seat_count-fixed =
    { $needed ->
        [one] To gra dla dokładnie { $needed } gracza lub drużyny.
        [few] To gra dla dokładnie { $needed } graczy lub drużyn.
        [many] To gra dla dokładnie { $needed } graczy lub drużyn.
       *[other] To gra dla dokładnie { $needed } graczy lub drużyn.
    }
problem-seat_count-limit = W tej grze musi być od { $min } do { $max } graczy lub drużyn.
problem-no_such_seat = To miejsce jest poza grą.
problem-nothing_to_undo = Nie ma czego cofać.
problem-no_spare = Nie ma już zapasowych zagadek.
problem-no_points = Na tym kole nie ma pól z punktami.
problem-no_round_in_play = Nie trwa żadna runda, więc można zmienić tylko bank.

problem-unknown_pack = Nie ma tu tego zestawu. Może został usunięty.
problem-not_shared = Ten zestaw nie jest już udostępniany.
problem-pack_changed = Ten zestaw właśnie zmieniono gdzie indziej. Spróbuj ponownie.
problem-quota = Nie ma miejsca na więcej twoich zagadek. Najpierw usuń jakiś zestaw.
problem-invalid_pack-name = Nazwa zestawu musi mieć od { $min } do { $max } znaków.
problem-invalid_pack-size = Zestaw może mieć od { $min } do { $max } zagadek.
problem-invalid_pack-next = Ostatnia zagadka ma numer { $max }. Zacznij od niej lub od wcześniejszej.
problem-unknown_language = Zagadki w tym języku jeszcze nie działają.
problem-invalid_puzzle-no_letters = Zagadka { $number } nie ma liter z języka zestawu.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] Hasło zagadki { $number } zajmuje ponad { $max } kafelek.
        [few] Hasło zagadki { $number } zajmuje ponad { $max } kafelki.
        [many] Hasło zagadki { $number } zajmuje ponad { $max } kafelków.
       *[other] Hasło zagadki { $number } zajmuje ponad { $max } kafelków.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] Kategoria zagadki { $number } ma ponad { $max } znak.
        [few] Kategoria zagadki { $number } ma ponad { $max } znaki.
        [many] Kategoria zagadki { $number } ma ponad { $max } znaków.
       *[other] Kategoria zagadki { $number } ma ponad { $max } znaków.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] Wskazówka do zagadki { $number } ma ponad { $max } znak.
        [few] Wskazówka do zagadki { $number } ma ponad { $max } znaki.
        [many] Wskazówka do zagadki { $number } ma ponad { $max } znaków.
       *[other] Wskazówka do zagadki { $number } ma ponad { $max } znaków.
    }
problem-invalid_puzzle-control = W zagadce { $number } jest ukryty znak. Wpisz ją ponownie.
problem-unplayable-no_letters = Hasło nie ma liter z języka zestawu.
problem-unplayable-long_answer = Hasło jest za długie. Tablica mieści do { $max } kafelków.
problem-unplayable-long_category = Kategoria może mieć do { $max } znaków.
problem-unplayable-long_clue = Wskazówka może mieć do { $max } znaków.
problem-unplayable-control = W tekście jest ukryty znak. Wpisz wszystko ponownie.

problem-file_too_large = Ten plik jest za duży. Podziel go na części.
problem-file_too_large-puzzles = Zestaw mieści do { $max } zagadek. Podziel listę na części.
problem-file_too_large-cells = W tym pliku jest za dużo treści. Skopiuj i wklej same zagadki.
problem-file_too_large-depth = Ten plik nie wygląda na listę zagadek.
problem-unsupported_file = Takiego pliku nie da się odczytać. Użyj arkusza, dokumentu Word lub pliku tekstowego albo wklej listę.
problem-unsupported_file-pdf = Pliku PDF nie da się odczytać. Skopiuj z niego listę i wklej ją tutaj.
problem-unsupported_file-word = To dokument Word starego typu. Zapisz go jako docx albo skopiuj listę i wklej ją tutaj.
problem-unsupported_file-markup = Strony internetowej ani rysunku nie da się odczytać. Skopiuj listę i wklej ją tutaj.
problem-unsupported_file-program = W tym programie nie ma listy słów. Wklej samą listę.
problem-unsupported_file-picture = Obrazka nie da się odczytać. Użyj arkusza lub pliku tekstowego albo wpisz listę.
problem-damaged_file-workbook = Ten plik jest uszkodzony lub chroniony hasłem. Zapisz go ponownie bez ochrony albo wklej listę.
problem-damaged_file-json = Ten plik jest uszkodzony lub niepełny. Spróbuj wkleić samą listę.
problem-unplayable_script =
    { $script ->
        [Chinese] Hasła są zapisane pismem chińskim, którego w Parlour nie da się odgadywać po literze.
        [Japanese] Hasła są zapisane pismem japońskim, którego w Parlour nie da się odgadywać po literze.
        [Korean] Hasła są zapisane pismem koreańskim, którego w Parlour nie da się odgadywać po literze.
        [Thai] Hasła są zapisane pismem tajskim, którego w Parlour nie da się odgadywać po literze.
        [Devanagari] Hasła są zapisane pismem dewanagari, którego w Parlour nie da się odgadywać po literze.
       *[other] Hasła są zapisane pismem, którego w Parlour nie da się odgadywać po literze.
    }
problem-damaged_file-syntax = W tym pliku jest błąd w okolicy linijki { $line }. Popraw go albo wklej samą listę.
problem-invalid_hint = Z tym ustawieniem nie da się odczytać pliku. Wybierz inne.
problem-invalid_hint-column = W pliku nie ma takiej kolumny. Wybierz inną.

problem-already_called = Litera { $letter } już była. To nic nie kosztuje.
problem-wrong_phase-puzzle_open = Najpierw rozwiąż tę zagadkę albo spasuj.
problem-wrong_phase-puzzle_over = Ta zagadka jest już zakończona.
problem-no_opponent = Nie ma z kim zremisować.

problem-unknown_quiz = Tego quizu już nie ma. Został usunięty albo wygasł.
problem-part_of_quiz = W quizie nie można tego zrobić.
problem-socket_only_sends = Nie udało się. Odśwież stronę i spróbuj ponownie.
problem-invalid_quiz-name = Nadaj quizowi nazwę o długości do { $max } znaków.
problem-invalid_quiz-source = Wybierz zestaw albo wklej listę.
problem-invalid_quiz-size = Quiz może mieć do { $max } zagadek. Wybierz, ile chcesz zadać.
problem-invalid_quiz-range = Podaj liczbę od { $min } do { $max }.
problem-invalid_quiz-language = Ten zestaw jest w innym języku.
problem-invalid_quiz-own_pace = To działa tylko w quizie rozwiązywanym we własnym tempie.
problem-invalid_quiz-host_pace = To działa tylko w quizie na żywo.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Wybierz termin w ciągu { $days } dnia.
        [few] Wybierz termin w ciągu { $days } dni.
        [many] Wybierz termin w ciągu { $days } dni.
       *[other] Wybierz termin w ciągu { $days } dni.
    }
problem-invalid_quiz-long_list = Na liście może być do { $max } osób.
problem-invalid_quiz-listed_twice = { $name } jest na liście dwa razy. Rozróżnij te osoby, na przykład inicjałem.
problem-empty_pack = Nie ma czego zadać. Quiz musi mieć co najmniej jedną zagadkę.
problem-past_closing_time = Ten termin już minął. Wybierz późniejszy.
problem-too_many_quizzes =
    { $max ->
        [one] Masz już { $max } quiz. Najpierw któryś usuń.
        [few] Masz już { $max } quizy. Najpierw któryś usuń.
        [many] Masz już { $max } quizów. Najpierw któryś usuń.
       *[other] Masz już { $max } quizów. Najpierw któryś usuń.
    }
problem-quiz_closed = Ten quiz jest zamknięty.
problem-quiz_full = W tym quizie nie ma już miejsc. Limit osób: { $max }.
problem-name_taken-quiz = Ktoś w tym quizie już nazywa się { $name }. Jeśli to ty, poproś prowadzącego o kod.
problem-name_not_listed = Na liście tego quizu nie ma imienia „{ $name }”. Wybierz z niej swoje.
problem-wrong_move_code = Ten kod nie działa. Sprawdź go albo poproś prowadzącego o nowy.
problem-already_in_quiz = To urządzenie jest już w quizie jako { $name }. Zapytaj prowadzącego.
problem-no_daily = W tym języku nie ma zagadki dnia. Wybierz inny.
problem-unknown_participant = Tej osoby nie ma już w quizie.
problem-no_attempt = { $name } nie ma rozpoczętego podejścia.
problem-has_attempt = { $name } ma już rozpoczęte podejście. Najpierw je usuń.
problem-no_list = Ten quiz nie ma listy klasy, więc każdy wpisuje swoje imię.
problem-not_started-quiz = Quiz jeszcze się nie zaczął.
problem-early_practice = Poćwiczysz po ukończeniu quizu.
problem-nothing_to_practise = Wszystko odgadnięte, więc nie ma czego ćwiczyć.

problem-unknown_tournament = Nie ma takiego turnieju.
problem-part_of_tournament = W turnieju nie można tego zrobić.
problem-invalid_tournament-name = Nadaj turniejowi nazwę o długości do { $max } znaków.
problem-invalid_tournament-game = Wybierz grę planszową dla dwóch osób.
problem-invalid_tournament-range = Podaj liczbę od { $min } do { $max }.
problem-invalid_tournament-rounds = Liczbę rund wybiera się tylko w systemie szwajcarskim.
problem-invalid_tournament-openings = Na tej planszy nie ma wyrównanych otwarć. Wyłącz losowe otwarcia.
problem-too_many_tournaments =
    { $max ->
        [one] Prowadzisz już { $max } turniej. Najpierw któryś zakończ.
        [few] Prowadzisz już { $max } turnieje. Najpierw któryś zakończ.
        [many] Prowadzisz już { $max } turniejów. Najpierw któryś zakończ.
       *[other] Prowadzisz już { $max } turniejów. Najpierw któryś zakończ.
    }
problem-tournament_over = Ten turniej się skończył.
problem-tournament_full = W tym turnieju nie ma już miejsc. Limit graczy: { $max }.
problem-too_many_waiting = Zbyt wiele osób czeka na dołączenie. Zapytaj prowadzącego.
problem-bracket_closed = W drabince nie ma już miejsca dla spóźnionych.
problem-removed-tournament = Prowadzący wycofał cię z tego turnieju.
problem-not_entered = Nie bierzesz udziału w tym turnieju.
problem-unknown_entrant = Tego gracza nie ma już w turnieju.
problem-name_taken-tournament = Ktoś w tym turnieju już nazywa się { $name }.
problem-entrant_out = { $name } teraz nie gra.
problem-too_few_entrants = Potrzeba co najmniej { $min } graczy.
problem-not_started-tournament = Turniej jeszcze się nie zaczął.
problem-started-tournament = Turniej już się zaczął.
problem-tournament_paused = Turniej jest wstrzymany.
problem-round_unfinished = Runda { $round } jeszcze trwa.
problem-too_many_sit_out = Zbyt wiele osób opuszcza rundę, by dało się ułożyć pary. Przywróć kogoś do gry.
problem-no_sitting_out = W systemie pucharowym nie można opuścić rundy.
problem-unknown_board = Dla tego stolika nie można wpisać wyniku.
problem-nothing_to_forfeit = { $name } nie gra teraz żadnej partii.
problem-invalid_points = Suma punktów musi wynosić { $total }, w całościach i połówkach.
problem-forfeit_with_points = Kto się nie stawił, nie dostaje punktów.
problem-needs_winner = Gra poszła dalej, więc ta para musi mieć zwycięzcę.
problem-bracket_moved_on = { $name } ma już wynik w późniejszej rundzie, więc zwycięzcy nie można zmienić.
problem-too_many_corrections =
    { $max ->
        [one] Wynik można poprawić najwyżej { $max } raz.
        [few] Wynik można poprawić najwyżej { $max } razy.
        [many] Wynik można poprawić najwyżej { $max } razy.
       *[other] Wynik można poprawić najwyżej { $max } razy.
    }
