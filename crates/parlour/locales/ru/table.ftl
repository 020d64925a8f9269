new-computer = Играть с компьютером
new-level = Уровень компьютера
new-level-1 = Новичок
new-level-2 = Лёгкий
new-level-3 = Средний
new-level-4 = Сильный
new-level-5 = Мастер
new-level-beaten = пройден
new-alone = Играть
new-friend = Позвать друга
new-local = На одном устройстве
new-more = Ещё настройки
new-second = Пусть начинает соперник
new-players = Игроки
new-game = Какая игра?
new-name = Или позови игрока по имени
new-invite = Позвать
new-aim-player = Позвать: { $name }
new-aim-listed = Открыть стол в зале
new-clock = Время на ход
new-no_clock = Любое
new-total = Шахматные часы
new-no_total = Нет

terms-rated = На рейтинг
terms-ratable = На рейтинг между аккаунтами
terms-listed = Стол виден в зале
terms-clock = { $time } на ход
terms-total = { $time } каждому
terms-increment = { $time } + { $more } за ход
terms-opening = С заданной позиции
terms-hosted = Шоу
terms-quiz = Викторина
terms-tournament = Турнир, тур { $round }
terms-practice = Тренировка
series-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }
series-draws =
    { $count ->
        [one] Пока { $count } ничья
        [few] Пока { $count } ничьи
        [many] Пока { $count } ничьих
       *[other] Пока { $count } ничьи
    }
countdown-label = Осталось

seat-list = Игроки
seat-open = Свободно
seat-kept = Ждём: { $name }
seat-number = Место { $number }
seat-left = { $name } (вне игры)
seat-moved = { $name } (старое место)
seat-you = ты
seat-level = уровень { $level }
seat-members =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
seat-leads = лидирует
seat-to_act = ходит

status-loading = Ищем стол…
status-waiting = Ждём, когда кто-нибудь зайдёт
status-waiting_for = Ждём: { $names }
status-invited = Тебя зовут играть: { $names }
status-seat_free = Есть свободное место
status-their_turn = Ходит { $name }
status-captains_turn = Ходит { $name }: решает { $captain }
status-gathering = Ждём, когда ведущий начнёт
status-between = Ждём ведущего
status-thinking = Компьютер думает…
status-you_win = Победа твоя!
status-wins = Побеждает { $name }
status-wins-team = Победители: { $name }
status-draw = Ничья
status-tie = Победу делят { $names }
status-tie-many =
    { $count ->
        [one] Победу делит { $count } участник
        [few] Победу делят { $count } участника
        [many] Победу делят { $count } участников
       *[other] Победу делят { $count } участника
    }
status-cancelled = Партия отменена
status-called_off = Партия остановлена ведущим
status-paused = Турнир поставлен на паузу ведущим
status-by-resignation = { $result } (партия сдана)
status-by-resignation-hosted = { $result } (больше в игре никого нет)
status-by-forfeit-illegal_move = { $result } (техническая победа: проигравшая программа сделала недопустимый ход)
status-by-forfeit-crashed = { $result } (техническая победа: проигравшая программа дала сбой)
status-by-forfeit-timeout = { $result } (техническая победа: проигравшая программа думала слишком долго)
status-by-timeout = { $result } (по времени)
status-by-abandoned = { $result } (партия брошена)
status-by-agreement = { $result } (по соглашению)
status-by-too_long = { $result } (партия слишком затянулась)
status-declined = { $name } отклоняет приглашение
status-expired = Время вышло, а партия так и не началась
status-tab = ● Твой ход · { $game }

notice-joined = { $name } в игре.
notice-joined-team = { $name }: новый игрок.
notice-paused = Часы остановлены.
notice-resumed = Часы снова идут.
notice-started = Партия началась.
notice-resigned = { $name } сдаётся.
notice-resigned-hosted = { $name } выбывает из игры.
notice-forfeited-illegal_move = { $name } получает техническое поражение: программа сделала недопустимый ход.
notice-forfeited-crashed = { $name } получает техническое поражение: программа дала сбой.
notice-forfeited-timeout = { $name } получает техническое поражение: программа думала слишком долго.
notice-cancelled = Партия отменена.
notice-timed_out = { $name }: время вышло.
notice-abandoned = { $name } бросает партию.
notice-declined = { $name } отказывается.
notice-cancel_offered = { $name } предлагает отменить партию.
notice-draw_offered = { $name } предлагает ничью.
notice-take_back_offered = { $name } просит вернуть ход.
notice-offer_declined-take_back = { $name } не разрешает вернуть ход.
notice-offer_declined-draw = { $name } отказывается от ничьей.
notice-offer_declined-cancel = { $name } не хочет отменять партию.
notice-offer_withdrawn-take_back = { $name } больше не просит вернуть ход.
notice-offer_withdrawn-draw = { $name } больше не предлагает ничью.
notice-offer_withdrawn-cancel = { $name } больше не предлагает отменить партию.
notice-taken_back = Ход возвращён.
notice-undone = Ведущий отменяет последнее действие.
notice-draw_agreed = Ничья по соглашению.
notice-stopped = Партия остановлена.
notice-expired = Время ожидания игроков вышло.
notice-rematch = Предложен реванш.
notice-unlisted = Партия убрана из зала администратором.
notice-rematch_withdrawn = Реванш больше не предлагают.

offer-withdraw = Отозвать
offer-take_back-make = Вернуть ход
offer-take_back-mine = Ты просишь вернуть свой ход.
offer-take_back-theirs = { $names }: просьба вернуть ход.
offer-take_back-accept = Разрешить
offer-draw-make = Предложить ничью
offer-draw-make-ask = Предложить ничью? Если все согласятся, партия закончится.
offer-draw-mine = Ты предлагаешь ничью.
offer-draw-theirs = { $names }: предложение ничьей.
offer-draw-accept = Принять ничью
offer-draw-accept-ask = Принять ничью? Если все согласятся, партия закончится.
offer-cancel-make = Предложить отмену
offer-cancel-make-ask = Предложить отмену? Если согласятся не все, партия продолжится.
offer-cancel-mine = Ты предлагаешь отменить партию.
offer-cancel-theirs = { $names }: предложение отменить партию.
offer-cancel-accept = Принять отмену
offer-cancel-accept-ask = Согласиться на отмену? Никто не победит, и рейтинги не изменятся.

match-join = Занять место
match-leave = Уйти из команды
match-watching = Ты зритель.
match-rules = Как играть
match-share = Поделиться
match-resign = Сдаться
match-resign-ask = Сдаться? Ты проиграешь эту партию.
match-cancel = Отменить партию
match-cancel-ask = Отменить партию? Никто не победит.
match-cancel-ask-open = Отменить партию? Ссылка на неё перестанет работать.
match-resign-solo = Закончить
match-resign-solo-ask = Закончить на этом? Очки сохранятся, а остальные загадки не будут сыграны.
match-ways_out = Хочешь закончить?
match-accept = Принять
match-decline = Отклонить
match-sign_in = Твоя партия? Войди
match-bot_awaited = { $command } придёт, только если запущен с { $option }.
match-keep-playing = Играть дальше
match-keep-open = Ждать дальше
match-beaten = Уровень { $level } пройден!
match-beaten-all = Самый высокий уровень пройден!
match-next_level = Следующий уровень
match-rematch = Реванш
match-rematch-solo = Сыграть ещё
match-rematch-accept = Принять реванш
match-rematch-open = Перейти к реваншу
match-repeats = Новые загадки кончились, поэтому некоторые повторятся.
match-replay = Запись
match-review = Запись и разбор
match-other = Другие игры
match-tournament = Назад к турниру
match-lost = Связь пропала. Подключаемся…

share-title = Позвать друга
share-watch = Позвать зрителей
share-link = Ссылка на партию
share-copy = Копировать
share-copied = Скопировано.
share-copy_by_hand = Ссылка выделена. Скопируй её.
share-code = Код комнаты
share-qr = QR-код ссылки
share-address = Если на телефонах не открывается, попробуй
share-machine = Эта ссылка работает только на этом компьютере. Пустить остальных может администратор Parlour.
share-machine-far = Эта ссылка работает только на компьютере, где запущен Parlour.
share-closed = Пока ссылки Parlour работают только на этом компьютере.
share-let_phones = Пустить телефоны
share-firewall = Если брандмауэр спросит про Parlour, выбери «Разрешить».
share-no_network = Этот компьютер не в сети. Подключись к Wi-Fi, и ссылка обновится.
share-network = Она работает в этой же сети, но не из других домов.
share-direct = Она работает в этой же сети и за её пределами, если не мешает брандмауэр.
share-public = Ссылку может открыть любой — везде, где доступен этот сайт.
share-no_devices = Пока не подключился ни один телефон.
share-devices =
    { $count ->
        [one] Подключилось { $count } устройство.
        [few] Подключилось { $count } устройства.
        [many] Подключилось { $count } устройств.
       *[other] Подключилось { $count } устройства.
    }
