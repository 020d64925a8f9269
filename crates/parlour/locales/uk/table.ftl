new-computer = Грати з компʼютером
new-level = Рівень компʼютера
new-level-1 = Новачок
new-level-2 = Легкий
new-level-3 = Середній
new-level-4 = Важкий
new-level-5 = Майстер
new-level-beaten = пройдено
new-alone = Грати
new-friend = Запросити друга
new-local = На одному пристрої
new-more = Ще параметри
new-second = Хай починає суперник
new-players = Гравці
new-game = Яка гра?
new-name = Або запроси гравця за імʼям
new-invite = Запросити
new-aim-player = Запросити: { $name }
new-aim-listed = Відкрити стіл у залі
new-clock = Час на хід
new-no_clock = Без ліміту
new-total = Шаховий годинник
new-no_total = Немає

terms-rated = На рейтинг
terms-ratable = На рейтинг між акаунтами
terms-listed = Видно в залі
terms-clock = { $time } на хід
terms-total = { $time } кожному
terms-increment = { $time } + { $more } за хід
terms-opening = Із заданої позиції
terms-hosted = Вечірка
terms-quiz = Вікторина
terms-tournament = Турнір, тур { $round }
terms-practice = Тренування
series-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
        [many] { $count } перемог
       *[other] { $count } перемог
    }
series-draws =
    { $count ->
        [one] Поки що { $count } нічия
        [few] Поки що { $count } нічиї
        [many] Поки що { $count } нічиїх
       *[other] Поки що { $count } нічиїх
    }
countdown-label = Залишок часу

seat-list = Гравці
seat-open = Вільне місце
seat-kept = Чекаємо: { $name }
seat-number = Місце { $number }
seat-left = { $name } (поза грою)
seat-moved = { $name } (старе місце)
seat-you = ти
seat-level = рівень { $level }
seat-members =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравців
    }
seat-leads = попереду
seat-to_act = ходить

status-loading = Шукаємо стіл…
status-waiting = Чекаємо, доки хтось приєднається
status-waiting_for = Чекаємо: { $names }
status-invited = Є охочі зіграти: { $names }
status-seat_free = Є вільне місце
status-their_turn = Ходить { $name }
status-captains_turn = Ходить { $name }: вирішує { $captain }
status-gathering = Чекаємо, доки ведучий почне
status-between = Чекаємо на ведучого
status-thinking = Компʼютер думає…
status-you_win = Твоя перемога!
status-wins = Перемагає { $name }
status-wins-team = Переможці: { $name }
status-draw = Нічия
status-tie = Перемогу ділять { $names }
status-tie-many =
    { $count ->
        [one] Перемогу ділить { $count } учасник
        [few] Перемогу ділять { $count } учасники
        [many] Перемогу ділять { $count } учасників
       *[other] Перемогу ділять { $count } учасників
    }
status-cancelled = Цю партію скасовано
status-called_off = Ведучий зупинив цю партію
status-paused = Ведучий поставив турнір на паузу
status-by-resignation = { $result } (партію здано)
status-by-resignation-hosted = { $result } (решта вибули з гри)
status-by-forfeit-illegal_move = { $result } (технічна поразка програми: недозволений хід)
status-by-forfeit-crashed = { $result } (технічна поразка програми: стався збій)
status-by-forfeit-timeout = { $result } (технічна поразка програми: задовго думала)
status-by-timeout = { $result } (за часом)
status-by-abandoned = { $result } (партію покинуто)
status-by-agreement = { $result } (за згодою)
status-by-too_long = { $result } (партія сягнула граничної довжини)
status-declined = { $name } відхиляє запрошення
status-expired = Ця партія не почалася вчасно
status-tab = ● Твій хід · { $game }

notice-joined = { $name } приєднується.
notice-joined-team = { $name } має нового гравця.
notice-paused = Годинники зупинено.
notice-resumed = Годинники знову йдуть.
notice-started = Партія почалася.
notice-resigned = { $name } здається.
notice-resigned-hosted = { $name } вибуває з гри.
notice-forfeited-illegal_move = { $name } отримує технічну поразку: програма зробила недозволений хід.
notice-forfeited-crashed = { $name } отримує технічну поразку: у програмі стався збій.
notice-forfeited-timeout = { $name } отримує технічну поразку: програма задовго думала.
notice-cancelled = Партію скасовано.
notice-timed_out = { $name }: час вичерпано.
notice-abandoned = { $name } покидає партію.
notice-declined = { $name } відмовляється.
notice-cancel_offered = { $name } пропонує скасувати партію.
notice-draw_offered = { $name } пропонує нічию.
notice-take_back_offered = { $name } просить повернути хід.
notice-offer_declined-take_back = { $name } не дозволяє повернути хід.
notice-offer_declined-draw = { $name } відмовляється від нічиєї.
notice-offer_declined-cancel = { $name } не хоче скасовувати партію.
notice-offer_withdrawn-take_back = { $name } більше не просить повернути хід.
notice-offer_withdrawn-draw = { $name } більше не пропонує нічиєї.
notice-offer_withdrawn-cancel = { $name } більше не пропонує скасувати партію.
notice-taken_back = Хід повернуто.
notice-undone = Ведучий повертає гру на крок назад.
notice-draw_agreed = Гравці погодилися на нічию.
notice-stopped = Партію зупинено.
notice-expired = Час, щоб приєднатися, минув.
notice-rematch = Є пропозиція реваншу.
notice-unlisted = Адміністратор прибрав партію із зали.
notice-rematch_withdrawn = Пропозицію реваншу відкликано.

offer-withdraw = Передумати
offer-take_back-make = Повернути хід
offer-take_back-mine = Ти просиш повернути свій хід.
offer-take_back-theirs = { $names }: прохання повернути хід.
offer-take_back-accept = Дозволити
offer-draw-make = Може, нічия?
offer-draw-make-ask = Запропонувати нічию? Якщо всі погодяться, партія закінчиться.
offer-draw-mine = Ти пропонуєш нічию.
offer-draw-theirs = { $names }: пропозиція нічиєї.
offer-draw-accept = Прийняти нічию
offer-draw-accept-ask = Прийняти нічию? Якщо всі погодяться, партія закінчиться.
offer-cancel-make = Може, скасуємо?
offer-cancel-make-ask = Запропонувати скасувати партію? Вона триватиме, доки не погодяться всі.
offer-cancel-mine = Ти пропонуєш скасувати партію.
offer-cancel-theirs = { $names }: пропозиція скасувати партію.
offer-cancel-accept = Згода, скасуймо
offer-cancel-accept-ask = Погодитися скасувати партію? Ніхто не виграє, і рейтинги не зміняться.

match-join = Сісти за стіл
match-leave = Вийти з команди
match-watching = Ти дивишся гру.
match-rules = Як грати
match-share = Поділитися
match-resign = Здатися
match-resign-ask = Здатися? Ти програєш цю партію.
match-cancel = Скасувати партію
match-cancel-ask = Скасувати цю партію? Ніхто не виграє.
match-cancel-ask-open = Скасувати цю партію? Посилання на неї перестане діяти.
match-resign-solo = Зупинитися
match-resign-solo-ask = Зупинитися на цьому? Твої бали збережуться, а решта загадок залишаться незіграними.
match-ways_out = Хочеш закінчити?
match-accept = Прийняти
match-decline = Відхилити
match-sign_in = Твоя партія? Увійди
match-bot_awaited = { $command } прийде, лише якщо його запущено з { $option }.
match-keep-playing = Грати далі
match-keep-open = Чекати далі
match-beaten = Рівень { $level } пройдено!
match-beaten-all = Найвищий рівень пройдено!
match-next_level = Наступний рівень
match-rematch = Реванш
match-rematch-solo = Зіграти ще
match-rematch-accept = Прийняти реванш
match-rematch-open = Перейти до реваншу
match-repeats = Нові загадки скінчилися, тож деякі повторюватимуться.
match-replay = Повтор
match-review = Повтор і розбір
match-other = Інші ігри
match-tournament = Назад до турніру
match-lost = Звʼязок зник. Відновлюємо…

share-title = Запроси друга
share-watch = Запросити глядачів
share-link = Посилання на цю партію
share-copy = Скопіювати
share-copied = Скопійовано.
share-copy_by_hand = Посилання виділено. Скопіюй його.
share-code = Код кімнати
share-qr = QR-код посилання
share-address = Якщо на телефонах не відкривається, спробуй
share-machine = Це посилання діє лише на цьому компʼютері. Впустити інших може адміністратор Parlour.
share-machine-far = Це посилання діє лише на компʼютері, де запущено Parlour.
share-closed = Поки що посилання Parlour діють лише на цьому компʼютері.
share-let_phones = Пускати телефони
share-firewall = Якщо брандмауер запитає про Parlour, обери «Дозволити».
share-no_network = Цей компʼютер не в мережі. Підʼєднайся до Wi-Fi, і посилання оновиться.
share-network = Воно діє в цій самій мережі, але не з інших осель.
share-direct = Воно діє в цій самій мережі, а також поза нею, якщо не завадить брандмауер.
share-public = Це посилання може відкрити будь-хто всюди, де доступний цей сайт.
share-no_devices = Ще жоден телефон не підʼєднався.
share-devices =
    { $count ->
        [1] Підʼєднався один пристрій.
        [one] Підʼєднався { $count } пристрій.
        [few] Підʼєдналися { $count } пристрої.
        [many] Підʼєдналося { $count } пристроїв.
       *[other] Підʼєдналося { $count } пристроїв.
    }
