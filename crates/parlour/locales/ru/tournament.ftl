tournament-loading = Ищем турнир…
tournament-gone = Этого турнира больше нет
tournament-gone-text = Возможно, ссылка обрезана или у турнира вышел срок хранения.
tournament-round = Тур { $round } из { $rounds }
tournament-paused = Пауза
tournament-last_round = Это последний тур
tournament-standings = Таблица
tournament-cross_table = Шахматка
tournament-ending-completed = Все туры сыграны.
tournament-ending-no_pairing = Турнир закончился досрочно: новые пары уже не составить без повторных встреч.
tournament-ending-too_few = Турнир закончился досрочно: осталось меньше двух игроков.
tournament-ending-host = Турнир досрочно завершён ведущим.
tournament-ending-operator = Турнир досрочно завершён администратором.
tournament-ending-idle = Турнир закончился, потому что в нём долго ничего не происходило.
tournament-entrant-waiting = ждёт у входа
tournament-entrant-left = вне турнира
tournament-entrant-absent = снятие: две неявки
tournament-entrant-removed = снятие по решению ведущего

entrant-about-round_robin = Каждый играет с каждым.
entrant-about-swiss = В каждом туре все играют с теми, у кого примерно столько же очков. Никто не выбывает.
entrant-about-knockout = Победитель каждой пары идёт дальше, пока не останется один.
entrant-join-ask = Подать заявку
entrant-join-again = Зайти снова
entrant-join-back = Попроситься назад
entrant-join-late = Турнир начался, но записаться ещё можно.
entrant-join-late-next = Турнир начался, но записаться ещё можно. Играть будешь со следующего тура.
entrant-join-locked = Кого пустить, теперь решает ведущий. А пока можно смотреть.
entrant-join-host = Ты ведёшь этот турнир, но тоже можешь играть.
entrant-no_room = Все места в турнире заняты, записаться больше нельзя.
entrant-no_room-knockout = Турнир начался, и в сетке нет мест, поэтому записаться больше нельзя.
entrant-namesake = Здесь уже есть { $wanted }, поэтому ты — { $name }. Если { $wanted } — это тоже ты, но с другого устройства, скажи ведущему, чтобы никто не ждал зря.
entrant-watching = Ты зритель
entrant-rename = Сменить имя
entrant-here =
    { $count ->
        [one] Здесь { $count } игрок
        [few] Здесь { $count } игрока
        [many] Здесь { $count } игроков
       *[other] Здесь { $count } игрока
    }
entrant-bracket = Открыть сетку
entrant-screen = Большой экран
entrant-place =
    { $score ->
        [one] Ты на { $place }-м месте из { $count }, у тебя { $points } очко.
        [few] Ты на { $place }-м месте из { $count }, у тебя { $points } очка.
        [many] Ты на { $place }-м месте из { $count }, у тебя { $points } очков.
       *[other] Ты на { $place }-м месте из { $count }, у тебя { $points } очка.
    }
entrant-place-shared =
    { $score ->
        [one] Ты делишь { $place }-е место из { $count }, у тебя { $points } очко.
        [few] Ты делишь { $place }-е место из { $count }, у тебя { $points } очка.
        [many] Ты делишь { $place }-е место из { $count }, у тебя { $points } очков.
       *[other] Ты делишь { $place }-е место из { $count }, у тебя { $points } очка.
    }
entrant-finished = У тебя { $place }-е место из { $count }
entrant-finished-shared = Ты делишь { $place }-е место из { $count }
entrant-champion = Ты побеждаешь в турнире!
entrant-scored =
    { $score ->
        [one] У тебя { $points } очко.
        [few] У тебя { $points } очка.
        [many] У тебя { $points } очков.
       *[other] У тебя { $points } очка.
    }
entrant-over = Турнир окончен
entrant-cancelled = Турнир отменён

entrant-in-text = Не закрывай эту страницу. Когда ведущий начнёт, здесь появится твоя доска.
entrant-waiting = Ждём, когда ведущий тебя пустит
entrant-waiting-text = Не закрывай эту страницу. Как только тебя пустят, она обновится.
entrant-left = Ты больше не в турнире
entrant-absent = Тебя сняли с турнира
entrant-absent-text = У тебя две неявки. Результаты сохранятся, а ведущий может тебя вернуть.
entrant-back_in = Ты снова в турнире!
entrant-removed = По решению ведущего ты вне турнира
entrant-removed-text = Смотреть по-прежнему можно. Если это ошибка, скажи ведущему.
entrant-unpaired = В этом туре у тебя нет партии
entrant-unpaired-next = Ты играешь со следующего тура.
entrant-bye-swiss = У тебя свободный тур
entrant-bye-swiss-text = Игроков нечётное число. Свободный тур считается победой.
entrant-bye-round_robin = В этом туре ты отдыхаешь
entrant-bye-round_robin-text = Все отдыхают по очереди. Очков за отдых не дают.
entrant-bye-knockout = У тебя свободный тур
entrant-bye-knockout-text = Ты сразу проходишь в следующий тур.
entrant-real_board = Играй за настоящей доской. Соперник — { $name }
entrant-real_board-text = Потом сообщи результат ведущему.
entrant-real_board-length =
    { $count ->
        [one] Сыграйте { $count } партию, начиная по очереди.
        [few] Сыграйте { $count } партии, начиная по очереди.
        [many] Сыграйте { $count } партий, начиная по очереди.
       *[other] Сыграйте { $count } партии, начиная по очереди.
    }
entrant-real_board-first = Доска { $board }, первый ход твой.
entrant-real_board-second = Доска { $board }, начинает { $name }.
entrant-playing = Твой соперник — { $name }
entrant-playing-text = Сейчас здесь появится твоя следующая партия.
entrant-won = Ты и { $name }: победа твоя!
entrant-drew = Ты и { $name }: ничья
entrant-lost = На этот раз побеждает { $name }
entrant-won-by_lot = Ты побеждаешь по жребию
entrant-lost-by_lot = { $name } побеждает по жребию
entrant-by_lot = Ты и { $name } остались наравне и после дополнительных партий, поэтому всё решил жребий.
entrant-extra = Счёт равный, поэтому победителя определят две дополнительные партии. Если счёт останется равным, всё решит жребий.
entrant-won-absent = { $name } не играет, так что победа твоя
entrant-missed = Этот тур прошёл без тебя
entrant-entered = Этот результат введён ведущим.
entrant-corrected = Этот результат исправлен ведущим.
entrant-through =
    { $stage ->
        [final] Ты выходишь в финал.
        [semi] Ты выходишь в полуфинал.
        [quarter] Ты выходишь в четвертьфинал.
       *[other] Ты выходишь в тур { $round }.
    }
entrant-out = Ты выбываешь из турнира
entrant-out-text = Ты выбываешь из турнира, но можешь остаться и смотреть.
entrant-out-when =
    { $stage ->
        [final] Поражение в финале.
        [semi] Поражение в полуфинале.
        [quarter] Поражение в четвертьфинале.
       *[other] Поражение в туре { $round }.
    }
entrant-out-later = Можешь остаться и смотреть.
entrant-sits_out = По решению ведущего ты пропускаешь следующий тур.
entrant-score = Счёт { $own }:{ $other }

entrant-next-paused = Турнир поставлен на паузу ведущим. Часы стоят.
entrant-next-at = { $round } через { $clock }
entrant-next-host =
    { $stage ->
        [final] Ждём, когда ведущий начнёт финал.
        [semi] Ждём, когда ведущий начнёт полуфинал.
        [quarter] Ждём, когда ведущий начнёт четвертьфинал.
       *[other] Ждём, когда ведущий начнёт тур { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] Ещё играют на одной доске.
        [one] Ещё играют на { $count } доске.
        [few] Ещё играют на { $count } досках.
        [many] Ещё играют на { $count } досках.
       *[other] Ещё играют на { $count } досках.
    }
entrant-next-stay = Твоя доска появится здесь сама, даже если ты смотришь другую.

entrant-begins = { $round }: твой соперник — { $name }.
entrant-match = Партия { $number } из { $length }
entrant-so_far-ahead = Ты ведёшь { $own }:{ $other }
entrant-so_far-level = Счёт равный, { $own }:{ $other }
entrant-so_far-behind = Ты отстаёшь, { $own }:{ $other }
entrant-last = Твоя прошлая партия: { $result }
entrant-next_match = Сейчас начнётся следующая партия.
entrant-back = Назад к таблице

entrant-leave-ask-early = Уйти с турнира? Твоё имя исчезнет из списка.
entrant-leave-ask-waiting = Уйти с турнира? Твоя заявка отменится.
entrant-leave-ask-between = Уйти с турнира? В следующих турах ты играть не будешь. Твои результаты сохранятся.
entrant-leave-ask-playing = Уйти с турнира? { $name } выиграет оставшиеся партии с тобой, а в следующих турах ты играть не будешь.
entrant-leave-ask-knockout = Уйти с турнира? Ты потеряешь своё место в сетке.
