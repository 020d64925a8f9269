warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Manche Zeichen lassen sich nicht als { $encoding } lesen.
warning-guessed_encoding = Die Kodierung ist geraten: { $encoding }. Prüfe Umlaute und Akzente.
warning-mixed_encoding = Die Kodierung ist gemischt: UTF-8 und in den übrigen Zeilen vermutlich { $encoding }.
warning-restored_letters = Die Datei war in der falschen Kodierung gespeichert. Ihre Buchstaben sind wiederhergestellt.
warning-guessed_language = Die Sprache ist geraten: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Das Trennzeichen ist geraten: ein Tabulator.
        [dash] Das Trennzeichen ist geraten: ein Strich.
        [brackets] Das Trennzeichen ist geraten: Klammern.
        [spaces] Das Trennzeichen ist geraten: mehrere Leerzeichen.
        [space] Das Trennzeichen ist geraten: ein Leerzeichen.
       *[other] Das Trennzeichen ist geraten: „{ $separator }“.
    }
warning-guessed_column-answer = Die Lösungen stehen vermutlich in Spalte { $number } ({ $sample }).
warning-guessed_column-category = Die Kategorien stehen vermutlich in Spalte { $number } ({ $sample }).
warning-guessed_column-clue = Die Hinweise stehen vermutlich in Spalte { $number } ({ $sample }).
warning-unused_column = Aus Spalte { $number } ({ $sample }) wird nichts übernommen.
warning-far_columns = Nach Spalte { $max } wird nichts mehr übernommen.
warning-unfit_choice = Eine deiner Einstellungen passt nicht zu dieser Liste und wurde weggelassen.
warning-guessed_header = Zeile { $row } ({ $text }) wird als Kopfzeile gelesen.
warning-extra_cells = Zeile { $row } hat mehr Zellen als die anderen. Prüfe das Rätsel darin.
warning-category_twice = In Zeile { $row } steht die Kategorie doppelt. Prüfe das Rätsel darin.
warning-filled_down = Eine Zeile ohne Kategorie bekommt die Kategorie darüber.
warning-unlike_rows =
    { $count ->
        [one] { $count } Zeile wird weggelassen, weil sie nicht zum Rest der Datei passt.
       *[other] { $count } Zeilen werden weggelassen, weil sie nicht zum Rest der Datei passen.
    }
warning-hidden_rows =
    { $count ->
        [one] { $count } ausgeblendete Zeile im Blatt „{ $sheet }“ wird weggelassen: { $names }
       *[other] { $count } ausgeblendete Zeilen im Blatt „{ $sheet }“ werden weggelassen: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] { $count } ausgeblendete Spalte im Blatt „{ $sheet }“ wird weggelassen: { $names }
       *[other] { $count } ausgeblendete Spalten im Blatt „{ $sheet }“ werden weggelassen: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] { $count } ausgeblendetes Blatt wird weggelassen: { $names }
       *[other] { $count } ausgeblendete Blätter werden weggelassen: { $names }
    }
warning-all_sheets_hidden = Alle Blätter mit Inhalt sind ausgeblendet. Blende eines ein, damit es gelesen wird.
warning-unread_key = Aus dem Schlüssel „{ $key }“ werden keine Rätsel gelesen.
warning-unread_variable = Aus „{ $key }“ im Skript werden keine Rätsel gelesen.
warning-parallel_lists = Gleich lange Listen werden als Spalten einer Tabelle gelesen.
warning-columns_as_lists = Jede Spalte wird als Liste von Lösungen gelesen, mit der Kategorie ganz oben.
warning-rows_as_lists = Jede Zeile wird als Liste von Lösungen gelesen, mit der Kategorie ganz vorn.
warning-every_cell = Jede Zelle wird als Lösung gelesen.
warning-side_by_side = Je { $count } Spalten werden als eigene Tabelle gelesen.
warning-stanzas = Je { $count } Zeilen werden als ein Rätsel gelesen.
warning-blocks = Die Zeilen zwischen zwei Leerzeilen werden als ein Rätsel gelesen.
warning-headings_as_answers = Jede Überschrift wird als Lösung gelesen und der Text darunter als Hinweis.
warning-riddles = Jeder Absatz wird als Lösung mit Hinweis gelesen.
warning-questions = Jede Frage wird mit den Zeilen darunter gelesen.
warning-numbered_answers = Jede Frage wird mit der Lösung gelesen, die dieselbe Nummer hat.
warning-html = Die Zellen werden als HTML gelesen, die Formatierung wird weggelassen.
warning-word_notes = Wortarten und Lautschrift hinter einem Wort, etwa (n.), werden weggelassen.
warning-more = Es gibt mehr Warnungen, als hier Platz haben.

skip-no_answer = die Lösung ist leer: keine Buchstaben
skip-no_letters = die Lösung hat keine Buchstaben aus dem Alphabet der Sprache
skip-long_answer = die Lösung ist zu lang: über { $max } Kacheln
skip-long_category = die Kategorie ist zu lang: über { $max } Zeichen
skip-long_clue = der Hinweis ist zu lang: über { $max } Zeichen
skip-control = enthält ein Steuerzeichen
skip-garbled = ein Buchstabe ist unlesbar: Versuch eine andere Kodierung
skip-repeat = wiederholt Zeile { $row }
skip-repeat_of_sheet = wiederholt Zeile { $row } aus „{ $sheet }“
skip-title = ein Titel über der Liste
skip-title_above_header = ein Titel über der Kopfzeile
skip-header_again = noch einmal die Kopfzeile
skip-heading = eine Überschrift
skip-category_heading = eine Überschrift, gelesen als Kategorie der Zeilen darunter
skip-index_letter = ein Buchstabe als Überschrift
skip-empty_category = eine Kategorie ohne Lösungen
skip-no_heading = unter keiner Überschrift
skip-unplayable_heading = unter einer Überschrift, die keine Lösung ist
skip-no_riddle = eine Zeile ohne Rätselfrage
skip-divider = eine Trennlinie
skip-comment = ein Kommentar
skip-remark = eine Anmerkung zwischen den Einträgen einer Liste
skip-blank_to_fill = eine Zeile zum Ausfüllen
skip-around_table = Text rund um eine Tabelle
skip-notes_sheet = auf einem Blatt mit Notizen
skip-unlike = anders als die übrigen Rätsel der Datei
