warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Деякі символи не читаються в кодуванні { $encoding }.
warning-guessed_encoding = Схоже, кодування — { $encoding }. Перевір, чи правильні всі літери.
warning-mixed_encoding = Кодування змішане: UTF-8, а в решті рядків, схоже, { $encoding }.
warning-restored_letters = Файл було збережено не в тому кодуванні. Літери відновлено.
warning-guessed_language = Схоже, мова списку — { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Схоже, роздільник — табуляція.
        [dash] Схоже, роздільник — тире.
        [brackets] Схоже, роздільник — дужки.
        [spaces] Схоже, роздільник — кілька пробілів.
        [space] Схоже, роздільник — пробіл.
       *[other] Схоже, роздільник — «{ $separator }».
    }
warning-guessed_column-answer = Схоже, відповіді — у стовпці { $number } ({ $sample }).
warning-guessed_column-category = Схоже, категорії — у стовпці { $number } ({ $sample }).
warning-guessed_column-clue = Схоже, підказки — у стовпці { $number } ({ $sample }).
warning-unused_column = Зі стовпця { $number } ({ $sample }) нічого не взято.
warning-far_columns = Після стовпця { $max } нічого не взято.
warning-unfit_choice = Один із твоїх параметрів не підходить до цього списку, тож його не враховано.
warning-guessed_header = Рядок { $row } ({ $text }) прочитано як шапку таблиці.
warning-extra_cells = У рядку { $row } більше клітинок, ніж в інших. Перевір його загадку.
warning-category_twice = У рядку { $row } категорію вказано двічі. Перевір його загадку.
warning-filled_down = Рядок без категорії отримує категорію рядка над ним.
warning-unlike_rows =
    { $count ->
        [one] Пропущено { $count } рядок, не схожий на решту файлу.
        [few] Пропущено { $count } рядки, не схожі на решту файлу.
        [many] Пропущено { $count } рядків, не схожих на решту файлу.
       *[other] Пропущено { $count } рядків, не схожих на решту файлу.
    }
warning-hidden_rows =
    { $count ->
        [one] На аркуші «{ $sheet }» пропущено { $count } прихований рядок: { $names }
        [few] На аркуші «{ $sheet }» пропущено { $count } приховані рядки: { $names }
        [many] На аркуші «{ $sheet }» пропущено { $count } прихованих рядків: { $names }
       *[other] На аркуші «{ $sheet }» пропущено { $count } прихованих рядків: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] На аркуші «{ $sheet }» пропущено { $count } прихований стовпець: { $names }
        [few] На аркуші «{ $sheet }» пропущено { $count } приховані стовпці: { $names }
        [many] На аркуші «{ $sheet }» пропущено { $count } прихованих стовпців: { $names }
       *[other] На аркуші «{ $sheet }» пропущено { $count } прихованих стовпців: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] Пропущено { $count } прихований аркуш: { $names }
        [few] Пропущено { $count } приховані аркуші: { $names }
        [many] Пропущено { $count } прихованих аркушів: { $names }
       *[other] Пропущено { $count } прихованих аркушів: { $names }
    }
warning-all_sheets_hidden = Усі заповнені аркуші приховано: зроби видимим той, який треба прочитати.
warning-unread_key = З ключа «{ $key }» загадок не взято.
warning-unread_variable = Зі змінної скрипту «{ $key }» загадок не взято.
warning-parallel_lists = Списки однакової довжини прочитано як стовпці однієї таблиці.
warning-columns_as_lists = Кожен стовпець прочитано як список відповідей із категорією вгорі.
warning-rows_as_lists = Кожен рядок прочитано як список відповідей із категорією на початку.
warning-every_cell = Кожну клітинку прочитано як відповідь.
warning-side_by_side = Стовпці прочитано групами по { $count }: кожна група — окрема таблиця.
warning-stanzas = Рядки прочитано групами по { $count }: кожна група — одна загадка.
warning-blocks = Рядки між двома порожніми прочитано як одну загадку.
warning-headings_as_answers = Кожен заголовок прочитано як відповідь, а текст під ним — як підказку.
warning-riddles = Кожен блок рядків прочитано як відповідь із підказкою.
warning-questions = Кожне запитання прочитано разом із рядками під ним.
warning-numbered_answers = Кожне запитання поєднано з відповіддю під тим самим номером.
warning-html = Клітинки прочитано як HTML, а теги пропущено.
warning-word_notes = Частини мови й транскрипцію після слова, як-от (n.), пропущено.
warning-more = Попереджень більше, ніж можна показати.

skip-no_answer = відповідь порожня: немає літер
skip-no_letters = у відповіді немає літер абетки цієї мови
skip-long_answer =
    { $max ->
        [one] відповідь задовга: понад { $max } плитку
        [few] відповідь задовга: понад { $max } плитки
        [many] відповідь задовга: понад { $max } плиток
       *[other] відповідь задовга: понад { $max } плиток
    }
skip-long_category =
    { $max ->
        [one] категорія задовга: понад { $max } символ
        [few] категорія задовга: понад { $max } символи
        [many] категорія задовга: понад { $max } символів
       *[other] категорія задовга: понад { $max } символів
    }
skip-long_clue =
    { $max ->
        [one] підказка задовга: понад { $max } символ
        [few] підказка задовга: понад { $max } символи
        [many] підказка задовга: понад { $max } символів
       *[other] підказка задовга: понад { $max } символів
    }
skip-control = містить службовий символ
skip-garbled = літеру спотворено: спробуй інше кодування
skip-repeat = повторює рядок { $row }
skip-repeat_of_sheet = повторює рядок { $row } аркуша «{ $sheet }»
skip-title = назва над списком
skip-title_above_header = назва над шапкою
skip-header_again = знову шапка
skip-heading = заголовок
skip-category_heading = заголовок, прочитаний як категорія рядків під ним
skip-index_letter = літера-заголовок
skip-empty_category = категорія без відповідей
skip-no_heading = не має заголовка
skip-unplayable_heading = під заголовком, що не може бути відповіддю
skip-no_riddle = рядок без загадки
skip-divider = роздільна лінія
skip-comment = коментар
skip-remark = примітка між пунктами списку
skip-blank_to_fill = рядок для заповнення
skip-around_table = текст навколо таблиці
skip-notes_sheet = на аркуші з нотатками
skip-unlike = не схоже на решту загадок у файлі
