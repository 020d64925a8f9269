close = Закрыть
save = Сохранить
retry = Повторить
more = Показать ещё
nav-label = Главное меню
nav-matches = Мои партии
nav-awaited = Ждут тебя: { $count }
nav-packs = Загадки
nav-lobby = Зал
nav-rankings = Лидеры
nav-operator = Управление
nav-menu = Меню
nav-sign_in = Войти
nav-account = { $name }: твой аккаунт
nav-sound = Звук
nav-language = Язык
nav-language-now = Язык: { $language }
quoted = «{ $text }»
nav-rename = { $name }: сменить имя
name-title = Твоё имя
name-label = Как тебя называть?

home-title = Садись за стол!
home-lead = Выбери игру. Сыграй с компьютером или отправь ссылку другу.
home-games = Игры
home-code = Есть код комнаты?
home-join = Зайти
home-party = Устроить шоу
home-party-lead =
    { $count ->
        [one] «Барабан загадок» для всей компании: один большой экран и до { $count } телефона.
        [few] «Барабан загадок» для всей компании: один большой экран и до { $count } телефонов.
        [many] «Барабан загадок» для всей компании: один большой экран и до { $count } телефонов.
       *[other] «Барабан загадок» для всей компании: один большой экран и до { $count } телефонов.
    }
home-quiz = Создать викторину
home-quiz-lead = Каждый отгадывает все загадки, в классе или дома. Ты видишь, у кого что получилось.
home-tournament = Провести турнир
home-tournament-lead = Пары, таблица и пьедестал — для кружка или класса.
home-daily = Загадка дня
home-daily-lead = Одна на всех. Не прерывай серию!
home-classic = Классическая версия для класса
home-classic-download = Скачать классическую версию
home-api = API для программ
home-waiting =
    { $count ->
        [1] Партия ждёт твоего хода
        [one] { $count } партия ждёт твоего хода
        [few] { $count } партии ждут твоего хода
        [many] { $count } партий ждут твоего хода
       *[other] { $count } партии ждут твоего хода
    }
home-invited =
    { $count ->
        [1] { $game }: тебя зовут играть — { $names }
        [one] У тебя { $count } приглашение
        [few] У тебя { $count } приглашения
        [many] У тебя { $count } приглашений
       *[other] У тебя { $count } приглашения
    }

matches-title = Мои партии
matches-empty = У тебя пока нет партий.
matches-pick = Выбрать игру
matches-your_turn = Твой ход
matches-invited = Тебя приглашают

lobby-title = Игровой зал
lobby-lead = Открытые столы. Садись за любой или открой свой. Видны три последних стола каждого игрока.
lobby-matches = Партии
lobby-post = Открыть стол
lobby-empty = Сейчас никто не ждёт. Открой стол, и он появится здесь.
lobby-free =
    { $count ->
        [one] Свободно { $count } место
        [few] Свободно { $count } места
        [many] Свободно { $count } мест
       *[other] Свободно { $count } места
    }
lobby-mine = Ты за этим столом
lobby-all = Все игры
lobby-game = Игра

tournament-list = Турниры
tournament-format-round_robin = Круговая
tournament-format-swiss = Швейцарка
tournament-format-knockout = На вылет
tournament-status-open = Регистрация
tournament-status-playing = Идёт тур { $round }
tournament-status-finished = Завершён
tournament-status-cancelled = Отменён
tournament-entrants =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
tournament-points =
    { $score ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
tournament-placed =
    { $score ->
        [one] { $place }-е место, { $points } очко
        [few] { $place }-е место, { $points } очка
        [many] { $place }-е место, { $points } очков
       *[other] { $place }-е место, { $points } очка
    }
tournament-summons = Твоя партия в турнире началась. Иди к своей доске

missing-title = Здесь ничего нет
missing-text = Возможно, ссылка обрезана или у партии, викторины или турнира вышел срок хранения.

problem-file_over_limit = Файл больше { $mebibytes } МиБ, а это предел. Раздели его на части.
problem-file_unreadable = Это не открывается. Выбери файл, а не папку.
problem-answer_in_pack = Такой ответ уже есть в загадке { $number }.
problem-no_room_to_bring = У этого гостя не хватит места для всех твоих наборов и викторин, поэтому ничего не изменилось. Сначала скачай или удали часть из них.
problem-one_file = Перетаскивай файлы по одному.
problem-no_puzzles = В наборе нужна хотя бы одна загадка.
problem-offline = Сервер не отвечает. Проверь соединение и попробуй ещё раз.
problem-outbuzzed-other = Поздно: тебя опережает { $name }.
problem-outbuzzed-mate = В твоей команде уже нажали.
problem-offer_gone = Это предложение больше не действует.
problem-no_name = Введи имя аккаунта игрока.
problem-script = На странице что-то пошло не так. Обнови её, а если не поможет, попробуй браузер поновее.
problem-cookies_blocked = Браузер блокирует файлы куки, а без них Parlour тебя не узнает. Разреши их для этого сайта и попробуй ещё раз.
problem-name_in_quiz = В этой викторине такое имя уже есть. Добавь, например, первую букву фамилии.
