close = Закрити
save = Зберегти
retry = Повторити
more = Показати ще
nav-label = Головне меню
nav-matches = Мої партії
nav-awaited =
    { $count ->
        [one] { $count } чекає на тебе
        [few] { $count } чекають на тебе
        [many] { $count } чекають на тебе
       *[other] { $count } чекають на тебе
    }
nav-packs = Загадки
nav-lobby = Зала
nav-rankings = Рейтинги
nav-operator = Керування
nav-menu = Меню
nav-sign_in = Увійти
nav-account = { $name }: твій акаунт
nav-sound = Звук
nav-language = Мова
nav-language-now = Мова: { $language }
quoted = «{ $text }»
nav-rename = { $name }: змінити імʼя
name-title = Твоє імʼя
name-label = Як тебе називати?

home-title = Сідай до столу.
home-lead = Обери гру. Грай із компʼютером або надішли посилання другові.
home-games = Ігри
home-code = Маєш код кімнати?
home-join = Зайти
home-party = Влаштуй вечірку
home-party-lead =
    { $count ->
        [one] «Колесо загадок» для всього товариства: один великий екран і до { $count } телефона.
        [few] «Колесо загадок» для всього товариства: один великий екран і до { $count } телефонів.
        [many] «Колесо загадок» для всього товариства: один великий екран і до { $count } телефонів.
       *[other] «Колесо загадок» для всього товариства: один великий екран і до { $count } телефонів.
    }
home-quiz = Створи вікторину
home-quiz-lead = Кожен розгадує всі загадки, у класі чи вдома. А ти бачиш, кому що вдалося.
home-tournament = Проведи турнір
home-tournament-lead = Пари, таблиця й пʼєдестал — для гуртка чи класу.
home-daily = Загадка дня
home-daily-lead = Однакова для всіх. Не переривай серію!
home-classic = Класична версія для уроку
home-classic-download = Завантажити класичну версію
home-api = API для програм
home-waiting =
    { $count ->
        [1] Партія чекає на твій хід
        [one] { $count } партія чекає на твій хід
        [few] { $count } партії чекають на твій хід
        [many] { $count } партій чекають на твій хід
       *[other] { $count } партій чекають на твій хід
    }
home-invited =
    { $count ->
        [1] { $game }: є запрошення ({ $names })
        [one] У тебе { $count } запрошення
        [few] У тебе { $count } запрошення
        [many] У тебе { $count } запрошень
       *[other] У тебе { $count } запрошень
    }

matches-title = Мої партії
matches-empty = У тебе ще немає партій.
matches-pick = Обрати гру
matches-your_turn = Твій хід
matches-invited = Тебе запрошують

lobby-title = Зала
lobby-lead = Відкриті столи. Сідай за будь-який або відкрий свій. Видно три найновіші столи кожного гравця.
lobby-matches = Партії
lobby-post = Відкрити стіл
lobby-empty = Зараз ніхто не чекає. Відкрий стіл, і він зʼявиться тут.
lobby-free =
    { $count ->
        [1] Одне вільне місце
        [one] { $count } вільне місце
        [few] { $count } вільні місця
        [many] { $count } вільних місць
       *[other] { $count } вільних місць
    }
lobby-mine = Ти за цим столом
lobby-all = Усі ігри
lobby-game = Гра

tournament-list = Турніри
tournament-format-round_robin = Коловий
tournament-format-swiss = Швейцарка
tournament-format-knockout = На виліт
tournament-status-open = Триває запис
tournament-status-playing = Триває тур { $round }
tournament-status-finished = Завершено
tournament-status-cancelled = Скасовано
tournament-entrants =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравців
    }
tournament-points =
    { $score ->
        [one] { $points } очко
        [few] { $points } очки
        [many] { $points } очок
       *[other] { $points } очка
    }
tournament-placed =
    { $score ->
        [one] Місце { $place }, { $points } очко
        [few] Місце { $place }, { $points } очки
        [many] Місце { $place }, { $points } очок
       *[other] Місце { $place }, { $points } очка
    }
tournament-summons = Твоя турнірна партія почалася. Мерщій до дошки

missing-title = Тут нічого немає
missing-text = Можливо, посилання неповне або термін зберігання цієї партії, вікторини чи турніру минув.

problem-file_over_limit = Розмір файлу перевищує дозволені { $mebibytes } МіБ. Розділи його на частини.
problem-file_unreadable = Це не вдається відкрити. Обери файл, а не папку.
problem-answer_in_pack = Така відповідь уже є в загадці { $number }.
problem-no_room_to_bring = У того гостя бракує місця для всіх твоїх наборів і вікторин, тож нічого не змінилося. Спершу експортуй або видали частину.
problem-one_file = Перетягуй файли по одному.
problem-no_puzzles = У наборі має бути хоча б одна загадка.
problem-offline = Немає звʼязку із сервером. Перевір зʼєднання та спробуй ще раз.
problem-outbuzzed-other = Запізно: тебе випереджає { $name }.
problem-outbuzzed-mate = Тебе випередив хтось із твоєї команди.
problem-offer_gone = Ця пропозиція вже не діє.
problem-no_name = Введи імʼя акаунта цього гравця.
problem-script = На сторінці сталася помилка. Онови її, а якщо не допоможе, спробуй новіший браузер.
problem-cookies_blocked = Цей браузер блокує файли кукі, а без них Parlour тебе не впізнає. Дозволь їх для цього сайту та спробуй ще раз.
problem-name_in_quiz = У цій вікторині вже є хтось із таким імʼям. Додай, наприклад, першу літеру прізвища.
