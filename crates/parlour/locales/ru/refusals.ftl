problem-internal = На сервере что-то пошло не так.
problem-database_unavailable = Сервер занят. Попробуй чуть позже.
problem-database_damaged = Сохранённые на сервере игры повреждены. Скажи администратору.
problem-disk_full = Сервер сейчас ничего не может сохранить. Скажи администратору.
problem-server_full = Сервер переполнен. Попробуй чуть позже.
problem-crowded = Сервер занят. Попробуй чуть позже.
problem-contended = Слишком много желающих сразу. Попробуй ещё раз.
problem-too_often = Слишком много попыток подряд. Подожди минуту и попробуй снова.
problem-too_much_at_once = Сервер ещё выполняет твою прошлую просьбу. Подожди немного.
problem-too_many_connections = Открыто слишком много страниц Parlour. Закрой лишние и попробуй ещё раз.
problem-incomplete_body = Связь слишком медленная или оборвалась. Попробуй ещё раз.
problem-body_too_large = Столько за один раз не отправить. Попробуй по частям.
problem-unknown_route = Здесь ничего нет. Проверь ссылку.

problem-wrong_method = Не получилось. Обнови страницу и попробуй ещё раз.
problem-needs_websocket = В этой сети страница не может обновляться сама.
problem-malformed_query = Не получилось. Обнови страницу и попробуй ещё раз.
problem-malformed_body = Не получилось. Проверь, что введено, или обнови страницу.
problem-malformed_action = Не получилось. Проверь, что введено, или обнови страницу.
problem-invalid_key = Не получилось. Обнови страницу и попробуй ещё раз.
problem-key_reused = Не получилось. Обнови страницу и попробуй ещё раз.
problem-too_many_boards = Не удалось показать загадки. Обнови страницу.

problem-invalid_name-blank_name = Сначала введи имя.
problem-invalid_name-long_name =
    { $max ->
        [one] В имени может быть не больше { $max } символа.
        [few] В имени может быть не больше { $max } символов.
        [many] В имени может быть не больше { $max } символов.
       *[other] В имени может быть не больше { $max } символов.
    }
problem-invalid_name-control_in_name = В имени есть невидимый символ. Введи имя заново.
problem-invalid_name-dots = Имя не может состоять из одних точек.
problem-name_taken = Это имя занято. Попробуй другое.
problem-name_fixed = Имя аккаунта не меняется. Но можно сменить псевдоним.
problem-no_token = Вход не выполнен. Обнови страницу и войди снова.
problem-dead_token = Вход не выполнен. Обнови страницу и войди снова.
problem-player_deleted = Этот игрок удалён. Обнови страницу, чтобы начать заново.
problem-foreign_origin = С этого адреса Parlour не работает. Открой его по его собственной ссылке.
problem-wrong_credentials = Неверное имя или пароль.
problem-wrong_password = Это не твой пароль.
problem-needs_password = Сначала введи пароль.
problem-password_length =
    { $max ->
        [one] В пароле должно быть от { $min } до { $max } символа.
        [few] В пароле должно быть от { $min } до { $max } символов.
        [many] В пароле должно быть от { $min } до { $max } символов.
       *[other] В пароле должно быть от { $min } до { $max } символов.
    }
problem-banned = Этот игрок заблокирован на сервере.
problem-no_sign_up = На этом сервере нельзя создать аккаунт. Обратись к администратору.
problem-needs_account = Для этого нужен аккаунт. Сначала создай его.
problem-guests_only = У тебя есть аккаунт, так что войди с паролем.
problem-unknown_player = Аккаунта с таким именем нет. Чтобы сыграть с гостем, отправь ему ссылку.
problem-untranslated_language = Parlour пока не говорит на этом языке.
problem-too_many_tokens =
    { $max ->
        [one] У тебя { $max } ключ, а это предел. Сначала отключи один.
        [few] У тебя { $max } ключа, а это предел. Сначала отключи один.
        [many] У тебя { $max } ключей, а это предел. Сначала отключи один.
       *[other] У тебя { $max } ключа, а это предел. Сначала отключи один.
    }
problem-unknown_token = Этого ключа уже нет.
problem-dead_link = Ссылка устарела или уже использована.

problem-operator_only = Это может только администратор Parlour.
problem-protected_operator = { $name } — администратор, поэтому с этой страницы так сделать нельзя.
problem-phones_fixed = Это задано при запуске Parlour.
problem-sign_up_fixed = Это задано при запуске Parlour.
problem-backup_failed = Не удалось сделать резервную копию. Проверь, есть ли место на диске.
problem-invalid_class_list-columns = Непонятно, в каких столбцах имена. Напиши над нужным «Имя» или вставь только его.
problem-invalid_class_list-empty = Здесь нет имён.
problem-invalid_class_list-long =
    { $max ->
        [one] За один раз можно добавить не больше { $max } имени.
        [few] За один раз можно добавить не больше { $max } имён.
        [many] За один раз можно добавить не больше { $max } имён.
       *[other] За один раз можно добавить не больше { $max } имён.
    }
problem-rude_name = Такое имя здесь не разрешено. Если тебя правда так зовут, обратись к администратору.
problem-name_held = Здесь тебя зовут { $name }. Изменить это может только администратор.
problem-lobby_closed = На этом сервере нет игрового зала. Отправь ссылку или код комнаты.

problem-no_mail = Этот сервер не отправляет писем. Обратись к администратору.
problem-invalid_email = Адрес почты выглядит так: ada@example.org.
problem-needs_name_or_email = Введи своё имя или адрес почты.
problem-nothing_to_confirm = У тебя нет адреса, который нужно подтвердить.
problem-confirmation_sent = На один адрес уходит одно подтверждение в день. Загляни в папку «Спам» или попробуй завтра.

problem-unknown_game = На этом сервере такой игры нет.
problem-seat_count-exact =
    { $needed ->
        [one] Это игра для { $needed } игрока.
        [few] Это игра для { $needed } игроков.
        [many] Это игра для { $needed } игроков.
       *[other] Это игра для { $needed } игроков.
    }
problem-seat_count-range = Игроков или команд в этой игре должно быть от { $min } до { $max }.
problem-seated_twice = Занять можно только одно место.
problem-already_seated = { $name } уже за этим столом. Пригласи кого-нибудь ещё.
problem-invalid_clock-both = Выбери что-то одно: время на ход или шахматные часы.
problem-invalid_clock-game = В этой игре нет шахматных часов. Выбери время на ход.
problem-invalid_clock-range = Такое время поставить нельзя. Выбери другое.
problem-forfeit_needs_board = Программы играют только в настольные игры.
problem-invalid_opening = С этой позиции играть нельзя. Выбери позицию пораньше.
problem-invalid_opening-game = В эту игру всегда играют с самого начала.
problem-invalid_option = С такими настройками сыграть нельзя. Проверь их.
problem-invalid_option-range = Выбери число от { $min } до { $max }.
problem-invalid_option-range-rows = Строк на поле может быть от { $min } до { $max }.
problem-invalid_option-range-cols = Столбцов на поле может быть от { $min } до { $max }.
problem-invalid_option-range-line = Для победы нужно хотя бы { $min } в ряд.
problem-invalid_option-range-rounds = Раундов в партии может быть от { $min } до { $max }.
problem-invalid_option-range-vowel_price =
    { $max ->
        [one] Гласная может стоить от { $min } до { $max } очка.
        [few] Гласная может стоить от { $min } до { $max } очков.
        [many] Гласная может стоить от { $min } до { $max } очков.
       *[other] Гласная может стоить от { $min } до { $max } очков.
    }
problem-invalid_option-long_line = На этом поле помещается только { $max } в ряд. Сделай ряд короче или поле больше.
problem-invalid_option-wedge_count = Секторов на барабане может быть от { $min } до { $max }.
problem-invalid_option-wedge =
    { $max ->
        [one] Сектор — это «Банкрот», «Переход хода» или до { $max } очка.
        [few] Сектор — это «Банкрот», «Переход хода» или до { $max } очков.
        [many] Сектор — это «Банкрот», «Переход хода» или до { $max } очков.
       *[other] Сектор — это «Банкрот», «Переход хода» или до { $max } очков.
    }
problem-invalid_option-language = Загадки на этом языке пока недоступны.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Для партии нужна { $needed } загадка, а в наборе их только { $count }. Убавь раунды или добавь загадки.
        [few] Для партии нужно { $needed } загадки, а в наборе их только { $count }. Убавь раунды или добавь загадки.
        [many] Для партии нужно { $needed } загадок, а в наборе их только { $count }. Убавь раунды или добавь загадки.
       *[other] Для партии нужно { $needed } загадки, а в наборе их только { $count }. Убавь раунды или добавь загадки.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Для партии нужна { $needed } загадка, а есть только { $count }. Убавь раунды или добавь загадки.
        [few] Для партии нужно { $needed } загадки, а есть только { $count }. Убавь раунды или добавь загадки.
        [many] Для партии нужно { $needed } загадок, а есть только { $count }. Убавь раунды или добавь загадки.
       *[other] Для партии нужно { $needed } загадки, а есть только { $count }. Убавь раунды или добавь загадки.
    }
problem-invalid_option-puzzle = Одна из загадок не годится для игры.
problem-invalid_option-no_built_in_pack = В Parlour нет загадок на этом языке. Добавь свои.
problem-invalid_option-unknown_pack = Такого набора здесь нет. Выбери другой.
problem-invalid_option-foreign_pack = Это не твой набор. Выбери другой.
problem-invalid_option-pack_language = Этот набор на другом языке.
problem-too_many_matches =
    { $max ->
        [one] У тебя уже { $max } начатая партия, а это предел. Сначала закончи одну.
        [few] У тебя уже { $max } начатые партии, а это предел. Сначала закончи одну.
        [many] У тебя уже { $max } начатых партий, а это предел. Сначала закончи одну.
       *[other] У тебя уже { $max } начатые партии, а это предел. Сначала закончи одну.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] У тебя уже { $max } партия между компьютерами. Дождись конца одной из них или отмени её.
        [few] У тебя уже { $max } партии между компьютерами. Дождись конца одной из них или отмени её.
        [many] У тебя уже { $max } партий между компьютерами. Дождись конца одной из них или отмени её.
       *[other] У тебя уже { $max } партии между компьютерами. Дождись конца одной из них или отмени её.
    }
problem-too_many_invitations =
    { $max ->
        [one] У этого игрока уже { $max } приглашение от тебя. Дождись ответа или отмени одно.
        [few] У этого игрока уже { $max } приглашения от тебя. Дождись ответа или отмени одно.
        [many] У этого игрока уже { $max } приглашений от тебя. Дождись ответа или отмени одно.
       *[other] У этого игрока уже { $max } приглашения от тебя. Дождись ответа или отмени одно.
    }
problem-invitations_full = У этого игрока слишком много приглашений. Лучше отправь ссылку.

problem-unknown_match = Такой партии здесь нет. Проверь ссылку.
problem-unknown_code = Такого кода сейчас нет. Проверь все пять букв: они латинские.
problem-match_full = Последнее место уже заняли. Можно смотреть.
problem-seat_taken = Это место уже занято.
problem-invalid_seat = Этого места больше нет. Выбери другое.
problem-locked = Вход в комнату закрыт ведущим.
problem-removed = По решению ведущего ты больше не в игре.
problem-not_invited = У тебя нет приглашения на эту партию.
problem-no_seat = В этой партии ты только зритель.
problem-not_your_seat = Это чужое место.
problem-last_in_seat = На твоём месте никого не останется. Вместо этого можно сдаться.
problem-players_only = Это могут только те, кто играет.
problem-joined_late = Ты в игре не с начала, поэтому это решает твоя команда.

problem-not_started = Партия ещё не началась.
problem-started = Партия уже началась.
problem-not_your_turn = Сейчас не твой ход.
problem-team_mates_turn = Сейчас ходит другой игрок твоей команды.
problem-held = Игра на паузе. Подожди ведущего.
problem-stale_version = В партии только что произошли изменения. Взгляни ещё раз.
problem-no_timer = Часы сейчас не идут.
problem-too_many_steps = Партия так затянулась, что теперь можно только делать ходы.
problem-match_over = Партия окончена.
problem-match_over-cancelled = Партия отменена.
problem-not_over = Партия ещё не окончена.
problem-rated = В партии на рейтинг ход вернуть нельзя.
problem-not_a_board_game = В этой игре ход вернуть нельзя.
problem-nothing_to_take_back = У тебя нет хода, который можно вернуть.
problem-offer_declined = Тебе отказали. Спросить снова можно после своего следующего хода.
problem-no_hints = Советы есть только в твоих партиях с компьютером.
problem-nothing_to_hint = Компьютер здесь подождал бы.
problem-unknown_position = Компьютер не изучал эту позицию.
problem-position_in_play = Это позиция из турнирной или рейтинговой партии, которая ещё идёт, поэтому компьютер пока не поможет.
problem-no_such_export = В таком виде эту игру скачать нельзя.
problem-review_pending = Компьютер ещё разбирает партию. Попробуй чуть позже.
problem-withdrawn = Реванш отменён.
problem-player_gone = Одного из игроков этой партии здесь больше нет.
problem-pack_deleted = Набор с этими загадками удалён. Начни новую партию с другими.
problem-private_pack = Эти загадки — из личного набора, поэтому реванш может предложить только его владелец.

problem-cell_taken = Эта клетка занята.
problem-column_full = Этот столбец заполнен.
problem-off_board = Это за краем поля.
problem-wrong_board = Ходи на подсвеченном малом поле.
problem-board_closed = Это малое поле уже сыграно.

problem-wrong_phase-waiting = Партия ещё не началась.
problem-wrong_phase-choosing = Сейчас так нельзя. Чтобы назвать согласную, сначала крути барабан.
problem-wrong_phase-calling = Барабан остановился. Сначала назови согласную.
problem-wrong_phase-giving_up = Сначала все должны решить, сдаваться или играть дальше.
problem-wrong_phase-toss_up = Это блиц. Сначала нажми на кнопку.
problem-wrong_phase-buzzed = Кнопка уже нажата. Сначала дождись ответа.
problem-wrong_phase-final_letter = Сначала назови букву.
problem-wrong_phase-final_solve = Сейчас нужно отгадать или спасовать.
problem-wrong_phase-bonus_choosing = Сначала нужно выбрать буквы для суперигры.
problem-wrong_phase-bonus_solving = Сейчас нужно отгадать загадку суперигры.
problem-wrong_phase-round_over = Этот раунд окончен.
problem-wrong_phase-over = Партия окончена.
problem-not_your_turn-buzzed = Твоя команда уже нажала на кнопку.
problem-already_out = Это место уже вне игры.
problem-already_offered = Остальные хотят играть дальше. Спроси снова на следующем ходу.
problem-no_consonants_left = Согласных не осталось, крутить незачем.
problem-no_vowels_left = Гласных не осталось, покупать нечего.
problem-no_vowels_sold = В этом языке гласные не продаются.
problem-cannot_pay = Гласная стоит { $price }, а у тебя в этом раунде меньше.
problem-not_a_letter = В алфавите этой загадки такой буквы нет.
problem-not_a_consonant = { $letter } — гласная. После вращения барабана называют согласную.
problem-not_a_consonant-bonus = Гласная у тебя уже есть. Выбери согласную.
problem-not_a_vowel = { $letter } — согласная. Чтобы назвать её, крути барабан.
problem-not_a_vowel-bonus = Согласные у тебя уже есть. Выбери гласную.
problem-already_given = Буква { $letter } у тебя уже есть. Выбери другую.
problem-empty_solve = Сначала введи ответ.
problem-solve_too_long = Таких длинных ответов не бывает.

problem-host_only = Это может только ведущий.
problem-first_host_only = Убрать ведущего может только первый ведущий.
problem-first_host = Первого ведущего убрать нельзя.
problem-malformed_action-blank_name = Сначала введи имя.
problem-malformed_action-long_name =
    { $max ->
        [one] В имени может быть не больше { $max } символа.
        [few] В имени может быть не больше { $max } символов.
        [many] В имени может быть не больше { $max } символов.
       *[other] В имени может быть не больше { $max } символов.
    }
problem-malformed_action-control_in_name = В имени есть невидимый символ. Введи имя заново.
problem-malformed_action-score = Очки — это целое число от 0 до { $max }.
problem-needs_player_or_seat = Выбери, чьё имя изменить.
problem-cannot_rename = Имя этого места изменить нельзя.
problem-not_seated = Этого игрока уже нет в партии.
problem-invalid_seat_kind = Такое место добавить нельзя.
problem-seat_count-fixed = Игроков или команд в этой игре должно быть ровно { $needed }.
problem-seat_count-limit = Игроков или команд в этой игре должно быть от { $min } до { $max }.
problem-no_such_seat = Это место вне игры.
problem-nothing_to_undo = Отменять нечего.
problem-no_spare = Запасных загадок не осталось.
problem-no_points = На этом барабане нет секторов с очками.
problem-no_round_in_play = Раунд сейчас не идёт, поэтому изменить можно только банк.

problem-unknown_pack = Такого набора здесь нет. Возможно, его удалили.
problem-not_shared = Доступ к этому набору закрыт.
problem-pack_changed = Этот набор только что изменили в другом месте. Попробуй ещё раз.
problem-quota = Для твоих загадок больше нет места. Сначала удали какой-нибудь набор.
problem-invalid_pack-name =
    { $max ->
        [one] Дай набору название длиной от { $min } до { $max } символа.
        [few] Дай набору название длиной от { $min } до { $max } символов.
        [many] Дай набору название длиной от { $min } до { $max } символов.
       *[other] Дай набору название длиной от { $min } до { $max } символов.
    }
problem-invalid_pack-size = Загадок в наборе может быть от { $min } до { $max }.
problem-invalid_pack-next = Последняя загадка — номер { $max }. Начни с неё или раньше.
problem-unknown_language = Загадки на этом языке пока недоступны.
problem-invalid_puzzle-no_letters = В загадке { $number } нет букв из языка набора.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] В загадке { $number } ответ длиннее { $max } плитки.
        [few] В загадке { $number } ответ длиннее { $max } плиток.
        [many] В загадке { $number } ответ длиннее { $max } плиток.
       *[other] В загадке { $number } ответ длиннее { $max } плиток.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] В загадке { $number } тема длиннее { $max } символа.
        [few] В загадке { $number } тема длиннее { $max } символов.
        [many] В загадке { $number } тема длиннее { $max } символов.
       *[other] В загадке { $number } тема длиннее { $max } символов.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] В загадке { $number } подсказка длиннее { $max } символа.
        [few] В загадке { $number } подсказка длиннее { $max } символов.
        [many] В загадке { $number } подсказка длиннее { $max } символов.
       *[other] В загадке { $number } подсказка длиннее { $max } символов.
    }
problem-invalid_puzzle-control = В загадке { $number } есть невидимый символ. Введи её заново.
problem-unplayable-no_letters = В ответе нет букв из языка набора.
problem-unplayable-long_answer =
    { $max ->
        [one] Ответ слишком длинный. На табло всего { $max } плитка.
        [few] Ответ слишком длинный. На табло всего { $max } плитки.
        [many] Ответ слишком длинный. На табло всего { $max } плиток.
       *[other] Ответ слишком длинный. На табло всего { $max } плитки.
    }
problem-unplayable-long_category =
    { $max ->
        [one] В теме может быть не больше { $max } символа.
        [few] В теме может быть не больше { $max } символов.
        [many] В теме может быть не больше { $max } символов.
       *[other] В теме может быть не больше { $max } символов.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] В подсказке может быть не больше { $max } символа.
        [few] В подсказке может быть не больше { $max } символов.
        [many] В подсказке может быть не больше { $max } символов.
       *[other] В подсказке может быть не больше { $max } символов.
    }
problem-unplayable-control = Здесь есть невидимый символ. Введи текст заново.

problem-file_too_large = Файл слишком большой. Раздели его на части.
problem-file_too_large-puzzles =
    { $max ->
        [one] В наборе может быть не больше { $max } загадки. Раздели список на части.
        [few] В наборе может быть не больше { $max } загадок. Раздели список на части.
        [many] В наборе может быть не больше { $max } загадок. Раздели список на части.
       *[other] В наборе может быть не больше { $max } загадок. Раздели список на части.
    }
problem-file_too_large-cells = В файле слишком много всего. Скопируй и вставь только загадки.
problem-file_too_large-depth = Этот файл не похож на список загадок.
problem-unsupported_file = Такой файл прочитать нельзя. Возьми таблицу, документ Word или текстовый файл либо вставь список.
problem-unsupported_file-pdf = PDF прочитать нельзя. Скопируй из него список и вставь сюда.
problem-unsupported_file-word = Это документ Word старого образца. Сохрани его как docx или скопируй список и вставь сюда.
problem-unsupported_file-markup = Веб-страницу или рисунок прочитать нельзя. Скопируй оттуда список и вставь сюда.
problem-unsupported_file-program = В этой программе нет списка слов. Вставь только сам список.
problem-unsupported_file-picture = Картинку прочитать нельзя. Возьми таблицу или текстовый файл либо введи список.
problem-damaged_file-workbook = Файл повреждён или защищён паролем. Сохрани его заново без пароля или вставь список.
problem-damaged_file-json = Файл повреждён или не дописан. Попробуй вставить только список.
problem-unplayable_script =
    { $script ->
        [Chinese] Ответы записаны китайскими иероглифами, а их Parlour не умеет открывать по буквам.
        [Japanese] Ответы записаны японским письмом, а его Parlour не умеет открывать по буквам.
        [Korean] Ответы записаны корейским письмом, а его Parlour не умеет открывать по буквам.
        [Thai] Ответы записаны тайским письмом, а его Parlour не умеет открывать по буквам.
        [Devanagari] Ответы записаны письмом деванагари, а его Parlour не умеет открывать по буквам.
       *[other] Ответы записаны письмом, которое Parlour не умеет открывать по буквам.
    }
problem-damaged_file-syntax = В файле ошибка около строки { $line }. Исправь её или вставь только список.
problem-invalid_hint = С такой настройкой файл не читается. Попробуй другую.
problem-invalid_hint-column = В файле нет такого столбца. Выбери другой.

problem-already_called = Буква { $letter } уже была. Очки за это не снимаются.
problem-wrong_phase-puzzle_open = Сначала отгадай эту загадку или пропусти её.
problem-wrong_phase-puzzle_over = Эта загадка уже сыграна.
problem-no_opponent = Предложить ничью некому.

problem-unknown_quiz = Этой викторины больше нет. Её удалили, или вышел срок хранения.
problem-part_of_quiz = В викторине так нельзя.
problem-socket_only_sends = Не получилось. Обнови страницу и попробуй ещё раз.
problem-invalid_quiz-name =
    { $max ->
        [one] Дай викторине название не длиннее { $max } символа.
        [few] Дай викторине название не длиннее { $max } символов.
        [many] Дай викторине название не длиннее { $max } символов.
       *[other] Дай викторине название не длиннее { $max } символов.
    }
problem-invalid_quiz-source = Выбери набор или вставь список.
problem-invalid_quiz-size =
    { $max ->
        [one] В викторине может быть не больше { $max } загадки. Выбери, сколько задать.
        [few] В викторине может быть не больше { $max } загадок. Выбери, сколько задать.
        [many] В викторине может быть не больше { $max } загадок. Выбери, сколько задать.
       *[other] В викторине может быть не больше { $max } загадок. Выбери, сколько задать.
    }
problem-invalid_quiz-range = Введи число от { $min } до { $max }.
problem-invalid_quiz-language = Этот набор на другом языке.
problem-invalid_quiz-own_pace = Это только для викторины, которую проходят в своём темпе.
problem-invalid_quiz-host_pace = Это только для викторины вживую.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Выбери срок в пределах { $days } дня.
        [few] Выбери срок в пределах { $days } дней.
        [many] Выбери срок в пределах { $days } дней.
       *[other] Выбери срок в пределах { $days } дней.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] В списке может быть не больше { $max } имени.
        [few] В списке может быть не больше { $max } имён.
        [many] В списке может быть не больше { $max } имён.
       *[other] В списке может быть не больше { $max } имён.
    }
problem-invalid_quiz-listed_twice = Имя «{ $name }» есть в списке дважды. Добавь, например, первую букву фамилии.
problem-empty_pack = Загадок нет. Для викторины нужна хотя бы одна.
problem-past_closing_time = Этот срок уже прошёл. Выбери время попозже.
problem-too_many_quizzes =
    { $max ->
        [one] У тебя уже { $max } викторина. Сначала удали одну.
        [few] У тебя уже { $max } викторины. Сначала удали одну.
        [many] У тебя уже { $max } викторин. Сначала удали одну.
       *[other] У тебя уже { $max } викторины. Сначала удали одну.
    }
problem-quiz_closed = Викторина закрыта.
problem-quiz_full =
    { $max ->
        [one] Мест нет: в викторине уже { $max } человек.
        [few] Мест нет: в викторине уже { $max } человека.
        [many] Мест нет: в викторине уже { $max } человек.
       *[other] Мест нет: в викторине уже { $max } человека.
    }
problem-name_taken-quiz = В этой викторине уже есть { $name }. Если это ты, попроси у ведущего код.
problem-name_not_listed = Имени «{ $name }» нет в списке викторины. Выбери своё имя из списка.
problem-wrong_move_code = Этот код не подходит. Проверь его или попроси у ведущего новый.
problem-already_in_quiz = С этого устройства в викторине уже играет { $name }. Обратись к ведущему.
problem-no_daily = На этом языке загадки дня нет. Выбери другой.
problem-unknown_participant = Этого человека уже нет в викторине.
problem-no_attempt = { $name } ещё не играет.
problem-has_attempt = { $name } уже участвует. Сначала удали эту попытку.
problem-no_list = У этой викторины нет списка класса, поэтому каждый вводит имя сам.
problem-not_started-quiz = Викторина ещё не началась.
problem-early_practice = Потренироваться можно, когда закончишь викторину.
problem-nothing_to_practise = У тебя всё отгадано, повторять нечего.

problem-unknown_tournament = Такого турнира нет.
problem-part_of_tournament = В турнире так нельзя.
problem-invalid_tournament-name =
    { $max ->
        [one] Дай турниру название не длиннее { $max } символа.
        [few] Дай турниру название не длиннее { $max } символов.
        [many] Дай турниру название не длиннее { $max } символов.
       *[other] Дай турниру название не длиннее { $max } символов.
    }
problem-invalid_tournament-game = Выбери настольную игру для двоих.
problem-invalid_tournament-range = Введи число от { $min } до { $max }.
problem-invalid_tournament-rounds = Число туров выбирают только в швейцарской системе.
problem-invalid_tournament-openings = Для этого поля нет равных дебютов. Играй без случайных дебютов.
problem-too_many_tournaments =
    { $max ->
        [one] Ты уже ведёшь { $max } турнир. Сначала заверши один.
        [few] Ты уже ведёшь { $max } турнира. Сначала заверши один.
        [many] Ты уже ведёшь { $max } турниров. Сначала заверши один.
       *[other] Ты уже ведёшь { $max } турнира. Сначала заверши один.
    }
problem-tournament_over = Этот турнир окончен.
problem-tournament_full =
    { $max ->
        [one] Мест нет: в турнире уже { $max } игрок.
        [few] Мест нет: в турнире уже { $max } игрока.
        [many] Мест нет: в турнире уже { $max } игроков.
       *[other] Мест нет: в турнире уже { $max } игрока.
    }
problem-too_many_waiting = Слишком много желающих ждут у входа. Обратись к ведущему.
problem-bracket_closed = В сетке не осталось места для опоздавших.
problem-removed-tournament = По решению ведущего ты больше не играешь в этом турнире.
problem-not_entered = Ты не участвуешь в этом турнире.
problem-unknown_entrant = Этого игрока уже нет в турнире.
problem-name_taken-tournament = В этом турнире уже есть { $name }.
problem-entrant_out = { $name } сейчас не играет.
problem-too_few_entrants =
    { $min ->
        [one] Нужно не меньше { $min } игрока.
        [few] Нужно не меньше { $min } игроков.
        [many] Нужно не меньше { $min } игроков.
       *[other] Нужно не меньше { $min } игроков.
    }
problem-not_started-tournament = Турнир ещё не начался.
problem-started-tournament = Турнир уже начался.
problem-tournament_paused = Турнир на паузе.
problem-round_unfinished = Тур { $round } ещё идёт.
problem-too_many_sit_out = Слишком многие пропускают тур, и пары не составить. Верни кого-нибудь в игру.
problem-no_sitting_out = В турнире на вылет пропускать туры нельзя.
problem-unknown_board = Для этой доски результат ввести нельзя.
problem-nothing_to_forfeit = { $name } сейчас не играет ни одной партии.
problem-invalid_points = Сумма очков должна быть равна { $total }. Можно целые и половинки.
problem-forfeit_with_points = За неявку очков не дают.
problem-needs_winner = Турнир пошёл дальше, поэтому в этой паре нужен победитель.
problem-bracket_moved_on = { $name } уже имеет результат в одном из следующих туров, поэтому победителя менять нельзя.
problem-too_many_corrections =
    { $max ->
        [one] Результат можно исправить не больше { $max } раза.
        [few] Результат можно исправить не больше { $max } раз.
        [many] Результат можно исправить не больше { $max } раз.
       *[other] Результат можно исправить не больше { $max } раз.
    }
