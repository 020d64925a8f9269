replay-moves = Ходи
replay-start = Початок
replay-first = Перший хід
replay-back = Назад
replay-forward = Уперед
replay-last = Останній хід
replay-play = Відтворити ходи
replay-pause = Пауза

replay-title = Повтор: { $game }
replay-match = Назад до партії
replay-opening = Дебют
replay-tournament = Назад до турніру
replay-cross_table = Усі зустрічі
replay-download-sgf = Завантажити SGF
replay-download-txt = Завантажити стовпці

replay-review-waiting = Шукаємо помилки…
replay-review-flawless = Ніхто не помилився.
replay-review-none = Жодної помилки не доведено.
replay-review-some =
    { $count ->
        [1] Доведено одну помилку.
        [one] Доведено { $count } помилку.
        [few] Доведено { $count } помилки.
        [many] Доведено { $count } помилок.
       *[other] Доведено { $count } помилок.
    }
replay-review-doubts =
    { $count ->
        [1] Компʼютер сумнівається в одному ході.
        [one] Компʼютер сумнівається в { $count } ході.
        [few] Компʼютер сумнівається в { $count } ходах.
        [many] Компʼютер сумнівається в { $count } ходах.
       *[other] Компʼютер сумнівається в { $count } ходах.
    }
replay-review-slips =
    { $count ->
        [1] Одна неточність пришвидшила поразку.
        [one] { $count } неточність пришвидшила поразку.
        [few] { $count } неточності пришвидшили поразку.
        [many] { $count } неточностей пришвидшили поразку.
       *[other] { $count } неточностей пришвидшили поразку.
    }
replay-review-failed = Компʼютерові не вдалося розібрати партію.
replay-mistake = Наступна помилка
replay-turning_point = Вирішальна мить

graph-label = Шанси впродовж партії
graph-key = Що вище, то кращі шанси має { $name }.
graph-at = Хід { $number }. { $outlook }
graph-at-start = Початок. { $outlook }

lesson-proved = Доведено
lesson-opinion = Думка
lesson-mistake = Помилка
lesson-doubt = Сумнівно
lesson-slip = Неточність
lesson-threw-loss = Цей хід полегшив суперникові перемогу.
lesson-threw-win = Цей хід коштував перемоги.
lesson-threw-draw = Цей хід коштував нічиєї.
lesson-threw-opinion = Компʼютер вважає це помилкою.
lesson-better-win = Кращий хід — { $cell }: він веде до перемоги.
lesson-better-loss = Кращий хід — { $cell }: так можна протриматися довше.
lesson-better-draw = Кращий хід — { $cell }: він зберігає нічию.
lesson-better-open = Компʼютер обрав би такий хід: { $cell }.
lesson-show-better = Показати кращий хід
lesson-show-win = Показати шлях до перемоги
lesson-show-punishment = Показати, як виграє { $name }
lesson-show-draw = Показати найкращу гру
lesson-show-opinion = Показати, що могло бути далі

outlook-waiting = Компʼютер іще не розглядав цієї позиції.
outlook-taken_back = Цей хід повернули, тож його не оцінено.
outlook-won = { $name } перемагає.
outlook-drawn = Партія закінчилася внічию.
outlook-win = { $name } може виграти, хай що робитиме { $other }.
outlook-draw = За найкращої гри буде нічия.
outlook-ahead = На думку компʼютера, попереду { $name }: шанси — приблизно { $percent } зі 100.
outlook-even = На думку компʼютера, шанси приблизно рівні.

reason-missed_win = Тут змарновано перемогу в один хід.
reason-missed_win-how = { $name } не помічає ходу, який вигравав одразу: { $cell }.
reason-missed_block = Цей хід не перекрив ряду.
reason-missed_block-how = { $other } має виграшний хід «{ $cell }» і тепер може його зробити.
reason-gave_support = Цей хід став сходинкою до виграшної клітинки.
reason-gave_support-how = { $other } може кинути фішку поверх цієї та виграти.
reason-allowed_win = Цей хід дав суперникові змогу виграти одразу.
reason-allowed_win-how = { $other } може одразу виграти ходом «{ $cell }».
reason-allowed_fork = Цей хід залишив суперникові два шляхи до перемоги.
reason-allowed_fork-how = { $other } може зробити хід «{ $cell }», а тоді виграти ходом «{ $one }» або «{ $two }».
reason-allowed_fork-stacked = { $other } може зробити хід «{ $cell }». Тоді { $name } мусить захищатися ходом «{ $one }», а { $other } кидає фішку зверху й виграє.
reason-missed_fork = Тут можна було створити два шляхи до перемоги.
reason-missed_fork-how = Можна було зіграти так: { $cell }. Тоді { $name } виграє ходом «{ $one }» або «{ $two }».
reason-missed_fork-stacked = Можна було зіграти так: { $cell }. Тоді { $other } мусить захищатися ходом «{ $one }», а { $name } кидає фішку зверху й виграє.
reason-allowed_threats = Цей хід веде в пастку.
reason-allowed_threats-how = { $other } може почати з ходу «{ $cell }». { $name } мусить увесь час захищатися, доки { $other } не матиме двох шляхів до перемоги.
reason-missed_threats = Тут можна було влаштувати пастку.
reason-missed_threats-how = Можна було зіграти так: { $cell }. Тоді { $other } мусить увесь час захищатися, доки { $name } не матиме двох шляхів до перемоги.
reason-spoiled_threat = Цей хід віддав виграшну клітинку.
reason-spoiled_threat-how = Клітинка над цією фішкою завершила б ряд, який збирає { $name }. Тепер її може зайняти { $other }.
reason-allowed_forced_win = Цей хід відкрив суперникові прямий шлях до перемоги.
reason-allowed_forced_win-how = { $other } може почати з ходу «{ $cell }» і виграти, хай що робитиме { $name }.
reason-missed_forced_win = Тут змарновано гарантовану перемогу.
reason-missed_forced_win-how = Можна було зіграти так: { $cell }. Тоді { $name } виграє, хай що робитиме { $other }.
reason-ending-two_ways =
    { $turns ->
        [one] За найкращої гри { $winner } отримує два шляхи до перемоги й виграє за { $turns } хід.
        [few] За найкращої гри { $winner } отримує два шляхи до перемоги й виграє за { $turns } ходи.
        [many] За найкращої гри { $winner } отримує два шляхи до перемоги й виграє за { $turns } ходів.
       *[other] За найкращої гри { $winner } отримує два шляхи до перемоги й виграє за { $turns } ходів.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] За найкращої гри { $loser } залишається без безпечних ходів, а { $winner } виграє за { $turns } хід.
        [few] За найкращої гри { $loser } залишається без безпечних ходів, а { $winner } виграє за { $turns } ходи.
        [many] За найкращої гри { $loser } залишається без безпечних ходів, а { $winner } виграє за { $turns } ходів.
       *[other] За найкращої гри { $loser } залишається без безпечних ходів, а { $winner } виграє за { $turns } ходів.
    }

line-start = А якщо…
line-better = А якщо { $name } натомість зробить хід «{ $cell }»?
line-first = А якщо { $name } зробить хід «{ $cell }»?
line-next = Тоді { $name } робить хід «{ $cell }».
line-won = Це перемога.
line-drawn = Це нічия.
line-progress = Крок { $at } із { $count }. Це ходи компʼютера, у партії їх не було.
line-leave = До справжніх ходів

replay-branch = Грати звідси
branch-start = Почати
branch-before = Перед помилкою
branch-before-opinion = Перед цим ходом
branch-after = Після ходу
branch-side = Твоя сторона
branch-as = Грати як { $name }
