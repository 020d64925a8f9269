game-solo-puzzle = Только ты и табло. Отгадай, открыв поменьше букв.
solo-sample = ТЫ ВС_ М_ЖЕШЬ
rules-solo-worth = Отгадай спрятанные слова и введи их, чтобы получить очки за загадку.
rules-solo-letters = Нужна помощь — назови любую букву. Если она есть, это стоит { $found }, а если нет — { $absent }.
rules-solo-wrong = Неверный ответ стоит { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [one] У тебя { $count } сердечко. Неверная буква или неверный ответ отнимает одно. Если они кончатся или ты пропустишь загадку, очков за неё не будет.
        [few] У тебя { $count } сердечка. Неверная буква или неверный ответ отнимает одно. Если они кончатся или ты пропустишь загадку, очков за неё не будет.
        [many] У тебя { $count } сердечек. Неверная буква или неверный ответ отнимает одно. Если они кончатся или ты пропустишь загадку, очков за неё не будет.
       *[other] У тебя { $count } сердечка. Неверная буква или неверный ответ отнимает одно. Если они кончатся или ты пропустишь загадку, очков за неё не будет.
    }
rules-solo-strict = Знаки над буквами важны: вводи их точно.
solo-rounds = Сколько
solo-strict = Учитывать знаки над буквами

solo-round = Загадка { $round } из { $rounds }
solo-tally = Отгадано { $solved } из { $rounds }
solo-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
solo-in_all =
    { $count ->
        [one] { $figure } очко всего
        [few] { $figure } очка всего
        [many] { $figure } очков всего
       *[other] { $figure } очка всего
    }
solo-worth = Цена
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [one] Осталось { $count } сердечко
        [few] Осталось { $count } сердечка
        [many] Осталось { $count } сердечек
       *[other] Осталось { $count } сердечка
    }
solo-costs = Трудно? Буква стоит { $found }, а если её нет — { $absent }.
solo-full = Все плитки открыты. Теперь введи ответ.
solo-keyboard = Нажми букву, чтобы назвать её, или Enter, чтобы ввести ответ.
solo-key-found = { $letter }, есть
solo-key-absent = { $letter }, нет
solo-accents = Буквы со знаками
solo-answer-strict = Со знаками
solo-answer-tried = Такой ответ уже был.
solo-answer-wrong = Не совсем. Минус { $cost }.
solo-answer-wrong-strict = Не совсем. Минус { $cost }. Знаки над буквами важны!
solo-answers = Ответы
solo-tried = Твои неверные ответы: { $texts }

solo-do-letters = Лучше назвать букву
solo-do-pass-ask = Пропустить загадку? Очков за неё не будет, и вернуться к ней нельзя.
solo-do-continue-round_over = Новая загадка
solo-do-continue-over = Мой результат

solo-mark-solved = Загадка { $round }: отгадана
solo-mark-failed = Загадка { $round }: не отгадана
solo-mark-passed = Загадка { $round }: пропущена
solo-mark-unplayed = Загадка { $round }: не сыграна
solo-verdict-solved = Отгадано!
solo-verdict-flawless = Отгадано без промаха!
solo-verdict-failed = Сердечки кончились
solo-verdict-late = Время вышло
solo-verdict-stopped = Не отгадано
solo-verdict-passed = Пропущено
solo-verdict-unplayed = Эта прошла без тебя

solo-round_began = Загадка { $round }.
solo-called = { $count } × { $letter }. Минус { $cost }.
solo-called-none = Буквы { $letter } нет. Минус { $cost }.
solo-wrong_solve = «{ $text }» — неверно. Минус { $cost }.
solo-wrong_solve-private = Неверный ответ. Минус { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] Отгадано: { $points } очко.
        [few] Отгадано: { $points } очка.
        [many] Отгадано: { $points } очков.
       *[other] Отгадано: { $points } очка.
    }
solo-round_ended-failed = Не отгадано.
solo-round_ended-passed = Пропущено.
solo-round_ended-unplayed = Не сыграно.
solo-answer_shown = Ответ: { $answer }
