plan-step-1 = Открой комнату.
plan-step-2 = Выведи большой экран на проектор или телевизор.
plan-step-3 = Все сканируют код, а ты нажимаешь «Начать».
plan-who = Кто играет?
plan-style-team = Команды
plan-style-team-hint =
    { $people ->
        [one] до { $people } телефона
        [few] до { $people } телефонов
        [many] до { $people } телефонов
       *[other] до { $people } телефонов
    }
plan-style-open = По одному
plan-style-open-hint = у каждого телефон
plan-style-local = Без телефонов
plan-style-local-hint = нажимаешь ты
plan-kind = Место { $number }
plan-kind-team = Команда
plan-kind-open = Один телефон
plan-kind-local = Без телефона
plan-kind-computer = Компьютер
plan-name = Имя для места { $number }
plan-remove = Убрать место { $number }
plan-add = Ещё место
plan-player = Игрок { $number }
plan-team-0 = Красная команда
plan-team-1 = Синяя команда
plan-team-2 = Зелёная команда
plan-team-3 = Фиолетовая команда
plan-team-4 = Золотая команда
plan-team-5 = Бирюзовая команда
plan-team-6 = Розовая команда
plan-team-7 = Серая команда
plan-open = Открыть комнату
plan-back = Назад: { $name }

party-welcome = Участвуй в шоу!
party-team = Твоя команда
party-any_team = Любая
party-join = Зайти
party-joined = Ты в игре!
party-in = Ты в игре! Смотри на большой экран.
party-full = Все места заняты. Можно смотреть.
party-paused = Пауза
party-untimed = Без таймера
party-locked = Вход в комнату закрыт ведущим.
party-removed = По решению ведущего ты больше не в игре.
party-leave-fold = Пора идти?
party-leave = Уйти
party-leave-ask = Уйти из шоу? Твоё место вместе с очками может достаться другому.
party-leave-no = Остаться
party-stay = Оставайся здесь: если ведущий начнёт заново, ты будешь в игре.
party-podium = Пьедестал
party-champions = Отличная игра, { $names }!
party-champions-many = Все молодцы!

screen-welcome = Привет, { $name }!
screen-awaiting = Отсканируй код, и здесь появится твоё имя.
screen-more = и ещё { $count }
screen-leaders = Лидеры
screen-lead-taken = { $name } выходит вперёд!
screen-lead-held = Лидирует { $name }
screen-lead-shared = Лидеры идут вровень!
screen-champions =
    { $count ->
        [1] Побеждает { $names }!
       *[other] Победу делят { $names }!
    }
screen-champions-many =
    { $count ->
        [one] Первое место делит { $count } игрок!
        [few] Первое место делят { $count } игрока!
        [many] Первое место делят { $count } игроков!
       *[other] Первое место делят { $count } игрока!
    }
screen-scan = Отсканируй или открой { $address } и введи { $code }
screen-full = Во весь экран
screen-touch = Включить звук

host-controls = Пульт ведущего
host-page = Пульт ведущего
host-open = Комната открыта
host-joined =
    { $count ->
        [one] Уже { $count } игрок
        [few] Уже { $count } игрока
        [many] Уже { $count } игроков
       *[other] Уже { $count } игрока
    }
host-screen = Открыть большой экран
host-screen-hint = Перетащи его на проектор. Ответ на нём не подсмотреть.
host-share = Как зайти
host-start = Начать
host-ready = Все места заняты.
host-short = Начинай, когда все соберутся. За пустые места играешь ты.
host-resume = Продолжить
host-play_again = Сыграть ещё
host-cue-toss_up = Плитки открываются. Если кто-то хочет ответить, нажми за него кнопку.
host-cue-listen = Отвечает { $name }. Послушай и отметь, верно ли.
host-cue-phones = { $name } ходит с телефона. Этот ход можешь сделать и ты.
host-cue-play = Ходит { $name }. Спроси, что делать, и сделай этот ход под табло.
host-cue-wait = Пока ничего делать не нужно.
host-answer = Показать ответ
host-accept_solve = Верно
host-reject_solve = Неверно
host-mend = Игра
host-undo = Отменить
host-pause = Пауза
host-skip_turn = Передать ход
host-final_spin = Финал раунда
host-replace_puzzle = Сменить загадку
host-replace_puzzle-ask = Сменить загадку? Набранные на ней очки ({ $points }) сгорят.
host-give_up = Открыть всем
host-give_up-ask = Открыть ответ? Набранные на этой загадке очки ({ $points }) никому не попадут в банк.
host-end = Закончить раньше
host-end-now = Завершить сейчас
host-end-ask = Закончить сейчас? Победит тот, у кого больше в банке. Это нельзя отменить.
host-room = Комната
host-invite = Позвать ещё
host-lock = Закрыть вход
host-unlock = Открыть вход
host-locked = Вход закрыт
host-rotate = В команде — по очереди
host-cancel = Отменить шоу
host-cancel-ask = Отменить шоу? Никто не победит, а код перестанет работать.
host-add = Вести с телефона
host-add-caution = Кто отсканирует этот код, увидит ответы. Он сработает один раз в течение десяти минут.
host-add-show = Показать код
host-add-qr = QR-код, чтобы вести с телефона
host-add-link = Ссылка для ещё одного ведущего
host-accept-title = Вести с этого устройства?
host-accept-text = На нём будут ответы и весь пульт ведущего.
host-accept = Вести отсюда
host-edit = Править
host-name = Имя
host-seat = За кого играет
host-open_seat = Дай этому месту имя и играй за того, у кого нет телефона.
host-banked = Банк
host-round_score = За раунд
host-deed-solved = Засчитать ответ
host-deed-remove = Убрать из шоу
host-deed-retire = Вывести из игры
host-deed-retire-ask = Вывести из игры? { $name } больше не будет ходить и займёт последнее место.
host-deed-delete = Удалить это место
host-deed-delete-ask = Удалить место «{ $name }»? Его игроки перейдут на другие места, если там свободно.
host-keep = Не сейчас
host-about = { $deed }: { $name }
host-wrong = Неверные ответы ({ $count })
host-wrong-now = { $name }, в этой загадке
host-wrong-earlier = { $name }, в загадке «{ $answer }»
host-departed = Уже не в шоу
host-someone = Кто-то
host-left = может зайти, пока вход открыт
host-barred = вход запрещён
host-bar = Не пускать
host-bar-ask = Больше не пускать? { $name } не сможет зайти, пока ты не разрешишь.
host-remove-ask = Убрать игрока «{ $name }» и больше не пускать? Потом можно будет пустить снова.
host-readmit = Пустить снова
host-devices = Ведущие
host-device-this = это устройство
host-device-first = комната открыта отсюда
host-device-added = по ссылке
host-revoke_host = Убрать
host-revoke_host-ask = Убрать ведущего «{ $name }»? На том устройстве пропадут ответы и пульт.
host-revoked = С этого устройства больше нельзя вести
host-revoked-join = Перейти к шоу
