game-wheel = Крути барабан, называй буквы, отгадывай.
wheel-sample = В_ЕМ УД_ЧИ
rules-wheel-toss_up = В блице плитки открываются сами. Знаешь ответ — жми на кнопку и отвечай.
rules-wheel-spin = Крути барабан и называй согласную. За каждую открытую плитку получаешь очки сектора и ходишь снова.
rules-wheel-spin-letters = Крути барабан и называй букву. За каждую открытую плитку получаешь очки сектора и ходишь снова.
rules-wheel-vowel = Гласная стоит { $price } из твоих очков за этот раунд.
rules-wheel-miss = Если буквы нет или её уже называли, ход переходит дальше. При неверном ответе — тоже.
rules-wheel-bankrupt = «Банкрот» сжигает твои очки за раунд, но банк не трогает.
rules-wheel-solve = Отгадай загадку, и очки попадут в твой банк. Побеждает тот, у кого в банке больше.
rules-wheel-bonus = В суперигре лидер выбирает несколько букв и отгадывает, пока не выйдет время.
wheel-pack = Загадки
wheel-packs-mine = Мои наборы
wheel-packs-server = На этом сервере
wheel-packs-built_in = Готовые
wheel-import = Добавить свои загадки
wheel-shuffled = Вразброс
wheel-rounds = Раунды
wheel-rounds-limited =
    { $count ->
        [one] Загадок в этом наборе хватит на { $count } раунд.
        [few] Загадок в этом наборе хватит на { $count } раунда.
        [many] Загадок в этом наборе хватит на { $count } раундов.
       *[other] Загадок в этом наборе хватит на { $count } раунда.
    }
wheel-show_used = Показывать названные буквы
wheel-party = Как в шоу: сначала блиц, в конце суперигра
wheel-with_toss_up = Начать с блица
wheel-with_bonus = Закончить суперигрой
wheel-segment-toss_up = Блиц
wheel-segment-tie_break = Решающий блиц
wheel-segment-bonus = Суперигра
wheel-segment-round = Раунд { $round } из { $rounds }
wheel-board = Загадка: { $words }
wheel-board-empty = Загадки на табло пока нет
wheel-blank = закрыто
wheel-bankrupt = Банкрот
wheel-lose_turn = Переход хода
wheel-bank = банк { $points }
wheel-out = партия сдана
wheel-taken_out = вне игры
wheel-banked = всего
wheel-is_locked_out = без попытки
wheel-given = Даны: { $letters }
wheel-picks = Выбраны: { $letters }
wheel-final_value = Каждая согласная приносит { $points }.
wheel-final_value-letters = Каждая буква приносит { $points }.
wheel-used = Названы: { $letters }

wheel-do-spin = Крутить
wheel-do-buy = Гласная ({ $price })
wheel-do-free = Взять гласную даром
wheel-do-solve = Ответить
wheel-do-buzz = Знаю!
wheel-do-buzz_for = Нажать «Знаю!»: { $name }
wheel-do-pass = Пас
wheel-do-continue-round = Новый раунд
wheel-do-continue-tie_break = К решающему блицу
wheel-do-continue-bonus = К суперигре
wheel-do-continue-null = К победителям
wheel-do-give_up = Сдаёмся
wheel-do-give_up-ask = Сдаться и открыть ответ? Если остальные согласятся, очки за эту загадку никому не попадут в банк.
wheel-do-agree = Да, сдаёмся
wheel-do-play_on = Нет, играем
wheel-do-back = Назад
wheel-consonants = Согласные
wheel-consonants-letters = Буквы
wheel-letters = Буквы
wheel-vowels = Гласные
wheel-answer = Твой ответ
wheel-answer-kept = Сейчас отвечать нельзя. Введённый текст сохранится.
wheel-submit = Это мой ответ

wheel-prompt-spin-buy-solve = Твой ход: крути, покупай гласную или отвечай
wheel-prompt-spin-buy-solve-named = Ходит { $name }: крути, покупай гласную или отвечай
wheel-prompt-spin-solve = Твой ход: крути или отвечай
wheel-prompt-spin-solve-named = Ходит { $name }: крути или отвечай
wheel-prompt-buy-solve = Твой ход: покупай гласную или отвечай
wheel-prompt-buy-solve-named = Ходит { $name }: покупай гласную или отвечай
wheel-prompt-solve = Твой ход: отвечай
wheel-prompt-solve-named = Ходит { $name }: отвечай
wheel-prompt-calling = Твой ход: на барабане { $points }, назови согласную
wheel-prompt-calling-named = Ходит { $name }: на барабане { $points }, назови согласную
wheel-prompt-calling-letters = Твой ход: на барабане { $points }, назови букву
wheel-prompt-calling-letters-named = Ходит { $name }: на барабане { $points }, назови букву
wheel-prompt-giving_up = Твой ход: сдаёмся и открываем ответ?
wheel-prompt-giving_up-named = Ходит { $name }: сдаёмся и открываем ответ?
wheel-prompt-buzzed = Твой ход: назови ответ
wheel-prompt-buzzed-named = Ходит { $name }: назови ответ
wheel-prompt-final_letter = Твой ход: назови любую букву
wheel-prompt-final_letter-named = Ходит { $name }: назови любую букву
wheel-prompt-final_solve = Твой ход: отвечай или пасуй
wheel-prompt-final_solve-named = Ходит { $name }: отвечай или пасуй
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Твой ход: выбери ещё одну согласную
        [one] Твой ход: выбери { $count } согласную
        [few] Твой ход: выбери { $count } согласные
        [many] Твой ход: выбери { $count } согласных
       *[other] Твой ход: выбери { $count } согласные
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Ходит { $name }: выбери ещё одну согласную
        [one] Ходит { $name }: выбери { $count } согласную
        [few] Ходит { $name }: выбери { $count } согласные
        [many] Ходит { $name }: выбери { $count } согласных
       *[other] Ходит { $name }: выбери { $count } согласные
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Твой ход: выбери ещё одну букву
        [one] Твой ход: выбери { $count } букву
        [few] Твой ход: выбери { $count } буквы
        [many] Твой ход: выбери { $count } букв
       *[other] Твой ход: выбери { $count } буквы
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Ходит { $name }: выбери ещё одну букву
        [one] Ходит { $name }: выбери { $count } букву
        [few] Ходит { $name }: выбери { $count } буквы
        [many] Ходит { $name }: выбери { $count } букв
       *[other] Ходит { $name }: выбери { $count } буквы
    }
wheel-prompt-bonus_vowel = Твой ход: выбери гласную
wheel-prompt-bonus_vowel-named = Ходит { $name }: выбери гласную
wheel-prompt-bonus_solving = Твой ход: пробуй ещё и ещё!
wheel-prompt-bonus_solving-named = Ходит { $name }: пробуй ещё и ещё!
wheel-over-round = Раунд { $round } окончен
wheel-over-toss_up = Блиц окончен
wheel-over-tie_break = Решающий блиц окончен
wheel-over-bonus = Суперигра окончена
wheel-now-toss_up = Знаешь ответ — жми!
wheel-now-out = Ты вне игры. Можно смотреть.
wheel-now-locked_out = Эту загадку доиграют без тебя
wheel-now-buzzed = Отвечает { $name }
wheel-now-bonus_choosing = { $name } выбирает буквы
wheel-now-bonus_solving = { $name } отгадывает на время

wheel-round_began = Раунд { $round }. Начинает { $name }.
wheel-spun = { $name } крутит барабан: { $wedge }.
wheel-called = { $name } открывает { $count } × { $letter } и получает { $points }.
wheel-called-none = { $name } называет { $letter }. Такой буквы нет.
wheel-called-repeat = { $name } называет { $letter }. Эта буква уже была.
wheel-bought = { $name } покупает { $letter }. Открыто плиток: { $count }.
wheel-bought-none = { $name } покупает { $letter }. Такой буквы нет.
wheel-bought-repeat = { $name } покупает { $letter }. Эта буква уже была.
wheel-went_bankrupt = Минус { $lost }.
wheel-no_vowels_left = Гласных не осталось.
wheel-no_consonants_left = Согласных не осталось.
wheel-no_consonants_left-letters = Букв не осталось.
wheel-wrong_solve = { $name } отвечает неверно.
wheel-timed_out = { $name }: время вышло.
wheel-solved = { $name } отгадывает и кладёт в банк { $points }: { $answer }
wheel-give_up_offered = { $name } предлагает сдаться и открыть ответ.
wheel-give_up_agreed = { $name } соглашается.
wheel-give_up_declined = { $name } хочет играть дальше.
wheel-toss_up_began = Блиц! Плитки открываются одна за другой.
wheel-buzzed = { $name } жмёт на кнопку.
wheel-locked_out = { $name } больше не может отвечать на эту загадку.
wheel-final_spin = Финал раунда: на барабане { $points }.
wheel-bonus_began = В суперигре — { $name }.
wheel-picked = { $name } выбирает { $letter }.
wheel-picks_shown =
    { $count ->
        [one] Выбранные буквы открывают { $count } плитку.
        [few] Выбранные буквы открывают { $count } плитки.
        [many] Выбранные буквы открывают { $count } плиток.
       *[other] Выбранные буквы открывают { $count } плитки.
    }
wheel-picks_shown-none = Выбранных букв на табло нет.
wheel-turn_skipped = { $name } пропускает ход.
wheel-puzzle_replaced = Вот другая загадка.
wheel-round_scores_cleared = Очки за этот раунд обнуляются.
wheel-score_set = { $name }: очки исправлены ведущим.
wheel-undone = Ведущий отменяет последнее действие.
wheel-given_up = Было загадано: { $answer }
