warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Некоторые символы не читаются в кодировке { $encoding }.
warning-guessed_encoding = Похоже, кодировка — { $encoding }. Проверь, верно ли читаются буквы.
warning-mixed_encoding = Кодировка смешанная: UTF-8, а в остальных строках, похоже, { $encoding }.
warning-restored_letters = Файл был сохранён не в той кодировке. Буквы восстановлены.
warning-guessed_language = Похоже, язык — { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Похоже, разделитель — табуляция.
        [dash] Похоже, разделитель — тире.
        [brackets] Похоже, разделитель — скобки.
        [spaces] Похоже, разделитель — несколько пробелов.
        [space] Похоже, разделитель — пробел.
       *[other] Похоже, разделитель — «{ $separator }».
    }
warning-guessed_column-answer = Похоже, ответы — в столбце { $number } ({ $sample }).
warning-guessed_column-category = Похоже, темы — в столбце { $number } ({ $sample }).
warning-guessed_column-clue = Похоже, подсказки — в столбце { $number } ({ $sample }).
warning-unused_column = Из столбца { $number } ({ $sample }) ничего не взято.
warning-far_columns = После столбца { $max } ничего не взято.
warning-unfit_choice = Одна из твоих настроек не подходит к этому списку и не учтена.
warning-guessed_header = Строка { $row } ({ $text }) принята за шапку таблицы.
warning-extra_cells = В строке { $row } больше ячеек, чем в других. Проверь её загадку.
warning-category_twice = В строке { $row } тема указана дважды. Проверь её загадку.
warning-filled_down = Строка без темы получает тему из строки выше.
warning-unlike_rows = Пропущены строки, не похожие на остальные в файле: { $count }.
warning-hidden_rows =
    { $count ->
        [one] На листе «{ $sheet }» пропущена { $count } скрытая строка: { $names }
        [few] На листе «{ $sheet }» пропущены { $count } скрытые строки: { $names }
        [many] На листе «{ $sheet }» пропущено { $count } скрытых строк: { $names }
       *[other] На листе «{ $sheet }» пропущены { $count } скрытые строки: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] На листе «{ $sheet }» пропущен { $count } скрытый столбец: { $names }
        [few] На листе «{ $sheet }» пропущены { $count } скрытых столбца: { $names }
        [many] На листе «{ $sheet }» пропущено { $count } скрытых столбцов: { $names }
       *[other] На листе «{ $sheet }» пропущены { $count } скрытых столбца: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] Пропущен { $count } скрытый лист: { $names }
        [few] Пропущены { $count } скрытых листа: { $names }
        [many] Пропущено { $count } скрытых листов: { $names }
       *[other] Пропущены { $count } скрытых листа: { $names }
    }
warning-all_sheets_hidden = Все листы с данными скрыты. Сделай нужный видимым, чтобы его можно было прочитать.
warning-unread_key = Из ключа «{ $key }» загадки не взяты.
warning-unread_variable = Из переменной «{ $key }» загадки не взяты.
warning-parallel_lists = Списки одной длины прочитаны как столбцы одной таблицы.
warning-columns_as_lists = Каждый столбец прочитан как список ответов с темой наверху.
warning-rows_as_lists = Каждая строка прочитана как список ответов с темой в начале.
warning-every_cell = Каждая ячейка прочитана как ответ.
warning-side_by_side = Столбцы прочитаны как отдельные таблицы, по { $count } в каждой.
warning-stanzas =
    { $count ->
        [one] На одну загадку взято по { $count } строке.
        [few] На одну загадку взято по { $count } строки.
        [many] На одну загадку взято по { $count } строк.
       *[other] На одну загадку взято по { $count } строки.
    }
warning-blocks = Строки между двумя пустыми прочитаны как одна загадка.
warning-headings_as_answers = Каждый заголовок прочитан как ответ, а текст под ним — как подсказка.
warning-riddles = Каждый блок строк прочитан как ответ с подсказкой.
warning-questions = Каждый вопрос прочитан вместе со строками под ним.
warning-numbered_answers = К каждому вопросу взят ответ с тем же номером.
warning-html = Ячейки прочитаны как HTML, теги убраны.
warning-word_notes = Части речи и транскрипция после слова, например (n.), убраны.
warning-more = Есть и другие замечания: здесь поместились не все.

skip-no_answer = ответ пустой: нет букв
skip-no_letters = в ответе нет букв из алфавита этого языка
skip-long_answer =
    { $max ->
        [one] ответ слишком длинный: больше { $max } плитки
        [few] ответ слишком длинный: больше { $max } плиток
        [many] ответ слишком длинный: больше { $max } плиток
       *[other] ответ слишком длинный: больше { $max } плиток
    }
skip-long_category =
    { $max ->
        [one] тема слишком длинная: больше { $max } символа
        [few] тема слишком длинная: больше { $max } символов
        [many] тема слишком длинная: больше { $max } символов
       *[other] тема слишком длинная: больше { $max } символов
    }
skip-long_clue =
    { $max ->
        [one] подсказка слишком длинная: больше { $max } символа
        [few] подсказка слишком длинная: больше { $max } символов
        [many] подсказка слишком длинная: больше { $max } символов
       *[other] подсказка слишком длинная: больше { $max } символов
    }
skip-control = есть служебный символ
skip-garbled = буква искажена: попробуй другую кодировку
skip-repeat = повтор строки { $row }
skip-repeat_of_sheet = повтор строки { $row } с листа «{ $sheet }»
skip-title = название над списком
skip-title_above_header = название над шапкой
skip-header_again = повтор шапки
skip-heading = заголовок
skip-category_heading = заголовок, ставший темой для строк ниже
skip-index_letter = буква-заголовок
skip-empty_category = тема без ответов
skip-no_heading = нет заголовка сверху
skip-unplayable_heading = под заголовком, который не годится в ответы
skip-no_riddle = строка без загадки
skip-divider = разделительная линия
skip-comment = комментарий
skip-remark = примечание между пунктами списка
skip-blank_to_fill = строка для заполнения
skip-around_table = текст рядом с таблицей
skip-notes_sheet = на листе с заметками
skip-unlike = не похоже на остальные загадки в файле
