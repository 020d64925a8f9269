game-wheel = Крути колесо, називай літери, розгадуй загадку.
wheel-sample = ДО_РИЙ Д_НЬ
rules-wheel-toss_up = У бліці плитки відкриваються самі. Здогадаєшся — тисни «Знаю!» і відповідай.
rules-wheel-spin = Крути колесо й називай приголосну. За кожну відкриту плитку отримуєш бали сектора, а тоді ходиш знову.
rules-wheel-spin-letters = Крути колесо й називай літеру. За кожну відкриту плитку отримуєш бали сектора, а тоді ходиш знову.
rules-wheel-vowel = Голосна коштує { $price } із твоїх балів у цьому раунді.
rules-wheel-miss = Якщо літери немає або її вже називали, хід переходить далі. Після неправильної відповіді — теж.
rules-wheel-bankrupt = Сектор «Банкрут» забирає твої бали за цей раунд, але ніколи не чіпає банку.
rules-wheel-solve = Розгадай загадку, щоб покласти бали в банк. Перемагає той, у кого найбільший банк.
rules-wheel-bonus = У супергрі лідер обирає кілька літер, а тоді відгадує, доки не скінчиться час.
wheel-pack = Загадки
wheel-packs-mine = Мої набори
wheel-packs-server = На цьому сервері
wheel-packs-built_in = Вбудовані
wheel-import = Додати свої загадки
wheel-shuffled = Упереміш
wheel-rounds = Раунди
wheel-rounds-limited =
    { $count ->
        [1] Загадок у цьому наборі вистачить на один раунд.
        [one] Загадок у цьому наборі вистачить на { $count } раунд.
        [few] Загадок у цьому наборі вистачить на { $count } раунди.
        [many] Загадок у цьому наборі вистачить на { $count } раундів.
       *[other] Загадок у цьому наборі вистачить на { $count } раундів.
    }
wheel-show_used = Показувати вже названі літери
wheel-party = Як на вечірці: спершу бліц, наприкінці супергра
wheel-with_toss_up = Почати з бліцу
wheel-with_bonus = Завершити супергрою
wheel-segment-toss_up = Бліц
wheel-segment-tie_break = Перегравання
wheel-segment-bonus = Супергра
wheel-segment-round = Раунд { $round } із { $rounds }
wheel-board = Загадка: { $words }
wheel-board-empty = Загадки на табло ще немає
wheel-blank = закрито
wheel-bankrupt = Банкрут
wheel-lose_turn = Перехід ходу
wheel-bank = банк { $points }
wheel-out = партію здано
wheel-taken_out = поза грою
wheel-banked = разом
wheel-is_locked_out = без спроби
wheel-given = Дано: { $letters }
wheel-picks = Обрано: { $letters }
wheel-final_value = Кожна приголосна дає { $points }.
wheel-final_value-letters = Кожна літера дає { $points }.
wheel-used = Названо: { $letters }

wheel-do-spin = Крутити
wheel-do-buy = Купити голосну ({ $price })
wheel-do-free = Голосна задарма
wheel-do-solve = Відповісти
wheel-do-buzz = Знаю!
wheel-do-buzz_for = Дати сигнал: { $name }
wheel-do-pass = Пас
wheel-do-continue-round = Новий раунд
wheel-do-continue-tie_break = До перегравання
wheel-do-continue-bonus = До супергри
wheel-do-continue-null = Показати переможців
wheel-do-give_up = Облишити
wheel-do-give_up-ask = Облишити цю загадку? Якщо інші погодяться, здобуті на ній бали нікому не підуть у банк.
wheel-do-agree = Так, облишмо
wheel-do-play_on = Ні, граємо далі
wheel-do-back = Назад
wheel-consonants = Приголосні
wheel-consonants-letters = Літери
wheel-letters = Літери
wheel-vowels = Голосні
wheel-answer = Твоя відповідь
wheel-answer-kept = Зараз відповідати не можна. Введене збережеться.
wheel-submit = Це моя відповідь

wheel-prompt-spin-buy-solve = Твій хід: крути, купуй голосну або відповідай
wheel-prompt-spin-buy-solve-named = Ходить { $name }: крути, купуй голосну або відповідай
wheel-prompt-spin-solve = Твій хід: крути або відповідай
wheel-prompt-spin-solve-named = Ходить { $name }: крути або відповідай
wheel-prompt-buy-solve = Твій хід: купуй голосну або відповідай
wheel-prompt-buy-solve-named = Ходить { $name }: купуй голосну або відповідай
wheel-prompt-solve = Твій хід: відповідай
wheel-prompt-solve-named = Ходить { $name }: відповідай
wheel-prompt-calling = Твій хід: у секторі { $points }, назви приголосну
wheel-prompt-calling-named = Ходить { $name }: у секторі { $points }, назви приголосну
wheel-prompt-calling-letters = Твій хід: у секторі { $points }, назви літеру
wheel-prompt-calling-letters-named = Ходить { $name }: у секторі { $points }, назви літеру
wheel-prompt-giving_up = Твій хід: облишити цю загадку?
wheel-prompt-giving_up-named = Ходить { $name }: облишити цю загадку?
wheel-prompt-buzzed = Твій хід: дай відповідь
wheel-prompt-buzzed-named = Ходить { $name }: дай відповідь
wheel-prompt-final_letter = Твій хід: назви будь-яку літеру
wheel-prompt-final_letter-named = Ходить { $name }: назви будь-яку літеру
wheel-prompt-final_solve = Твій хід: відповідай або пасуй
wheel-prompt-final_solve-named = Ходить { $name }: відповідай або пасуй
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Твій хід: обери ще одну приголосну
        [one] Твій хід: обери { $count } приголосну
        [few] Твій хід: обери { $count } приголосні
        [many] Твій хід: обери { $count } приголосних
       *[other] Твій хід: обери { $count } приголосних
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Ходить { $name }: обери ще одну приголосну
        [one] Ходить { $name }: обери { $count } приголосну
        [few] Ходить { $name }: обери { $count } приголосні
        [many] Ходить { $name }: обери { $count } приголосних
       *[other] Ходить { $name }: обери { $count } приголосних
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Твій хід: обери ще одну літеру
        [one] Твій хід: обери { $count } літеру
        [few] Твій хід: обери { $count } літери
        [many] Твій хід: обери { $count } літер
       *[other] Твій хід: обери { $count } літер
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Ходить { $name }: обери ще одну літеру
        [one] Ходить { $name }: обери { $count } літеру
        [few] Ходить { $name }: обери { $count } літери
        [many] Ходить { $name }: обери { $count } літер
       *[other] Ходить { $name }: обери { $count } літер
    }
wheel-prompt-bonus_vowel = Твій хід: обери голосну
wheel-prompt-bonus_vowel-named = Ходить { $name }: обери голосну
wheel-prompt-bonus_solving = Твій хід: пробуй іще!
wheel-prompt-bonus_solving-named = Ходить { $name }: пробуй іще!
wheel-over-round = Раунд { $round } завершено
wheel-over-toss_up = Бліц завершено
wheel-over-tie_break = Перегравання завершено
wheel-over-bonus = Супергру завершено
wheel-now-toss_up = Знаєш відповідь? Тисни!
wheel-now-out = Ти поза грою. Можеш дивитися.
wheel-now-locked_out = Цю загадку розгадують без тебе
wheel-now-buzzed = Відповідає { $name }
wheel-now-bonus_choosing = { $name } обирає літери
wheel-now-bonus_solving = { $name } змагається з часом

wheel-round_began = Раунд { $round }. Починає { $name }.
wheel-spun = { $name } крутить колесо: { $wedge }.
wheel-called = { $name } відкриває { $count } × { $letter } і отримує { $points }.
wheel-called-none = { $name } називає { $letter }. Такої літери немає.
wheel-called-repeat = { $name } називає { $letter }, а вона вже була.
wheel-bought =
    { $count ->
        [one] { $name } купує { $letter } і відкриває { $count } плитку.
        [few] { $name } купує { $letter } і відкриває { $count } плитки.
        [many] { $name } купує { $letter } і відкриває { $count } плиток.
       *[other] { $name } купує { $letter } і відкриває { $count } плиток.
    }
wheel-bought-none = { $name } купує { $letter }. Такої літери немає.
wheel-bought-repeat = { $name } купує { $letter }, а вона вже була.
wheel-went_bankrupt = Мінус { $lost }.
wheel-no_vowels_left = Голосних не залишилося.
wheel-no_consonants_left = Приголосних не залишилося.
wheel-no_consonants_left-letters = Літер не залишилося.
wheel-wrong_solve = { $name } відповідає неправильно.
wheel-timed_out = { $name }: час вичерпано.
wheel-solved = { $name } розгадує загадку й кладе в банк { $points }: { $answer }
wheel-give_up_offered = { $name } пропонує облишити цю загадку.
wheel-give_up_agreed = { $name } погоджується.
wheel-give_up_declined = { $name } хоче грати далі.
wheel-toss_up_began = Бліц. Плитки відкриваються одна за одною.
wheel-buzzed = { $name } дає сигнал.
wheel-locked_out = { $name } більше не відповідає на цю загадку.
wheel-final_spin = Останній оберт: { $points }.
wheel-bonus_began = У супергрі — { $name }.
wheel-picked = { $name } обирає { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Обрані літери відкривають одну плитку.
        [one] Обрані літери відкривають { $count } плитку.
        [few] Обрані літери відкривають { $count } плитки.
        [many] Обрані літери відкривають { $count } плиток.
       *[other] Обрані літери відкривають { $count } плиток.
    }
wheel-picks_shown-none = Обрані літери не відкривають жодної плитки.
wheel-turn_skipped = { $name } пропускає хід.
wheel-puzzle_replaced = Ось інша загадка.
wheel-round_scores_cleared = Рахунок цього раунду починається з нуля.
wheel-score_set = { $name }: ведучий виправив рахунок.
wheel-undone = Ведучий повертає гру на крок назад.
wheel-given_up = Було загадано: { $answer }
