warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Niektórych znaków nie da się odczytać w kodowaniu { $encoding }.
warning-guessed_encoding = Przypuszczalne kodowanie: { $encoding }. Sprawdź litery z ogonkami i kreskami.
warning-mixed_encoding = Kodowanie jest mieszane: UTF-8, a w pozostałych linijkach przypuszczalnie { $encoding }.
warning-restored_letters = Plik był zapisany w złym kodowaniu. Litery zostały naprawione.
warning-guessed_language = Przypuszczalny język: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Przypuszczalny separator: tabulator.
        [dash] Przypuszczalny separator: myślnik.
        [brackets] Przypuszczalny separator: nawiasy.
        [spaces] Przypuszczalny separator: kilka spacji.
        [space] Przypuszczalny separator: spacja.
       *[other] Przypuszczalny separator: „{ $separator }”.
    }
warning-guessed_column-answer = Hasła są przypuszczalnie w kolumnie { $number } ({ $sample }).
warning-guessed_column-category = Kategorie są przypuszczalnie w kolumnie { $number } ({ $sample }).
warning-guessed_column-clue = Wskazówki są przypuszczalnie w kolumnie { $number } ({ $sample }).
warning-unused_column = Pominięto kolumnę { $number } ({ $sample }).
warning-far_columns = Pominięto wszystko za kolumną { $max }.
warning-unfit_choice = Jedno z twoich ustawień nie pasuje do tej listy i zostało pominięte.
warning-guessed_header = Wiersz { $row } ({ $text }) uznano za nagłówek tabeli.
warning-extra_cells = Wiersz { $row } ma więcej komórek niż pozostałe. Sprawdź tę zagadkę.
warning-category_twice = W wierszu { $row } kategoria występuje dwa razy. Sprawdź tę zagadkę.
warning-filled_down = Wiersz bez kategorii dostaje ją z wiersza powyżej.
warning-unlike_rows =
    { $count ->
        [one] Pominięto { $count } wiersz niepodobny do reszty pliku.
        [few] Pominięto { $count } wiersze niepodobne do reszty pliku.
        [many] Pominięto { $count } wierszy niepodobnych do reszty pliku.
       *[other] Pominięto { $count } wierszy niepodobnych do reszty pliku.
    }
warning-hidden_rows =
    { $count ->
        [one] Pominięto { $count } ukryty wiersz arkusza „{ $sheet }”: { $names }
        [few] Pominięto { $count } ukryte wiersze arkusza „{ $sheet }”: { $names }
        [many] Pominięto { $count } ukrytych wierszy arkusza „{ $sheet }”: { $names }
       *[other] Pominięto { $count } ukrytych wierszy arkusza „{ $sheet }”: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] Pominięto { $count } ukrytą kolumnę arkusza „{ $sheet }”: { $names }
        [few] Pominięto { $count } ukryte kolumny arkusza „{ $sheet }”: { $names }
        [many] Pominięto { $count } ukrytych kolumn arkusza „{ $sheet }”: { $names }
       *[other] Pominięto { $count } ukrytych kolumn arkusza „{ $sheet }”: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] Pominięto { $count } ukryty arkusz: { $names }
        [few] Pominięto { $count } ukryte arkusze: { $names }
        [many] Pominięto { $count } ukrytych arkuszy: { $names }
       *[other] Pominięto { $count } ukrytych arkuszy: { $names }
    }
warning-all_sheets_hidden = Wszystkie arkusze z treścią są ukryte. Odkryj któryś, aby go wczytać.
warning-unread_key = Klucza „{ $key }” nie wczytano jako zagadek.
warning-unread_variable = Zmiennej „{ $key }” ze skryptu nie wczytano jako zagadek.
warning-parallel_lists = Listy tej samej długości odczytano jako kolumny jednej tabeli.
warning-columns_as_lists = Każdą kolumnę odczytano jako listę haseł z kategorią na górze.
warning-rows_as_lists = Każdy wiersz odczytano jako listę haseł z kategorią na początku.
warning-every_cell = Każdą komórkę odczytano jako hasło.
warning-side_by_side =
    { $count ->
        [one] Odczytano osobne tabele, po { $count } kolumnie w każdej.
        [few] Odczytano osobne tabele, po { $count } kolumny w każdej.
        [many] Odczytano osobne tabele, po { $count } kolumn w każdej.
       *[other] Odczytano osobne tabele, po { $count } kolumn w każdej.
    }
warning-stanzas =
    { $count ->
        [one] Na jedną zagadkę przyjęto { $count } linijkę.
        [few] Na jedną zagadkę przyjęto { $count } linijki.
        [many] Na jedną zagadkę przyjęto { $count } linijek.
       *[other] Na jedną zagadkę przyjęto { $count } linijek.
    }
warning-blocks = Tekst między dwiema pustymi linijkami odczytano jako jedną zagadkę.
warning-headings_as_answers = Każdy nagłówek odczytano jako hasło, a tekst pod nim jako wskazówkę.
warning-riddles = Każdy blok tekstu odczytano jako hasło ze wskazówką.
warning-questions = Każde pytanie odczytano razem z linijkami pod nim.
warning-numbered_answers = Każde pytanie połączono z odpowiedzią o tym samym numerze.
warning-html = Komórki odczytano jako HTML i pominięto znaczniki.
warning-word_notes = Pominięto części mowy i wymowę podane po słowie, np. (n.).
warning-more = Ostrzeżeń jest więcej, niż mieści ta lista.

skip-no_answer = hasło jest puste: brak liter
skip-no_letters = hasło nie ma liter z alfabetu tego języka
skip-long_answer =
    { $max ->
        [one] hasło jest za długie: ponad { $max } kafelek
        [few] hasło jest za długie: ponad { $max } kafelki
        [many] hasło jest za długie: ponad { $max } kafelków
       *[other] hasło jest za długie: ponad { $max } kafelków
    }
skip-long_category =
    { $max ->
        [one] kategoria jest za długa: ponad { $max } znak
        [few] kategoria jest za długa: ponad { $max } znaki
        [many] kategoria jest za długa: ponad { $max } znaków
       *[other] kategoria jest za długa: ponad { $max } znaków
    }
skip-long_clue =
    { $max ->
        [one] wskazówka jest za długa: ponad { $max } znak
        [few] wskazówka jest za długa: ponad { $max } znaki
        [many] wskazówka jest za długa: ponad { $max } znaków
       *[other] wskazówka jest za długa: ponad { $max } znaków
    }
skip-control = zawiera znak sterujący
skip-garbled = zniekształcona litera: spróbuj innego kodowania
skip-repeat = powtórzenie wiersza { $row }
skip-repeat_of_sheet = powtórzenie wiersza { $row } z arkusza „{ $sheet }”
skip-title = tytuł nad listą
skip-title_above_header = tytuł nad nagłówkiem tabeli
skip-header_again = powtórzony nagłówek tabeli
skip-heading = nagłówek
skip-category_heading = nagłówek odczytany jako kategoria wierszy poniżej
skip-index_letter = nagłówek z literą
skip-empty_category = kategoria bez haseł
skip-no_heading = bez nagłówka
skip-unplayable_heading = pod nagłówkiem, który nie jest hasłem
skip-no_riddle = linijka bez zagadki
skip-divider = linia oddzielająca
skip-comment = komentarz
skip-remark = uwaga między punktami listy
skip-blank_to_fill = miejsce do uzupełnienia
skip-around_table = tekst wokół tabeli
skip-notes_sheet = w arkuszu z notatkami
skip-unlike = nie przypomina pozostałych zagadek w pliku
