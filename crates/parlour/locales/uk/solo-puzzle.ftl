game-solo-puzzle = Лише ти й табло. Розгадай, відкривши якнайменше літер.
solo-sample = ТИ ВС_ ЗМ_ЖЕШ
rules-solo-worth = Здогадайся, які слова сховано, і введи їх, щоб отримати бали за загадку.
rules-solo-letters = Потрібна допомога — назви будь-яку літеру. Якщо вона є, це коштує { $found }, а якщо немає — { $absent }.
rules-solo-wrong = Неправильна відповідь коштує { $wrong_solve }.
rules-solo-misses = Літера, якої немає, або неправильна відповідь забирає одне сердечко, а їх у тебе { $count }. Якщо вони скінчаться або ти спасуєш, балів за загадку не буде.
rules-solo-strict = Знаки над літерами важливі: пиши слова точно.
solo-rounds = Скільки
solo-strict = Враховувати знаки над літерами

solo-round = Загадка { $round } із { $rounds }
solo-tally = Розгадано { $solved } із { $rounds }
solo-points =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
        [many] { $count } балів
       *[other] { $count } балів
    }
solo-in_all =
    { $count ->
        [one] { $figure } бал загалом
        [few] { $figure } бали загалом
        [many] { $figure } балів загалом
       *[other] { $figure } балів загалом
    }
solo-worth = Ціна
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Залишилося одне сердечко
        [one] Залишилося { $count } сердечко
        [few] Залишилося { $count } сердечка
        [many] Залишилося { $count } сердечок
       *[other] Залишилося { $count } сердечок
    }
solo-costs = Не виходить? Літера коштує { $found }, а якщо її немає — { $absent }.
solo-full = Усі плитки відкрито. Тепер введи відповідь.
solo-keyboard = Натисни літеру, щоб назвати її. Натисни Enter, щоб ввести відповідь.
solo-key-found = { $letter }, є
solo-key-absent = { $letter }, немає
solo-accents = Літери зі знаками
solo-answer-strict = Зі знаками
solo-answer-tried = Така відповідь у тебе вже була.
solo-answer-wrong = Не зовсім. Мінус { $cost }.
solo-answer-wrong-strict = Не зовсім. Мінус { $cost }. Знаки над літерами важливі!
solo-answers = Відповіді
solo-tried = Твої неправильні спроби: { $texts }

solo-do-letters = Краще назвати літеру
solo-do-pass-ask = Пропустити цю загадку? Балів за неї не буде, і повернутися до неї не можна.
solo-do-continue-round_over = Нова загадка
solo-do-continue-over = Мій результат

solo-mark-solved = Загадка { $round }: розгадано
solo-mark-failed = Загадка { $round }: не розгадано
solo-mark-passed = Загадка { $round }: пропущено
solo-mark-unplayed = Загадка { $round }: не зіграно
solo-verdict-solved = Розгадано!
solo-verdict-flawless = Розгадано без помилок!
solo-verdict-failed = Сердечка скінчилися
solo-verdict-late = Час вичерпано
solo-verdict-stopped = Не розгадано
solo-verdict-passed = Пропущено
solo-verdict-unplayed = Ця минула без тебе

solo-round_began = Загадка { $round }.
solo-called = { $count } × { $letter }. Мінус { $cost }.
solo-called-none = Літери { $letter } немає. Мінус { $cost }.
solo-wrong_solve = Ні, це не «{ $text }». Мінус { $cost }.
solo-wrong_solve-private = Неправильна відповідь. Мінус { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] Розгадано: { $points } бал.
        [few] Розгадано: { $points } бали.
        [many] Розгадано: { $points } балів.
       *[other] Розгадано: { $points } балів.
    }
solo-round_ended-failed = Не розгадано.
solo-round_ended-passed = Пропущено.
solo-round_ended-unplayed = Не зіграно.
solo-answer_shown = Відповідь: { $answer }
