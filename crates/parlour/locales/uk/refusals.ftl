problem-internal = На сервері сталася помилка.
problem-database_unavailable = Сервер зайнятий. Спробуй ще раз за хвильку.
problem-database_damaged = Збережені на сервері ігри пошкоджено. Повідом адміністратора.
problem-disk_full = Сервер зараз не може нічого зберегти. Повідом адміністратора.
problem-server_full = Сервер переповнений. Спробуй ще раз за хвильку.
problem-crowded = Сервер зайнятий. Спробуй ще раз за хвильку.
problem-contended = Забагато людей зробили це водночас. Спробуй ще раз.
problem-too_often = Забагато спроб поспіль. Зачекай хвилину та спробуй ще раз.
problem-too_much_at_once = Сервер іще виконує твій запит. Зачекай трохи.
problem-too_many_connections = Відкрито забагато сторінок Parlour. Закрий кілька та спробуй ще раз.
problem-incomplete_body = Зʼєднання надто повільне або обірвалося. Спробуй ще раз.
problem-body_too_large = Стільки за раз не надіслати. Спробуй меншими частинами.
problem-unknown_route = Тут нічого немає. Перевір посилання.

problem-wrong_method = Не вийшло. Онови сторінку та спробуй ще раз.
problem-needs_websocket = Ця мережа не пропускає оновлень наживо.
problem-malformed_query = Не вийшло. Онови сторінку та спробуй ще раз.
problem-malformed_body = Не вийшло. Перевір введене або онови сторінку.
problem-malformed_action = Не вийшло. Перевір введене або онови сторінку.
problem-invalid_key = Не вийшло. Онови сторінку та спробуй ще раз.
problem-key_reused = Не вийшло. Онови сторінку та спробуй ще раз.
problem-too_many_boards = Не вдалося показати загадки. Онови сторінку.

problem-invalid_name-blank_name = Спершу введи імʼя.
problem-invalid_name-long_name =
    { $max ->
        [one] В імені може бути щонайбільше { $max } символ.
        [few] В імені може бути щонайбільше { $max } символи.
        [many] В імені може бути щонайбільше { $max } символів.
       *[other] В імені може бути щонайбільше { $max } символів.
    }
problem-invalid_name-control_in_name = У цьому імені є невидимий символ. Введи його ще раз.
problem-invalid_name-dots = Імʼя не може складатися із самих крапок.
problem-name_taken = Це імʼя зайняте. Спробуй інше.
problem-name_fixed = Імʼя акаунта не змінюється. Можеш змінити псевдонім.
problem-no_token = Твій сеанс завершено. Онови сторінку й увійди знову.
problem-dead_token = Твій сеанс завершено. Онови сторінку й увійди знову.
problem-player_deleted = Цього гравця видалено. Онови сторінку, щоб почати спочатку.
problem-foreign_origin = За цією адресою Parlour не працює. Відкрий його власне посилання.
problem-wrong_credentials = Неправильне імʼя або пароль.
problem-wrong_password = Це не твій пароль.
problem-needs_password = Спершу введи пароль.
problem-password_length =
    { $max ->
        [one] У паролі має бути від { $min } до { $max } символу.
        [few] У паролі має бути від { $min } до { $max } символів.
        [many] У паролі має бути від { $min } до { $max } символів.
       *[other] У паролі має бути від { $min } до { $max } символів.
    }
problem-banned = Цього гравця заблоковано на сервері.
problem-no_sign_up = На цьому сервері не можна створити новий акаунт. Звернися до адміністратора.
problem-needs_account = Для цього потрібен акаунт. Спершу створи його.
problem-guests_only = У тебе є акаунт, тож увійди зі своїм паролем.
problem-unknown_player = Акаунта з таким імʼям немає. Щоб зіграти з гостем, надішли йому посилання.
problem-untranslated_language = Parlour іще не знає цієї мови.
problem-too_many_tokens =
    { $max ->
        [one] У тебе вже { $max } ключ, більше не можна. Спершу відклич один.
        [few] У тебе вже { $max } ключі, більше не можна. Спершу відклич один.
        [many] У тебе вже { $max } ключів, більше не можна. Спершу відклич один.
       *[other] У тебе вже { $max } ключів, більше не можна. Спершу відклич один.
    }
problem-unknown_token = Цього ключа вже немає.
problem-dead_link = Це посилання застаріло або його вже використано.

problem-operator_only = Це може зробити лише адміністратор цього Parlour.
problem-protected_operator = { $name } має права адміністратора, тож із цієї сторінки так зробити не можна.
problem-phones_fixed = Це задано під час запуску Parlour.
problem-sign_up_fixed = Це задано під час запуску Parlour.
problem-backup_failed = Не вдалося створити резервну копію. Перевір, чи є місце на диску.
problem-invalid_class_list-columns = Незрозуміло, у яких стовпцях імена. Напиши над потрібним «Імʼя» або встав лише його.
problem-invalid_class_list-empty = Тут немає імен.
problem-invalid_class_list-long =
    { $max ->
        [one] За раз можна додати щонайбільше { $max } імʼя.
        [few] За раз можна додати щонайбільше { $max } імені.
        [many] За раз можна додати щонайбільше { $max } імен.
       *[other] За раз можна додати щонайбільше { $max } імен.
    }
problem-rude_name = Таке імʼя тут не дозволено. Якщо тебе справді так звати, звернися до адміністратора.
problem-name_held = Тут твоє імʼя — { $name }. Змінити його може лише адміністратор.
problem-lobby_closed = На цьому сервері немає зали. Надішли посилання або код кімнати.

problem-no_mail = Цей сервер не надсилає листів. Звернися до адміністратора.
problem-invalid_email = Адреса пошти має такий вигляд: ada@example.org.
problem-needs_name_or_email = Введи своє імʼя або адресу пошти.
problem-nothing_to_confirm = У тебе немає адреси, яку треба підтвердити.
problem-confirmation_sent = На одну адресу йде одне підтвердження на день. Зазирни в папку «Спам» або спробуй завтра.

problem-unknown_game = На цьому сервері немає такої гри.
problem-seat_count-exact =
    { $needed ->
        [one] Це гра для { $needed } гравця.
        [few] Це гра для { $needed } гравців.
        [many] Це гра для { $needed } гравців.
       *[other] Це гра для { $needed } гравців.
    }
problem-seat_count-range = Гравців чи команд у цій грі має бути від { $min } до { $max }.
problem-seated_twice = Можна зайняти лише одне місце.
problem-already_seated = { $name } уже за цим столом. Запроси когось іншого.
problem-invalid_clock-both = Обери щось одне: час на хід або шаховий годинник.
problem-invalid_clock-game = У цій грі немає шахового годинника. Обери час на хід.
problem-invalid_clock-range = Такий час установити не можна. Обери інший.
problem-forfeit_needs_board = Програми грають лише в ігри на дошці.
problem-invalid_opening = Із цієї позиції грати далі не можна. Спробуй котрусь із попередніх.
problem-invalid_opening-game = Цю гру завжди починають спочатку.
problem-invalid_option = З такими параметрами зіграти не вийде. Перевір їх.
problem-invalid_option-range = Обери число від { $min } до { $max }.
problem-invalid_option-range-rows = Рядків на дошці може бути від { $min } до { $max }.
problem-invalid_option-range-cols = Стовпців на дошці може бути від { $min } до { $max }.
problem-invalid_option-range-line = Для перемоги треба щонайменше { $min } у ряд.
problem-invalid_option-range-rounds = Раундів у партії може бути від { $min } до { $max }.
problem-invalid_option-range-vowel_price = Ціна голосної може бути від { $min } до { $max }.
problem-invalid_option-long_line = На цій дошці вміщається лише { $max } у ряд. Зменш довжину ряду або збільш дошку.
problem-invalid_option-wedge_count = Секторів на колесі може бути від { $min } до { $max }.
problem-invalid_option-wedge = Сектор — це «Банкрут», «Перехід ходу» або бали, щонайбільше { $max }.
problem-invalid_option-language = Загадки цією мовою поки що недоступні.
problem-invalid_option-small_pack =
    { $needed ->
        [one] Для цієї партії треба { $needed } загадку, а в наборі лише { $count }. Зменш кількість раундів або додай загадок.
        [few] Для цієї партії треба { $needed } загадки, а в наборі лише { $count }. Зменш кількість раундів або додай загадок.
        [many] Для цієї партії треба { $needed } загадок, а в наборі лише { $count }. Зменш кількість раундів або додай загадок.
       *[other] Для цієї партії треба { $needed } загадок, а в наборі лише { $count }. Зменш кількість раундів або додай загадок.
    }
problem-invalid_option-few_puzzles =
    { $needed ->
        [one] Для цієї партії треба { $needed } загадку, а є лише { $count }. Зменш кількість раундів або додай загадок.
        [few] Для цієї партії треба { $needed } загадки, а є лише { $count }. Зменш кількість раундів або додай загадок.
        [many] Для цієї партії треба { $needed } загадок, а є лише { $count }. Зменш кількість раундів або додай загадок.
       *[other] Для цієї партії треба { $needed } загадок, а є лише { $count }. Зменш кількість раундів або додай загадок.
    }
problem-invalid_option-puzzle = Одна із загадок не годиться для гри.
problem-invalid_option-no_built_in_pack = У Parlour немає загадок цією мовою. Додай свої.
problem-invalid_option-unknown_pack = Цього набору тут немає. Обери інший.
problem-invalid_option-foreign_pack = Цього набору немає серед твоїх. Обери інший.
problem-invalid_option-pack_language = Цей набір — іншою мовою.
problem-too_many_matches =
    { $max ->
        [one] У тебе вже { $max } незавершена партія, більше не можна. Спершу заверши одну.
        [few] У тебе вже { $max } незавершені партії, більше не можна. Спершу заверши одну.
        [many] У тебе вже { $max } незавершених партій, більше не можна. Спершу заверши одну.
       *[other] У тебе вже { $max } незавершених партій, більше не можна. Спершу заверши одну.
    }
problem-too_many_computer_matches =
    { $max ->
        [one] У тебе вже { $max } партія між компʼютерами. Зачекай, доки одна закінчиться, або скасуй її.
        [few] У тебе вже { $max } партії між компʼютерами. Зачекай, доки одна закінчиться, або скасуй її.
        [many] У тебе вже { $max } партій між компʼютерами. Зачекай, доки одна закінчиться, або скасуй її.
       *[other] У тебе вже { $max } партій між компʼютерами. Зачекай, доки одна закінчиться, або скасуй її.
    }
problem-too_many_invitations =
    { $max ->
        [one] У цього гравця вже { $max } запрошення від тебе. Зачекай на відповідь або скасуй одне.
        [few] У цього гравця вже { $max } запрошення від тебе. Зачекай на відповідь або скасуй одне.
        [many] У цього гравця вже { $max } запрошень від тебе. Зачекай на відповідь або скасуй одне.
       *[other] У цього гравця вже { $max } запрошень від тебе. Зачекай на відповідь або скасуй одне.
    }
problem-invitations_full = У цього гравця забагато запрошень. Краще надішли посилання.

problem-unknown_match = Цієї партії тут немає. Перевір посилання.
problem-unknown_code = Такого коду зараз немає. Перевір усі пʼять літер: вони латинські.
problem-match_full = Останнє місце вже зайнято. Можеш дивитися.
problem-seat_taken = Це місце вже зайнято.
problem-invalid_seat = Цього місця вже немає. Обери інше.
problem-locked = Ведучий зачинив вхід до кімнати.
problem-removed = Ведучий вилучив тебе з гри.
problem-not_invited = У тебе немає запрошення на цю партію.
problem-no_seat = Ти лише дивишся цю партію.
problem-not_your_seat = Це чуже місце.
problem-last_in_seat = На твоєму місці нікого не залишиться. Натомість можеш здатися.
problem-players_only = Це можуть зробити лише ті, хто грає.
problem-joined_late = Ти тут не від початку партії, тож це вирішує решта команди.

problem-not_started = Партія ще не почалася.
problem-started = Партія вже почалася.
problem-not_your_turn = Зараз не твій хід.
problem-team_mates_turn = Зараз ходить інший гравець твоєї команди.
problem-held = Ведучий поставив гру на паузу. Зачекай.
problem-stale_version = У партії щойно дещо змінилося. Поглянь іще раз.
problem-no_timer = Годинник зараз не йде.
problem-too_many_steps = Ця партія триває так довго, що тепер можна лише робити ходи.
problem-match_over = Партію завершено.
problem-match_over-cancelled = Партію скасовано.
problem-not_over = Партія ще триває.
problem-rated = У рейтинговій партії не можна повернути хід.
problem-not_a_board_game = У цій грі не можна повернути хід.
problem-nothing_to_take_back = У тебе немає ходу, який можна повернути.
problem-offer_declined = Тобі відмовили. Можеш попросити знову після свого наступного ходу.
problem-no_hints = Поради є лише у твоїх власних партіях із компʼютером.
problem-nothing_to_hint = Компʼютер тут зачекав би.
problem-unknown_position = Компʼютер не розглядав цієї позиції.
problem-position_in_play = Це позиція з рейтингової чи турнірної партії, яка ще триває, тож компʼютер поки не може допомогти.
problem-no_such_export = Цю гру не можна завантажити в такому форматі.
problem-review_pending = Компʼютер іще розбирає партію. Спробуй трохи згодом.
problem-withdrawn = Реванш скасовано.
problem-player_gone = Одного з гравців цієї партії тут більше немає.
problem-pack_deleted = Набір, з якого були ці загадки, видалено. Почни нову партію з іншими загадками.
problem-private_pack = Ці загадки — з особистого набору, тож запропонувати реванш може лише його власник.

problem-cell_taken = Цю клітинку зайнято.
problem-column_full = Цей стовпець заповнено.
problem-off_board = Це за межами дошки.
problem-wrong_board = Грай на підсвіченій малій дошці.
problem-board_closed = Цю малу дошку вже зіграно.

problem-wrong_phase-waiting = Партія ще не почалася.
problem-wrong_phase-choosing = Зараз так не можна. Щоб назвати приголосну, спершу крутни колесо.
problem-wrong_phase-calling = Колесо зупинилося. Спершу назви приголосну.
problem-wrong_phase-giving_up = Спершу всі мають сказати, чи облишити цю загадку.
problem-wrong_phase-toss_up = Це бліц. Спершу дай сигнал.
problem-wrong_phase-buzzed = Хтось уже дав сигнал і має відповісти.
problem-wrong_phase-final_letter = Спершу назви літеру.
problem-wrong_phase-final_solve = Тепер відповідай або пасуй.
problem-wrong_phase-bonus_choosing = Спершу треба обрати літери для супергри.
problem-wrong_phase-bonus_solving = Тепер час розгадати загадку супергри.
problem-wrong_phase-round_over = Цей раунд завершено.
problem-wrong_phase-over = Партію завершено.
problem-not_your_turn-buzzed = Твоя команда вже дала сигнал.
problem-already_out = Це місце вже поза грою.
problem-already_offered = Інші хочуть грати далі. Можеш запитати знову наступного ходу.
problem-no_consonants_left = Приголосних не залишилося, тож крутити нема чого.
problem-no_vowels_left = Усі голосні вже відкрито.
problem-no_vowels_sold = У цій мові голосні не продаються.
problem-cannot_pay = Голосна коштує { $price }, а в тебе в цьому раунді менше.
problem-not_a_letter = Такої літери немає в абетці цієї загадки.
problem-not_a_consonant = { $letter } — голосна. Після оберту називають приголосну.
problem-not_a_consonant-bonus = Голосна в тебе вже є. Обери приголосну.
problem-not_a_vowel = { $letter } — приголосна. Щоб назвати її, крутни колесо.
problem-not_a_vowel-bonus = Приголосні в тебе вже є. Обери голосну.
problem-already_given = Літера { $letter } у тебе вже є. Обери іншу.
problem-empty_solve = Спершу введи відповідь.
problem-solve_too_long = Таких довгих відповідей не буває.

problem-host_only = Це може зробити лише ведучий.
problem-first_host_only = Вилучити ведучого може лише перший ведучий.
problem-first_host = Першого ведучого вилучити не можна.
problem-malformed_action-blank_name = Спершу введи імʼя.
problem-malformed_action-long_name =
    { $max ->
        [one] В імені може бути щонайбільше { $max } символ.
        [few] В імені може бути щонайбільше { $max } символи.
        [many] В імені може бути щонайбільше { $max } символів.
       *[other] В імені може бути щонайбільше { $max } символів.
    }
problem-malformed_action-control_in_name = У цьому імені є невидимий символ. Введи його ще раз.
problem-malformed_action-score = Рахунок — це ціле число від 0 до { $max }.
problem-needs_player_or_seat = Обери, чиє імʼя змінити.
problem-cannot_rename = Це місце не можна перейменувати.
problem-not_seated = Цього гравця вже немає в партії.
problem-invalid_seat_kind = Таке місце додати не можна.
problem-seat_count-fixed = Гравців чи команд у цій грі має бути рівно { $needed }.
problem-seat_count-limit = Гравців чи команд у цій грі має бути від { $min } до { $max }.
problem-no_such_seat = Це місце поза грою.
problem-nothing_to_undo = Немає чого повертати.
problem-no_spare = Запасних загадок не залишилося.
problem-no_points = На цьому колесі немає секторів із балами.
problem-no_round_in_play = Зараз раунд не грають, тож змінити можна лише банк.

problem-unknown_pack = Цього набору тут немає. Можливо, його видалено.
problem-not_shared = Доступ до цього набору закрито.
problem-pack_changed = Цей набір щойно змінено деінде. Спробуй ще раз.
problem-quota = Для твоїх загадок більше немає місця. Спершу видали якийсь набір.
problem-invalid_pack-name =
    { $max ->
        [one] Дай набору назву завдовжки від { $min } до { $max } символу.
        [few] Дай набору назву завдовжки від { $min } до { $max } символів.
        [many] Дай набору назву завдовжки від { $min } до { $max } символів.
       *[other] Дай набору назву завдовжки від { $min } до { $max } символів.
    }
problem-invalid_pack-size = Загадок у наборі може бути від { $min } до { $max }.
problem-invalid_pack-next = Остання загадка має номер { $max }. Почни з неї або з котроїсь перед нею.
problem-unknown_language = Загадки цією мовою поки що недоступні.
problem-invalid_puzzle-no_letters = У загадці { $number } немає літер мови цього набору.
problem-invalid_puzzle-long_answer =
    { $max ->
        [one] Відповідь на загадку { $number } займає понад { $max } плитку.
        [few] Відповідь на загадку { $number } займає понад { $max } плитки.
        [many] Відповідь на загадку { $number } займає понад { $max } плиток.
       *[other] Відповідь на загадку { $number } займає понад { $max } плиток.
    }
problem-invalid_puzzle-long_category =
    { $max ->
        [one] Категорія загадки { $number } має понад { $max } символ.
        [few] Категорія загадки { $number } має понад { $max } символи.
        [many] Категорія загадки { $number } має понад { $max } символів.
       *[other] Категорія загадки { $number } має понад { $max } символів.
    }
problem-invalid_puzzle-long_clue =
    { $max ->
        [one] Підказка до загадки { $number } має понад { $max } символ.
        [few] Підказка до загадки { $number } має понад { $max } символи.
        [many] Підказка до загадки { $number } має понад { $max } символів.
       *[other] Підказка до загадки { $number } має понад { $max } символів.
    }
problem-invalid_puzzle-control = У загадці { $number } є невидимий символ. Введи її ще раз.
problem-unplayable-no_letters = У відповіді немає літер мови цього набору.
problem-unplayable-long_answer =
    { $max ->
        [one] Відповідь задовга. Табло вміщає { $max } плитку.
        [few] Відповідь задовга. Табло вміщає { $max } плитки.
        [many] Відповідь задовга. Табло вміщає { $max } плиток.
       *[other] Відповідь задовга. Табло вміщає { $max } плиток.
    }
problem-unplayable-long_category =
    { $max ->
        [one] У категорії може бути щонайбільше { $max } символ.
        [few] У категорії може бути щонайбільше { $max } символи.
        [many] У категорії може бути щонайбільше { $max } символів.
       *[other] У категорії може бути щонайбільше { $max } символів.
    }
problem-unplayable-long_clue =
    { $max ->
        [one] У підказці може бути щонайбільше { $max } символ.
        [few] У підказці може бути щонайбільше { $max } символи.
        [many] У підказці може бути щонайбільше { $max } символів.
       *[other] У підказці може бути щонайбільше { $max } символів.
    }
problem-unplayable-control = Тут є невидимий символ. Введи текст іще раз.

problem-file_too_large = Цей файл завеликий. Розділи його на частини.
problem-file_too_large-puzzles =
    { $max ->
        [one] Набір уміщає щонайбільше { $max } загадку. Розділи список на частини.
        [few] Набір уміщає щонайбільше { $max } загадки. Розділи список на частини.
        [many] Набір уміщає щонайбільше { $max } загадок. Розділи список на частини.
       *[other] Набір уміщає щонайбільше { $max } загадок. Розділи список на частини.
    }
problem-file_too_large-cells = У цьому файлі забагато всього. Скопіюй і встав лише загадки.
problem-file_too_large-depth = Цей файл не схожий на список загадок.
problem-unsupported_file = Такий файл прочитати неможливо. Візьми таблицю, документ Word чи текстовий файл або встав список.
problem-unsupported_file-pdf = PDF прочитати неможливо. Скопіюй із нього список і встав сюди.
problem-unsupported_file-word = Це документ Word старого формату. Збережи його як docx або скопіюй список і встав сюди.
problem-unsupported_file-markup = Вебсторінку чи малюнок прочитати неможливо. Скопіюй звідти список і встав сюди.
problem-unsupported_file-program = У цій програмі немає списку слів. Встав лише список.
problem-unsupported_file-picture = Зображення прочитати неможливо. Візьми таблицю чи текстовий файл або введи список.
problem-damaged_file-workbook = Цей файл пошкоджено або захищено паролем. Збережи його знову без пароля або встав список.
problem-damaged_file-json = Цей файл пошкоджений або неповний. Спробуй вставити лише список.
problem-unplayable_script =
    { $script ->
        [Chinese] Відповіді записано китайським письмом, а його Parlour не вміє відкривати по літері.
        [Japanese] Відповіді записано японським письмом, а його Parlour не вміє відкривати по літері.
        [Korean] Відповіді записано корейським письмом, а його Parlour не вміє відкривати по літері.
        [Thai] Відповіді записано тайським письмом, а його Parlour не вміє відкривати по літері.
        [Devanagari] Відповіді записано письмом деванагарі, а його Parlour не вміє відкривати по літері.
       *[other] Відповіді записано письмом, яке Parlour не вміє відкривати по літері.
    }
problem-damaged_file-syntax = У файлі є помилка біля рядка { $line }. Виправ її або встав лише список.
problem-invalid_hint = З таким параметром файл не читається. Спробуй інший.
problem-invalid_hint-column = У файлі немає такого стовпця. Обери інший.

problem-already_called = Літеру { $letter } уже названо. Балів за це не знято.
problem-wrong_phase-puzzle_open = Спершу розгадай цю загадку або пропусти її.
problem-wrong_phase-puzzle_over = Цю загадку вже зіграно.
problem-no_opponent = Тут немає кому пропонувати нічию.

problem-unknown_quiz = Цієї вікторини вже немає. Її видалено, або минув термін її зберігання.
problem-part_of_quiz = У вікторині так не можна.
problem-socket_only_sends = Не вийшло. Онови сторінку та спробуй ще раз.
problem-invalid_quiz-name =
    { $max ->
        [one] Дай вікторині назву завдовжки до { $max } символу.
        [few] Дай вікторині назву завдовжки до { $max } символів.
        [many] Дай вікторині назву завдовжки до { $max } символів.
       *[other] Дай вікторині назву завдовжки до { $max } символів.
    }
problem-invalid_quiz-source = Обери набір або встав список.
problem-invalid_quiz-size =
    { $max ->
        [one] У вікторині може бути щонайбільше { $max } загадка. Обери, скільки задати.
        [few] У вікторині може бути щонайбільше { $max } загадки. Обери, скільки задати.
        [many] У вікторині може бути щонайбільше { $max } загадок. Обери, скільки задати.
       *[other] У вікторині може бути щонайбільше { $max } загадок. Обери, скільки задати.
    }
problem-invalid_quiz-range = Введи число від { $min } до { $max }.
problem-invalid_quiz-language = Цей набір — іншою мовою.
problem-invalid_quiz-own_pace = Це лише для вікторини, яку проходять у своєму темпі.
problem-invalid_quiz-host_pace = Це лише для вікторини наживо.
problem-invalid_quiz-far_closing_time =
    { $days ->
        [one] Обери час закриття не пізніше ніж через { $days } день.
        [few] Обери час закриття не пізніше ніж через { $days } дні.
        [many] Обери час закриття не пізніше ніж через { $days } днів.
       *[other] Обери час закриття не пізніше ніж через { $days } днів.
    }
problem-invalid_quiz-long_list =
    { $max ->
        [one] У списку може бути щонайбільше { $max } імʼя.
        [few] У списку може бути щонайбільше { $max } імені.
        [many] У списку може бути щонайбільше { $max } імен.
       *[other] У списку може бути щонайбільше { $max } імен.
    }
problem-invalid_quiz-listed_twice = Імʼя «{ $name }» є в списку двічі. Додай, наприклад, ініціал, щоб їх розрізнити.
problem-empty_pack = Тут немає загадок. Для вікторини потрібна хоча б одна.
problem-past_closing_time = Цей час уже минув. Обери пізніший.
problem-too_many_quizzes =
    { $max ->
        [one] У тебе вже { $max } вікторина. Спершу видали одну.
        [few] У тебе вже { $max } вікторини. Спершу видали одну.
        [many] У тебе вже { $max } вікторин. Спершу видали одну.
       *[other] У тебе вже { $max } вікторин. Спершу видали одну.
    }
problem-quiz_closed = Цю вікторину закрито.
problem-quiz_full =
    { $max ->
        [one] Місць немає: у вікторині вже { $max } учасник.
        [few] Місць немає: у вікторині вже { $max } учасники.
        [many] Місць немає: у вікторині вже { $max } учасників.
       *[other] Місць немає: у вікторині вже { $max } учасників.
    }
problem-name_taken-quiz = У цій вікторині вже є { $name }. Якщо це ти, попроси код у ведучого.
problem-name_not_listed = Імені «{ $name }» немає в списку цієї вікторини. Обери своє імʼя зі списку.
problem-wrong_move_code = Цей код не діє. Перевір його або попроси у ведучого новий.
problem-already_in_quiz = Із цього пристрою у вікторині вже грає { $name }. Звернися до ведучого.
problem-no_daily = Цією мовою загадки дня немає. Обери іншу.
problem-unknown_participant = Цього учасника вже немає у вікторині.
problem-no_attempt = { $name } ще не грає.
problem-has_attempt = { $name } уже бере участь. Спершу вилучи цю спробу.
problem-no_list = У цій вікторині немає списку класу, тож учасники самі вводять імена.
problem-not_started-quiz = Вікторина ще не почалася.
problem-early_practice = Тренуватися можна, коли завершиш вікторину.
problem-nothing_to_practise = У тебе все розгадано, тож немає чого повторювати.

problem-unknown_tournament = Такого турніру немає.
problem-part_of_tournament = У турнірі так не можна.
problem-invalid_tournament-name =
    { $max ->
        [one] Дай турніру назву завдовжки до { $max } символу.
        [few] Дай турніру назву завдовжки до { $max } символів.
        [many] Дай турніру назву завдовжки до { $max } символів.
       *[other] Дай турніру назву завдовжки до { $max } символів.
    }
problem-invalid_tournament-game = Обери гру на дошці для двох.
problem-invalid_tournament-range = Введи число від { $min } до { $max }.
problem-invalid_tournament-rounds = Кількість турів можна обрати лише у швейцарці.
problem-invalid_tournament-openings = Для цієї дошки немає рівних дебютів. Грай без випадкових дебютів.
problem-too_many_tournaments =
    { $max ->
        [one] Ти вже проводиш { $max } турнір. Спершу заверши один.
        [few] Ти вже проводиш { $max } турніри. Спершу заверши один.
        [many] Ти вже проводиш { $max } турнірів. Спершу заверши один.
       *[other] Ти вже проводиш { $max } турнірів. Спершу заверши один.
    }
problem-tournament_over = Цей турнір завершено.
problem-tournament_full =
    { $max ->
        [one] Місць немає: у турнірі вже { $max } гравець.
        [few] Місць немає: у турнірі вже { $max } гравці.
        [many] Місць немає: у турнірі вже { $max } гравців.
       *[other] Місць немає: у турнірі вже { $max } гравців.
    }
problem-too_many_waiting = Забагато охочих чекають на вхід. Звернися до ведучого.
problem-bracket_closed = У сітці цього турніру вже немає місця для тих, хто запізнився.
problem-removed-tournament = Ведучий зняв тебе із цього турніру.
problem-not_entered = Ти не береш участі в цьому турнірі.
problem-unknown_entrant = Цього гравця вже немає в турнірі.
problem-name_taken-tournament = У цьому турнірі вже є { $name }.
problem-entrant_out = { $name } зараз не грає.
problem-too_few_entrants =
    { $min ->
        [one] Потрібно щонайменше { $min } гравець.
        [few] Потрібно щонайменше { $min } гравці.
        [many] Потрібно щонайменше { $min } гравців.
       *[other] Потрібно щонайменше { $min } гравців.
    }
problem-not_started-tournament = Турнір іще не почався.
problem-started-tournament = Турнір уже почався.
problem-tournament_paused = Турнір на паузі.
problem-round_unfinished = Тур { $round } іще триває.
problem-too_many_sit_out = Забагато гравців пропускають тур, тож пар не скласти. Поверни когось у гру.
problem-no_sitting_out = У турнірі на виліт не можна пропустити тур.
problem-unknown_board = Для цієї дошки не можна внести результат.
problem-nothing_to_forfeit = { $name } зараз не грає жодної партії.
problem-invalid_points = Сума очок має дорівнювати { $total }. Можна давати цілі очки й половинки.
problem-forfeit_with_points = За неявку очок не дають.
problem-needs_winner = Турнір пішов далі, тож у цій парі має бути переможець.
problem-bracket_moved_on = { $name } уже має результат у пізнішому турі, тож переможця змінити не можна.
problem-too_many_corrections =
    { $max ->
        [one] Результат можна виправити щонайбільше { $max } раз.
        [few] Результат можна виправити щонайбільше { $max } рази.
        [many] Результат можна виправити щонайбільше { $max } разів.
       *[other] Результат можна виправити щонайбільше { $max } разів.
    }
