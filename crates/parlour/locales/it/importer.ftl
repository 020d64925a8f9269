warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Alcuni caratteri non si leggono come { $encoding }.
warning-guessed_encoding = Codifica probabile: { $encoding }. Controlla le lettere accentate.
warning-mixed_encoding = La codifica è mista: UTF-8 e, per le altre righe, probabilmente { $encoding }.
warning-restored_letters = Il file era salvato con la codifica sbagliata. Le lettere sono state ripristinate.
warning-guessed_language = Lingua probabile: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Separatore probabile: una tabulazione.
        [dash] Separatore probabile: un trattino.
        [brackets] Separatore probabile: le parentesi.
        [spaces] Separatore probabile: più spazi.
        [space] Separatore probabile: uno spazio.
       *[other] Separatore probabile: «{ $separator }».
    }
warning-guessed_column-answer = Le risposte sembrano essere nella colonna { $number } ({ $sample }).
warning-guessed_column-category = Le categorie sembrano essere nella colonna { $number } ({ $sample }).
warning-guessed_column-clue = Gli indizi sembrano essere nella colonna { $number } ({ $sample }).
warning-unused_column = La colonna { $number } ({ $sample }) non viene usata.
warning-far_columns = Oltre la colonna { $max } non viene letto nulla.
warning-unfit_choice = Una delle tue scelte non va bene per questo elenco ed è stata ignorata.
warning-guessed_header = La riga { $row } ({ $text }) è letta come intestazione.
warning-extra_cells = La riga { $row } ha più celle delle altre. Controlla il suo enigma.
warning-category_twice = Nella riga { $row } la categoria compare due volte. Controlla il suo enigma.
warning-filled_down = Una riga senza categoria prende quella della riga sopra.
warning-unlike_rows =
    { $count ->
        [one] { $count } riga è esclusa perché diversa dal resto del file.
       *[other] { $count } righe sono escluse perché diverse dal resto del file.
    }
warning-hidden_rows =
    { $count ->
        [one] { $count } riga nascosta del foglio «{ $sheet }» è esclusa: { $names }
       *[other] { $count } righe nascoste del foglio «{ $sheet }» sono escluse: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] { $count } colonna nascosta del foglio «{ $sheet }» è esclusa: { $names }
       *[other] { $count } colonne nascoste del foglio «{ $sheet }» sono escluse: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] { $count } foglio nascosto è escluso: { $names }
       *[other] { $count } fogli nascosti sono esclusi: { $names }
    }
warning-all_sheets_hidden = Tutti i fogli con del contenuto sono nascosti: rendine visibile uno per farlo leggere.
warning-unread_key = Dalla chiave «{ $key }» non vengono letti enigmi.
warning-unread_variable = Dalla variabile «{ $key }» del programma non vengono letti enigmi.
warning-parallel_lists = Gli elenchi della stessa lunghezza sono letti come colonne di un’unica tabella.
warning-columns_as_lists = Ogni colonna è letta come un elenco di risposte, con la categoria in cima.
warning-rows_as_lists = Ogni riga è letta come un elenco di risposte, con la categoria all’inizio.
warning-every_cell = Ogni cella è letta come una risposta.
warning-side_by_side =
    { $count ->
        [one] Ogni gruppo di { $count } colonna è letto come una tabella a sé.
       *[other] Ogni gruppo di { $count } colonne è letto come una tabella a sé.
    }
warning-stanzas =
    { $count ->
        [one] Ogni gruppo di { $count } riga è letto come un solo enigma.
       *[other] Ogni gruppo di { $count } righe è letto come un solo enigma.
    }
warning-blocks = Le righe comprese tra due righe vuote sono lette come un solo enigma.
warning-headings_as_answers = Ogni titolo è letto come una risposta, e il testo sotto come il suo indizio.
warning-riddles = Ogni blocco di righe è letto come una risposta con il suo indizio.
warning-questions = Ogni domanda è letta insieme alle righe che la seguono.
warning-numbered_answers = Ogni domanda è letta insieme alla risposta con lo stesso numero.
warning-html = Le celle sono lette come HTML, senza i marcatori.
warning-word_notes = Le note di grammatica e di pronuncia dopo una parola, come (n.), sono escluse.
warning-more = Ci sono troppi avvisi per elencarli tutti.

skip-no_answer = la risposta è vuota: nessuna lettera
skip-no_letters = la risposta non ha lettere dell’alfabeto di questa lingua
skip-long_answer =
    { $max ->
        [one] la risposta è troppo lunga: più di { $max } casella
       *[other] la risposta è troppo lunga: più di { $max } caselle
    }
skip-long_category =
    { $max ->
        [one] la categoria è troppo lunga: più di { $max } carattere
       *[other] la categoria è troppo lunga: più di { $max } caratteri
    }
skip-long_clue =
    { $max ->
        [one] l’indizio è troppo lungo: più di { $max } carattere
       *[other] l’indizio è troppo lungo: più di { $max } caratteri
    }
skip-control = contiene un carattere di controllo
skip-garbled = una lettera è illeggibile: prova un’altra codifica
skip-repeat = un doppione della riga { $row }
skip-repeat_of_sheet = un doppione della riga { $row } di { $sheet }
skip-title = un titolo sopra l’elenco
skip-title_above_header = un titolo sopra l’intestazione
skip-header_again = di nuovo l’intestazione
skip-heading = un titolo
skip-category_heading = un titolo, letto come categoria delle righe sotto
skip-index_letter = una lettera che fa da titolo
skip-empty_category = una categoria senza risposte
skip-no_heading = non sta sotto nessun titolo
skip-unplayable_heading = sotto un titolo che non è una risposta
skip-no_riddle = una riga senza indovinello
skip-divider = una linea di separazione
skip-comment = un commento
skip-remark = una nota tra le voci di un elenco
skip-blank_to_fill = una riga da completare
skip-around_table = testo attorno a una tabella
skip-notes_sheet = in un foglio di appunti
skip-unlike = diversa dagli enigmi nel resto del file
