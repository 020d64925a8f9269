plan-step-1 = Відкрий кімнату.
plan-step-2 = Виведи великий екран на проєктор або телевізор.
plan-step-3 = Усі сканують код, а ти натискаєш «Почати».
plan-who = Хто грає?
plan-style-team = Команди
plan-style-team-hint =
    { $people ->
        [one] до { $people } телефона
        [few] до { $people } телефонів
        [many] до { $people } телефонів
       *[other] до { $people } телефонів
    }
plan-style-open = Поодинці
plan-style-open-hint = у кожного телефон
plan-style-local = Без телефонів
plan-style-local-hint = ти тиснеш за всіх
plan-kind = Місце { $number }
plan-kind-team = Команда
plan-kind-open = Один телефон
plan-kind-local = Без телефона
plan-kind-computer = Компʼютер
plan-name = Імʼя для місця { $number }
plan-remove = Прибрати місце { $number }
plan-add = Додати місце
plan-player = Гравець { $number }
plan-team-0 = Червона команда
plan-team-1 = Синя команда
plan-team-2 = Зелена команда
plan-team-3 = Фіолетова команда
plan-team-4 = Золота команда
plan-team-5 = Бірюзова команда
plan-team-6 = Рожева команда
plan-team-7 = Сіра команда
plan-open = Відкрити кімнату
plan-back = Назад: { $name }

party-welcome = Приєднуйся до вечірки
party-team = Твоя команда
party-any_team = Будь-яка
party-join = Зайти
party-joined = Ти в грі!
party-in = Ти в грі! Дивись на великий екран.
party-full = Усі місця зайнято. Можеш дивитися.
party-paused = Пауза
party-untimed = Час не обмежено
party-locked = Ведучий зачинив вхід до кімнати.
party-removed = Ведучий вилучив тебе з гри.
party-leave-fold = Треба йти?
party-leave = Піти
party-leave-ask = Піти з вечірки? Твоє місце разом із балами може зайняти хтось інший.
party-leave-no = Лишитися
party-stay = Залишайся тут: якщо ведучий почне ще раз, ти будеш у грі.
party-podium = Пʼєдестал
party-champions = { $names } — чудова гра!
party-champions-many = Усі молодці!

screen-welcome = { $name }, вітаємо!
screen-awaiting = Відскануй код, і тут зʼявиться твоє імʼя.
screen-more = і ще { $count }
screen-leaders = Попереду
screen-lead-taken = { $name } виривається вперед!
screen-lead-held = { $name } попереду
screen-lead-shared = Лідери йдуть нарівні!
screen-champions =
    { $count ->
        [1] Перемагає { $names }!
       *[other] { $names } ділять перемогу!
    }
screen-champions-many =
    { $count ->
        [one] { $count } гравець ділить перше місце!
        [few] { $count } гравці ділять перше місце!
        [many] { $count } гравців ділять перше місце!
       *[other] { $count } гравців ділять перше місце!
    }
screen-scan = Відскануй або відкрий { $address } і введи { $code }
screen-full = На весь екран
screen-touch = Увімкнути звук

host-controls = Пульт ведучого
host-page = Пульт ведучого
host-open = Кімнату відкрито
host-joined =
    { $count ->
        [1] Уже є один гравець
        [one] Уже є { $count } гравець
        [few] Уже є { $count } гравці
        [many] Уже є { $count } гравців
       *[other] Уже є { $count } гравців
    }
host-screen = Відкрити великий екран
host-screen-hint = Перетягни його на проєктор. Відповіді він ніколи не підказує.
host-share = Як приєднатися
host-start = Почати
host-ready = На кожному місці є гравець.
host-short = Починай, коли всі зберуться. За порожні місця гратимеш ти.
host-resume = Продовжити
host-play_again = Зіграти ще
host-cue-toss_up = Плитки відкриваються. Якщо хтось гукне, дай сигнал за нього.
host-cue-listen = Відповідає { $name }. Послухай і скажи, чи правильно.
host-cue-phones = { $name } ходить із телефона. Цей хід можеш зробити й ти.
host-cue-play = Ходить { $name }. Запитай, що робити, і зроби цей хід під табло.
host-cue-wait = Поки що нічого робити не треба.
host-answer = Показати відповідь
host-accept_solve = Так
host-reject_solve = Ні
host-mend = Гра
host-undo = Крок назад
host-pause = Пауза
host-skip_turn = Передати хід
host-final_spin = Останній оберт
host-replace_puzzle = Замінити загадку
host-replace_puzzle-ask = Замінити загадку? Здобуті на ній бали ({ $points }) згорять.
host-give_up = Відкрити всім
host-give_up-ask = Відкрити відповідь? Бали, здобуті на цій загадці ({ $points }), нікому не підуть у банк.
host-end = Закінчити раніше
host-end-now = Закінчити зараз
host-end-ask = Закінчити зараз? Переможе той, у кого найбільший банк. Скасувати це не можна.
host-room = Кімната
host-invite = Запросити ще
host-lock = Зачинити вхід
host-unlock = Відчинити вхід
host-locked = Вхід зачинено
host-rotate = У команді — по черзі
host-cancel = Скасувати вечірку
host-cancel-ask = Скасувати вечірку? Ніхто не виграє, а код перестане діяти.
host-add = Вести з телефона
host-add-caution = Хто відсканує цей код, той бачитиме відповіді. Він діє один раз протягом десяти хвилин.
host-add-show = Показати код
host-add-qr = QR-код, щоб вести гру з телефона
host-add-link = Посилання для іншого ведучого
host-accept-title = Вести гру з цього пристрою?
host-accept-text = На ньому будуть відповіді й увесь пульт.
host-accept = Вести звідси
host-edit = Змінити
host-name = Імʼя
host-seat = Грає за
host-open_seat = Дай цьому місцю імʼя, і гратимеш на ньому за когось без телефона.
host-banked = Банк
host-round_score = Цей раунд
host-deed-solved = Зарахувати відповідь
host-deed-remove = Вилучити з вечірки
host-deed-retire = Вивести місце з гри
host-deed-retire-ask = { $name }: вивести з гри? Ходів більше не буде, а в підсумку — останнє місце.
host-deed-delete = Видалити це місце
host-deed-delete-ask = Видалити місце «{ $name }»? Його гравці перейдуть на інші, якщо там є де сісти.
host-keep = Не зараз
host-about = { $deed }: { $name }
host-wrong = Неправильні відповіді ({ $count })
host-wrong-now = { $name }, на цю загадку
host-wrong-earlier = { $name }, на загадку «{ $answer }»
host-departed = Уже не на вечірці
host-someone = Хтось
host-left = може зайти, поки вхід відчинено
host-barred = вхід заборонено
host-bar = Не пускати
host-bar-ask = { $name }: не пускати? Гравець не зможе зайти, доки ти не дозволиш.
host-remove-ask = { $name }: вилучити й більше не пускати? Згодом можна буде впустити знову.
host-readmit = Впустити знову
host-devices = Ведучі
host-device-this = цей пристрій
host-device-first = тут відкрито кімнату
host-device-added = додано за посиланням
host-revoke_host = Вилучити
host-revoke_host-ask = { $name }: вилучити з ведучих? Той пристрій втратить відповіді й пульт.
host-revoked = Цей пристрій більше не веде гру
host-revoked-join = На вечірку
