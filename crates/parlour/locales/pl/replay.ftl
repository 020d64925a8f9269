replay-moves = Ruchy
replay-start = Początek
replay-first = Pierwszy ruch
replay-back = Wstecz
replay-forward = Naprzód
replay-last = Ostatni ruch
replay-play = Odtwórz ruchy
replay-pause = Pauza

replay-title = Powtórka: { $game }
replay-match = Wróć do partii
replay-opening = Otwarcie
replay-tournament = Wróć do turnieju
replay-cross_table = Tabela krzyżowa
replay-download-sgf = Pobierz jako SGF
replay-download-txt = Pobierz zapis kolumn

replay-review-waiting = Szukam błędów…
replay-review-flawless = Nikt nie popełnił błędu.
replay-review-none = Nie udało się wykazać żadnego błędu.
replay-review-some =
    { $count ->
        [1] Wykazano jeden błąd.
        [few] Wykazano { $count } błędy.
        [many] Wykazano { $count } błędów.
       *[other] Wykazano { $count } błędów.
    }
replay-review-doubts =
    { $count ->
        [1] Komputer ma wątpliwości co do jednego ruchu.
       *[other] Komputer ma wątpliwości co do { $count } ruchów.
    }
replay-review-slips =
    { $count ->
        [1] Jedno potknięcie przyspieszyło przegraną.
        [few] { $count } potknięcia przyspieszyły przegraną.
        [many] { $count } potknięć przyspieszyło przegraną.
       *[other] { $count } potknięć przyspieszyło przegraną.
    }
replay-review-failed = Komputer nie mógł poszukać błędów.
replay-mistake = Następny błąd
replay-turning_point = Punkt zwrotny

graph-label = Szanse w trakcie partii
graph-key = Im wyżej, tym większe szanse ma { $name }.
graph-at = Ruch { $number }. { $outlook }
graph-at-start = Początek. { $outlook }

lesson-proved = Pewne
lesson-opinion = Opinia
lesson-mistake = Błąd
lesson-doubt = Wątpliwy
lesson-slip = Potknięcie
lesson-threw-loss = Ten ruch ułatwił przeciwnikowi wygraną.
lesson-threw-win = Ten ruch zmarnował wygraną.
lesson-threw-draw = Ten ruch zmarnował remis.
lesson-threw-opinion = Zdaniem komputera to był błąd.
lesson-better-win = Lepszy ruch: { $cell }. Prowadzi do wygranej.
lesson-better-loss = Lepszy ruch: { $cell }. Pozwala bronić się dłużej.
lesson-better-draw = Lepszy ruch: { $cell }. Utrzymuje remis.
lesson-better-open = Wybór komputera: { $cell }.
lesson-show-better = Pokaż lepszy ruch
lesson-show-win = Pokaż drogę do wygranej
lesson-show-punishment = Pokaż, jak wygrywa { $name }
lesson-show-draw = Pokaż najlepszą grę
lesson-show-opinion = Pokaż, co może być dalej

outlook-waiting = Komputer jeszcze nie sprawdził tej pozycji.
outlook-taken_back = Ten ruch cofnięto, więc nie jest oceniany.
outlook-won = Wygrywa { $name }.
outlook-drawn = Skończyło się remisem.
outlook-win = { $name } może wygrać, cokolwiek zrobi { $other }.
outlook-draw = Przy najlepszej grze będzie remis.
outlook-ahead = Zdaniem komputera przewagę ma { $name }. Szanse: około { $percent } na 100.
outlook-even = Zdaniem komputera szanse są mniej więcej równe.

reason-missed_win = Przeoczona wygrana w jednym ruchu.
reason-missed_win-how = Był ruch, którym { $name } wygrywa od razu: { $cell }.
reason-missed_block = Ten ruch nie zablokował linii.
reason-missed_block-how = Groźba nie została zatrzymana i { $other } może teraz wygrać: { $cell }.
reason-gave_support = Ten ruch to schodek do wygrywającego pola.
reason-gave_support-how = { $other } może wrzucić swój krążek na ten i wygrać.
reason-allowed_win = To pozwala przeciwnikowi wygrać w jednym ruchu.
reason-allowed_win-how = { $other } może wygrać od razu: { $cell }.
reason-allowed_fork = To daje przeciwnikowi dwie drogi do wygranej.
reason-allowed_fork-how = { $other } może zagrać tak: { $cell }. Potem wygrywa na dwa sposoby: { $one } albo { $two }.
reason-allowed_fork-stacked = { $other } może zagrać tak: { $cell }. Wtedy { $name } musi blokować ({ $one }), a { $other } wygrywa ruchem o pole wyżej.
reason-missed_fork = Przeoczona szansa na dwie drogi do wygranej.
reason-missed_fork-how = Można było zagrać tak: { $cell }. Wtedy { $name } wygrywa na dwa sposoby: { $one } albo { $two }.
reason-missed_fork-stacked = Można było zagrać tak: { $cell }. Wtedy { $other } musi blokować ({ $one }), a { $name } wygrywa ruchem o pole wyżej.
reason-allowed_threats = Ten ruch prowadzi prosto w pułapkę.
reason-allowed_threats-how = { $other } może zacząć tak: { $cell }. { $name } musi ciągle blokować, aż { $other } zyska dwie drogi do wygranej.
reason-missed_threats = Przeoczona szansa na pułapkę.
reason-missed_threats-how = Można było zagrać tak: { $cell }. Wtedy { $other } musi ciągle blokować, aż { $name } zyska dwie drogi do wygranej.
reason-spoiled_threat = Ten ruch oddał wygrywające pole.
reason-spoiled_threat-how = Nad tym krążkiem jest pole, na którym { $name } może ułożyć linię. Ale teraz może je zająć { $other }.
reason-allowed_forced_win = To daje przeciwnikowi pewną wygraną.
reason-allowed_forced_win-how = { $other } może zacząć tak: { $cell }. Potem wygra, cokolwiek zrobi { $name }.
reason-missed_forced_win = Tu wymknęła się pewna wygrana.
reason-missed_forced_win-how = Można było zagrać tak: { $cell }. Wtedy { $name } może wygrać, cokolwiek zrobi { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] Przy najlepszej grze { $winner } zyskuje dwie drogi do wygranej i wygrywa w { $turns } ruchu.
        [few] Przy najlepszej grze { $winner } zyskuje dwie drogi do wygranej i wygrywa w { $turns } ruchach.
        [many] Przy najlepszej grze { $winner } zyskuje dwie drogi do wygranej i wygrywa w { $turns } ruchach.
       *[other] Przy najlepszej grze { $winner } zyskuje dwie drogi do wygranej i wygrywa w { $turns } ruchach.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] Przy najlepszej grze { $loser } zostaje bez bezpiecznych ruchów, a { $winner } wygrywa w { $turns } ruchu.
        [few] Przy najlepszej grze { $loser } zostaje bez bezpiecznych ruchów, a { $winner } wygrywa w { $turns } ruchach.
        [many] Przy najlepszej grze { $loser } zostaje bez bezpiecznych ruchów, a { $winner } wygrywa w { $turns } ruchach.
       *[other] Przy najlepszej grze { $loser } zostaje bez bezpiecznych ruchów, a { $winner } wygrywa w { $turns } ruchach.
    }

line-start = A gdyby tak…
line-better = A jeśli { $name } zagra inaczej: { $cell }?
line-first = A jeśli { $name } zagra tak: { $cell }?
line-next = Potem { $name }: { $cell }.
line-won = To daje wygraną.
line-drawn = To daje remis.
line-progress = Krok { $at } z { $count }. To ruchy komputera, a nie z tej partii.
line-leave = Wróć do prawdziwych ruchów

replay-branch = Graj dalej stąd
branch-start = Start
branch-before = Przed błędem
branch-before-opinion = Przed tym ruchem
branch-after = Po nim
branch-side = Twoja strona
branch-as = Graj jako { $name }
