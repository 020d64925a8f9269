### Model-written. The player is addressed as "ти", with no gendered past tense and no vocative.
### The apostrophe is U+02BC, as in formats.ftl.
###
### game = гра; match = партія; table = стіл; seat = місце; player = гравець; guest = гість
### host = ведучий; host's page = пульт ведучого; operator = адміністратор; account = акаунт
### screen name = псевдонім; token = ключ; recovery link = запасне посилання; lobby = зала
### party = вечірка; room code = код кімнати; big screen = великий екран; lock = зачинити вхід
### quiz = вікторина; marks = оцінки; puzzle = загадка; pack = набір; clue = підказка
### hint (in a board game) = порада; category = категорія; tile = плитка; letter = літера; wheel = колесо; wedge = сектор
### spin = крутити, оберт; bank = банк; toss-up = бліц; buzz = сигнал (the button: «Знаю!»)
### bonus round = супергра; give a puzzle up = облишити; resign = здатися
### turn = хід; move = хід; round = раунд (wheel), тур (tournament); draw = нічия
### points = бали (puzzles), очки (tournament); board = дошка, табло (a puzzle's)
### tournament = турнір; pairing = пара, зустріч (its play); bye = без пари
### forfeit = технічна поразка, неявка (for absence); lot = жереб
### tie-break = перегравання (wheel), додатковий показник (tournament)
### standings = таблиця; cross table = усі зустрічі; bracket = сітка
### rating = рейтинг; replay = повтор; rematch = реванш

language-name = Українська
language-direction = ltr
language-locale = uk

title-tic-tac-toe = Хрестики-нулики
title-four-in-a-row = Чотири в ряд
title-gomoku = Гомоку
title-ultimate = Великі хрестики-нулики
title-wheel = Колесо загадок
title-solo-puzzle = Загадка-соло

player-guest = гість
player-as_guest = { $name } (гість)
player-bot = бот
player-as_bot = { $name } (бот)

stand_in-computer = Компʼютер
stand_in-team = Команда { $number }
stand_in-deleted = Видалений гравець
stand_in-deleted-numbered = Видалений гравець { $number }
stand_in-entrant =
    { $number ->
        [1] Компʼютер (рівень { $level })
       *[other] Компʼютер { $number } (рівень { $level })
    }

tie-buchholz_cut_1 = Усічений Бухгольц
tie-buchholz = Бухгольц
tie-sonneborn_berger = Зоннеборн-Бергер
tie-direct = Особиста зустріч
