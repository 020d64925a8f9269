packs-title = Twoje zagadki
packs-lead = Zamień słówka z tego tygodnia w Koło zagadek albo w quiz.
packs-for_quiz-title = Lista do twojego quizu
packs-for_quiz-lead = Wystarczą same słowa albo słowa ze znaczeniami. Lista zapisze się jako zestaw.
packs-for_quiz-back = Wróć do quizów
packs-mine = Moje zestawy
packs-server = Na tym serwerze
packs-empty = Nie masz jeszcze zestawów. Dodaj listę, a znajdziesz ją tutaj.
packs-size =
    { $count ->
        [1] Jedna zagadka
        [few] { $count } zagadki
        [many] { $count } zagadek
       *[other] { $count } zagadek
    }
packs-shown = użyto: { $count }
packs-shared = Udostępniony
packs-play = Graj
packs-play-named = Graj: { $name }
packs-quiz = Utwórz quiz
packs-quiz-named = Utwórz quiz z zestawu „{ $name }”

source-drop = Upuść tu plik
source-sample = TW_JE SŁ_WA!
source-formats = Excel, Word, OpenDocument, CSV, tekst, JSON, YAML, XML, skrypt albo eksport z Anki, Quizlet lub Kahoot, do { $mebibytes } MiB.
source-choose = Wybierz plik
source-paste = Albo wklej lub wpisz listę
source-example =
    Zwierzęta:
    Niedźwiedź polarny
    Bocian biały

    Jedzenie:
    Pierogi z jagodami
source-read = Wczytaj listę
source-reading = Wczytuję…
source-pasted = Moje zagadki

preview-title = Sprawdź zagadki
preview-found =
    { $count ->
        [1] Znaleziono jedną zagadkę.
        [few] Znaleziono { $count } zagadki.
        [many] Znaleziono { $count } zagadek.
       *[other] Znaleziono { $count } zagadek.
    }
preview-skipped =
    { $count ->
        [1] Pominięto jeden wiersz.
        [few] Pominięto { $count } wiersze.
        [many] Pominięto { $count } wierszy.
       *[other] Pominięto { $count } wierszy.
    }
preview-none_skipped = Niczego nie pominięto.
preview-warnings = Warto sprawdzić
preview-save = Zapisz zestaw
preview-save-for_quiz = Użyj w quizie
preview-other = Użyj innej listy
preview-other-ask = Porzucić tę listę? Twoje poprawki przepadną.
preview-unsure = To nie bardzo wygląda na listę zagadek. Sprawdź tablice, a jeśli coś się nie zgadza, zmień sposób odczytu.

question-title = Która wersja jest dobra?
question-lead =
    { $count ->
        [1] Tylko ten sposób odczytu daje zagadki. Możesz go później zmienić.
        [few] Tę listę można odczytać na { $count } sposoby. Później możesz zmienić zdanie.
        [many] Tę listę można odczytać na { $count } sposobów. Później możesz zmienić zdanie.
       *[other] Tę listę można odczytać na { $count } sposobów. Później możesz zmienić zdanie.
    }
question-neither = Żadna z nich
readings-title = Sposoby odczytu listy
readings-use = Wybierz
readings-used = Wybrano
readings-use-named = Wybierz: { $summary }. { $sample }
readings-used-named = Wybrano: { $summary }. { $sample }
readings-answer = Pierwsze hasło: { $text }
readings-category = Kategoria: { $text }
readings-clue = Wskazówka: { $text }
readings-in_language =
    { $count ->
        [1] Jedna zagadka, język: { $language }
        [few] { $count } zagadki, język: { $language }
        [many] { $count } zagadek, język: { $language }
       *[other] { $count } zagadek, język: { $language }
    }
language-both = { $name } ({ $own })

reading-title = Coś nie tak? Zmień sposób odczytu
reading-answer = Kolumna haseł
reading-category = Kolumna kategorii
reading-clue = Kolumna wskazówek
reading-none = Brak
reading-column = { $number }: { $text }
reading-header = Nagłówek
reading-header-true = Z nagłówkiem
reading-header-false = Bez nagłówka
reading-encoding = Kodowanie
reading-separator = Separator
reading-automatic = Wykryj
reading-reset = Wykryj wszystko od nowa
reading-layout = Zagadka to
layout-rows = Linijka lub wiersz
layout-lines-2 = Dwie linijki
layout-lines-3 = Trzy linijki
layout-blocks = Blok tekstu
layout-headings = Nagłówek z tekstem
layout-columns = Komórka pod kategorią
layout-lists = Komórka za kategorią
layout-cells = Każda komórka
separator-comma = Przecinek
separator-semicolon = Średnik
separator-tab = Tabulator
separator-pipe = Kreska |
separator-other = Albo inny separator
separator-none = Brak: linijka to hasło
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Zachodnie (1252)
encoding-windows-1250 = Środkowoeuropejskie (1250)
encoding-windows-1251 = Cyrylica (1251)
encoding-windows-1253 = Greckie (1253)
encoding-windows-1254 = Tureckie (1254)
encoding-windows-1255 = Hebrajskie (1255)
encoding-windows-1256 = Arabskie (1256)
encoding-windows-1257 = Bałtyckie (1257)
encoding-windows-1258 = Wietnamskie (1258)
encoding-macintosh = Zachodnie (Mac)
encoding-iso-8859-2 = Środkowoeuropejskie (ISO)
encoding-iso-8859-7 = Greckie (ISO)
encoding-koi8-r = Rosyjskie (KOI8-R)
encoding-koi8-u = Ukraińskie (KOI8-U)
encoding-ibm866 = Cyrylica (DOS)

skipped-title = Pominięte wiersze
skipped-row = Wiersz { $row }
skipped-sheet_row = { $sheet }, wiersz { $row }
skipped-correct = Popraw
skipped-correct-named = Popraw: { $place }
skipped-layout-title = Nagłówki i puste wiersze
skipped-layout =
    { $count ->
        [1] Pominięto jeden nagłówek lub pusty wiersz
        [few] Pominięto { $count } nagłówki lub puste wiersze
        [many] Pominięto { $count } nagłówków lub pustych wierszy
       *[other] Pominięto { $count } nagłówków lub pustych wierszy
    }
skipped-use = Dodaj
skipped-use-named = Dodaj jako zagadkę: { $place }
skipped-added = Dodano

pager-range = { $first }–{ $last } z { $count }
pager-previous = Poprzednia strona
pager-next = Następna strona
pager-onward = Pokaż następne
pager-page = Strona
pager-label = Strony: { $list }

puzzles-title = Zagadki
puzzles-find = Znajdź zagadkę
puzzles-add = Dodaj zagadkę
puzzles-empty = Nie ma tu zagadek. Dodaj pierwszą.
puzzles-not_found = W żadnej zagadce nie ma tych słów.
puzzles-edit = Edytuj zagadkę { $number }
puzzles-earlier = Przesuń zagadkę { $number } wcześniej
puzzles-later = Przesuń zagadkę { $number } dalej
puzzles-remove = Usuń zagadkę { $number }
puzzles-placed = Hasło „{ $answer }” ma numer { $number }.
puzzles-removed = Usunięto hasło „{ $answer }”.
puzzles-undo = Cofnij
puzzle-answer = Hasło
puzzle-category = Kategoria
puzzle-clue = Wskazówka (opcjonalnie)
puzzle-number = Miejsce w zestawie
puzzle-done = Gotowe

pack-name = Nazwa zestawu
pack-language = Język
pack-order = Kolejność
pack-order-false = Po kolei
pack-order-true = Losowo
pack-next = Następna partia od numeru
pack-all = Moje zestawy
pack-alone = Graj solo
pack-export = Pobierz CSV
pack-share = Udostępnij
pack-delete = Usuń
pack-delete-ask = Usunąć zestaw „{ $name }”? Tego nie da się cofnąć.
pack-keep = Zostaw
pack-missing = Nie ma tu tego zestawu
pack-missing-text = Został usunięty albo należy do kogoś innego. Jeśli jest twój, zaloguj się lub otwórz swój link ratunkowy.

unsaved-note = Masz niezapisane zmiany.
unsaved-save = Zapisz zmiany
unsaved-saved = Zapisano.
unsaved-first = Najpierw zapisać zmiany?
unsaved-discard = Odrzuć
unsaved-discard-ask = Odrzucić zmiany?
unsaved-stay = Edytuj dalej
unsaved-merged = Zapisano, razem ze zmianami wprowadzonymi gdzie indziej.
unsaved-gone = Nie masz już tego zestawu. Zapisać twoją wersję jako nowy?
unsaved-anew = Zapisz jako nowy
unsaved-saved_anew = Zapisano jako nowy zestaw.

sharing-title = Udostępnij zestaw
sharing-lead = Każdy, kto ma link, może wziąć kopię, razem z rozwiązaniami. Nie zmieni twojego zestawu.
sharing-homework = Ten link pokazuje rozwiązania, więc nie jest dla uczniów.
sharing-homework-quiz = Aby zadać pracę domową, utwórz quiz.
sharing-start = Utwórz link
sharing-link = Link do zestawu
sharing-stop = Wyłącz link
sharing-stopped = Link już nie działa. Wzięte kopie zostają u swoich właścicieli.
shared-lead =
    { $count ->
        [1] Jedna zagadka do Koła zagadek, język: { $language }. Kopia będzie twoja: graj i zmieniaj, co chcesz.
        [few] { $count } zagadki do Koła zagadek, język: { $language }. Kopia będzie twoja: graj i zmieniaj, co chcesz.
        [many] { $count } zagadek do Koła zagadek, język: { $language }. Kopia będzie twoja: graj i zmieniaj, co chcesz.
       *[other] { $count } zagadek do Koła zagadek, język: { $language }. Kopia będzie twoja: graj i zmieniaj, co chcesz.
    }
shared-copy = Weź kopię
shared-missing = Ten link już nie działa
shared-missing-text = Może link jest ucięty albo zestaw nie jest już udostępniany.
