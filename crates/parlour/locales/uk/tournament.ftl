tournament-loading = Шукаємо турнір…
tournament-gone = Цього турніру вже немає
tournament-gone-text = Можливо, посилання неповне або минув термін зберігання турніру.
tournament-round = Тур { $round } із { $rounds }
tournament-paused = Пауза
tournament-last_round = Це останній тур
tournament-standings = Таблиця
tournament-cross_table = Усі зустрічі
tournament-ending-completed = Усі тури зіграно.
tournament-ending-no_pairing = Турнір завершився достроково, бо далі не вдавалося скласти пари без повторних зустрічей.
tournament-ending-too_few = Турнір завершився достроково, бо залишилося менше ніж двоє гравців.
tournament-ending-host = Ведучий завершив турнір достроково.
tournament-ending-operator = Адміністратор сервера завершив турнір достроково.
tournament-ending-idle = Турнір завершився, бо в ньому довго нічого не відбувалося.
tournament-entrant-waiting = чекає біля входу
tournament-entrant-left = більше не грає
tournament-entrant-absent = знято: дві неявки
tournament-entrant-removed = знято за рішенням ведучого

entrant-about-round_robin = Кожен грає з кожним.
entrant-about-swiss = У кожному турі всі грають із суперниками, що мають приблизно стільки ж очок. Ніхто не вибуває.
entrant-about-knockout = Переможець кожної пари йде далі, доки не залишиться один.
entrant-join-ask = Подати заявку
entrant-join-again = Зайти знову
entrant-join-back = Попроситися назад
entrant-join-late = Турнір уже почався, але ще можна приєднатися.
entrant-join-late-next = Турнір уже почався, але ще можна приєднатися. Ти гратимеш із наступного туру.
entrant-join-locked = Тепер ведучий вирішує, кого впустити. Тим часом можеш дивитися.
entrant-join-host = Ти ведеш цей турнір, але теж можеш грати.
entrant-no_room = У турнірі немає місць, тож більше ніхто не може приєднатися.
entrant-no_room-knockout = Турнір на виліт почався, і в сітці немає місць, тож більше ніхто не може приєднатися.
entrant-namesake = Тут уже є { $wanted }, тому ти — { $name }. Якщо { $wanted } — це теж ти, лише з іншого пристрою, скажи ведучому, щоб ніхто не чекав даремно.
entrant-watching = Ти дивишся турнір
entrant-rename = Змінити моє імʼя
entrant-here =
    { $count ->
        [1] Тут один гравець
        [one] Тут { $count } гравець
        [few] Тут { $count } гравці
        [many] Тут { $count } гравців
       *[other] Тут { $count } гравців
    }
entrant-bracket = Показати сітку
entrant-screen = Великий екран
entrant-place =
    { $score ->
        [one] Твоє місце — { $place } із { $count }, у тебе { $points } очко.
        [few] Твоє місце — { $place } із { $count }, у тебе { $points } очки.
        [many] Твоє місце — { $place } із { $count }, у тебе { $points } очок.
       *[other] Твоє місце — { $place } із { $count }, у тебе { $points } очка.
    }
entrant-place-shared =
    { $score ->
        [one] Ти ділиш місце { $place } із { $count }, у тебе { $points } очко.
        [few] Ти ділиш місце { $place } із { $count }, у тебе { $points } очки.
        [many] Ти ділиш місце { $place } із { $count }, у тебе { $points } очок.
       *[other] Ти ділиш місце { $place } із { $count }, у тебе { $points } очка.
    }
entrant-finished = Твоє підсумкове місце — { $place } із { $count }
entrant-finished-shared = У підсумку ти ділиш місце { $place } із { $count }
entrant-champion = Ти перемагаєш у турнірі!
entrant-scored =
    { $score ->
        [one] Твій результат — { $points } очко.
        [few] Твій результат — { $points } очки.
        [many] Твій результат — { $points } очок.
       *[other] Твій результат — { $points } очка.
    }
entrant-over = Турнір завершено
entrant-cancelled = Турнір скасовано

entrant-in-text = Не закривай цю сторінку. Твоя дошка зʼявиться тут, щойно ведучий почне.
entrant-waiting = Чекаємо, доки ведучий тебе впустить
entrant-waiting-text = Не закривай цю сторінку. Вона зміниться, щойно тебе впустять.
entrant-left = Ти більше не граєш у турнірі
entrant-absent = Тебе знято з турніру
entrant-absent-text = У тебе дві неявки. Твої результати залишаються, і ведучий може тебе повернути.
entrant-back_in = Ти знову в грі!
entrant-removed = Ведучий зняв тебе з турніру
entrant-removed-text = Можеш дивитися далі. Якщо це помилка, скажи ведучому.
entrant-unpaired = У цьому турі в тебе немає партії
entrant-unpaired-next = Ти гратимеш із наступного туру.
entrant-bye-swiss = Ти без пари
entrant-bye-swiss-text = Кількість гравців непарна. Цей тур тобі зараховано як перемогу.
entrant-bye-round_robin = У цьому турі ти відпочиваєш
entrant-bye-round_robin-text = Усі відпочивають по черзі. За відпочинок очок не дають.
entrant-bye-knockout = Ти без пари
entrant-bye-knockout-text = Ти одразу проходиш у наступний тур.
entrant-real_board = { $name } грає з тобою на справжній дошці
entrant-real_board-text = Після гри повідом ведучому результат.
entrant-real_board-length =
    { $count ->
        [one] Зіграйте { $count } партію, починаючи по черзі.
        [few] Зіграйте { $count } партії, починаючи по черзі.
        [many] Зіграйте { $count } партій, починаючи по черзі.
       *[other] Зіграйте { $count } партій, починаючи по черзі.
    }
entrant-real_board-first = Твоя дошка — { $board }, починаєш ти.
entrant-real_board-second = Твоя дошка — { $board }, починає { $name }.
entrant-playing = З тобою грає { $name }
entrant-playing-text = За мить тут зʼявиться твоя наступна партія.
entrant-won = Перемога! { $name } програє тобі
entrant-drew = Ти і { $name } зіграли внічию
entrant-lost = Цього разу перемагає { $name }
entrant-won-by_lot = Ти перемагаєш за жеребом
entrant-lost-by_lot = { $name } перемагає за жеребом
entrant-by_lot = Ти і { $name } мали рівний рахунок і після додаткових партій, тож усе вирішив жереб.
entrant-extra = Рахунок рівний, тож переможця визначать дві додаткові партії. Якщо рахунок лишиться рівним, усе вирішить жереб.
entrant-won-absent = { $name } не грає, тож перемога твоя
entrant-missed = Цей тур минув без тебе
entrant-entered = Цей результат вніс ведучий.
entrant-corrected = Ведучий виправив цей результат.
entrant-through =
    { $stage ->
        [final] Ти проходиш у фінал.
        [semi] Ти проходиш у півфінал.
        [quarter] Ти проходиш у чвертьфінал.
       *[other] Ти проходиш у тур { $round }.
    }
entrant-out = Ти вибуваєш із турніру
entrant-out-text = Ти вибуваєш із турніру, але можеш залишитися й дивитися.
entrant-out-when =
    { $stage ->
        [final] Поразка у фіналі.
        [semi] Поразка в півфіналі.
        [quarter] Поразка у чвертьфіналі.
       *[other] Поразка в турі { $round }.
    }
entrant-out-later = Можеш залишитися й дивитися.
entrant-sits_out = За рішенням ведучого ти пропускаєш наступний тур.
entrant-score = Рахунок: { $own }–{ $other }

entrant-next-paused = Ведучий поставив турнір на паузу. Годинники стоять.
entrant-next-at = { $round } через { $clock }
entrant-next-host =
    { $stage ->
        [final] Чекаємо, доки ведучий почне фінал.
        [semi] Чекаємо, доки ведучий почне півфінал.
        [quarter] Чекаємо, доки ведучий почне чвертьфінал.
       *[other] Чекаємо, доки ведучий почне тур { $round }.
    }
entrant-next-playing =
    { $count ->
        [1] На одній дошці ще грають.
        [one] На { $count } дошці ще грають.
        [few] На { $count } дошках іще грають.
        [many] На { $count } дошках іще грають.
       *[other] На { $count } дошках іще грають.
    }
entrant-next-stay = Твоя дошка зʼявиться тут сама, навіть якщо ти дивишся іншу.

entrant-begins = { $round }: з тобою грає { $name }.
entrant-match = Партія { $number } із { $length }
entrant-so_far-ahead = Ти попереду, { $own }–{ $other }
entrant-so_far-level = Рахунок рівний, { $own }–{ $other }
entrant-so_far-behind = Ти відстаєш, { $own }–{ $other }
entrant-last = Твоя остання партія: { $result }
entrant-next_match = Наступна партія почнеться за мить.
entrant-back = Назад до таблиці

entrant-leave-ask-early = Вийти з турніру? Твоє імʼя зникне зі списку.
entrant-leave-ask-waiting = Вийти з турніру? Твою заявку буде відкликано.
entrant-leave-ask-between = Вийти з турніру? У наступних турах ти не гратимеш. Здобуті результати залишаться.
entrant-leave-ask-playing = Вийти з турніру? Решту ваших партій виграє { $name }, а в наступних турах ти не гратимеш.
entrant-leave-ask-knockout = Вийти з турніру? Ти втратиш своє місце в сітці.
