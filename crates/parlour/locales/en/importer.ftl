### What the importer says of a list of puzzles that it has read.

## Warnings.

# A warning about one sheet of a workbook.
warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Some characters cannot be read as { $encoding }.
warning-guessed_encoding = The encoding is a guess: { $encoding }. Check the letters with accents.
warning-mixed_encoding = The encoding is mixed: UTF-8, and a guess of { $encoding } for the other lines.
warning-restored_letters = The file had been saved in the wrong encoding. Its letters are restored.
warning-guessed_language = The language is a guess: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] The separator is a guess: a tab.
        [dash] The separator is a guess: a dash.
        [brackets] The separator is a guess: brackets.
        [spaces] The separator is a guess: several spaces.
        [space] The separator is a guess: a space.
       *[other] The separator is a guess: “{ $separator }”.
    }
# $sample is the column's heading or its first cell.
warning-guessed_column-answer = The answers are guessed to be in column { $number } ({ $sample }).
warning-guessed_column-category = The categories are guessed to be in column { $number } ({ $sample }).
warning-guessed_column-clue = The clues are guessed to be in column { $number } ({ $sample }).
warning-unused_column = Nothing is taken from column { $number } ({ $sample }).
warning-far_columns = Nothing is taken from beyond column { $max }.
warning-unfit_choice = One of your choices does not fit this list, and was left out.
warning-guessed_header = Row { $row } ({ $text }) is taken for a header.
warning-extra_cells = Row { $row } has more cells than the others. Check its puzzle.
warning-category_twice = Row { $row } has its category twice. Check its puzzle.
warning-filled_down = A row without a category is given the one above it.
warning-unlike_rows =
    { $count ->
        [one] { $count } row is left out, being unlike the rest of the file.
       *[other] { $count } rows are left out, being unlike the rest of the file.
    }
# $names are the first few: numbers of rows, letters of columns or names of sheets.
warning-hidden_rows =
    { $count ->
        [one] { $count } hidden row of the sheet “{ $sheet }” is left out: { $names }
       *[other] { $count } hidden rows of the sheet “{ $sheet }” are left out: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] { $count } hidden column of the sheet “{ $sheet }” is left out: { $names }
       *[other] { $count } hidden columns of the sheet “{ $sheet }” are left out: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] { $count } hidden sheet is left out: { $names }
       *[other] { $count } hidden sheets are left out: { $names }
    }
warning-all_sheets_hidden = Every sheet with content is hidden: unhide one to have it read.
warning-unread_key = The key “{ $key }” is not read as puzzles.
warning-unread_variable = The script's “{ $key }” is not read as puzzles.
warning-parallel_lists = Lists of the same length are read as the columns of one table.
warning-columns_as_lists = Each column is read as a list of answers, with its category at the top.
warning-rows_as_lists = Each row is read as a list of answers, with its category first.
warning-every_cell = Every cell is read as an answer.
warning-side_by_side = Every { $count } columns are read as a table of their own.
warning-stanzas = Every { $count } lines are read as one puzzle.
warning-blocks = The lines between two empty ones are read as one puzzle.
warning-headings_as_answers = Each heading is read as an answer, and what is under it as its clue.
warning-riddles = Each block of lines is read as an answer and its clue.
warning-questions = Each question is read with the lines below it.
warning-numbered_answers = Each question is read with the answer of its number.
warning-html = The cells are read as HTML, and its tags are left out.
warning-word_notes = Parts of speech and phonetics after a word, such as (n.), are left out.
warning-more = There are more warnings than can be listed.

## Why a row was skipped. Each is a note beside the row's number.

skip-no_answer = the answer is empty: no letters
skip-no_letters = the answer has no letters of the language's alphabet
skip-long_answer = the answer is too long: over { $max } tiles
skip-long_category = the category is too long: over { $max } characters
skip-long_clue = the clue is too long: over { $max } characters
skip-control = it holds a control character
skip-garbled = a letter is garbled: try another encoding
skip-repeat = a repeat of row { $row }
skip-repeat_of_sheet = a repeat of row { $row } of { $sheet }
skip-title = a title above the list
skip-title_above_header = a title above the header
skip-header_again = the header again
skip-heading = a heading
skip-category_heading = a heading, read as the category of the rows below
skip-index_letter = a letter's heading
skip-empty_category = a category with no answers
skip-no_heading = under no heading
skip-unplayable_heading = under a heading that is no answer
skip-no_riddle = a line with no riddle
skip-divider = a dividing line
skip-comment = a comment
skip-remark = a remark between the items of a list
skip-blank_to_fill = a line to fill in
skip-around_table = text around a table
skip-notes_sheet = on a sheet of notes
skip-unlike = unlike the puzzles in the rest of the file
