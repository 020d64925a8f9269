watch-round = Тур { $round }
watch-round-short = Т{ $round }
watch-round-quarter = Чвертьфінал
watch-round-semi = Півфінал
watch-round-final = Фінал
watch-place = { $round }, дошка { $board }
watch-pairings = Хто з ким грає
watch-board = Дошка { $board }
watch-board-playing = грають
watch-board-real_board = на справжній дошці
watch-board-stopped = не завершено
watch-bye-swiss = без пари
watch-bye-knockout = без пари
watch-bye-round_robin = відпочиває
watch-match_of = партія { $number } із { $length }
watch-forfeited-illegal_move = техн. поразка: недозволений хід
watch-forfeited-crashed = техн. поразка: збій
watch-forfeited-timeout = техн. поразка: забракло часу
watch-forfeit =
    { $count ->
        [1] неявка
       *[other] неявка обох
    }
watch-extra = додаткові партії після нічиєї
watch-by_lot = вирішив жереб
watch-corrected = виправлено
watch-entered = вніс ведучий
watch-winner = (перемога)

watch-way-live = Дивитися
watch-way-replay = Повтор
watch-way-matches = Партії
watch-way-label = { $way }: дошка { $board }
watch-loading = Шукаємо партії…
watch-match = Партія { $number }
watch-match-extra = Додаткова партія { $number }
watch-matches-hint = Обери партію, щоб переглянути її. Перше число — очки, які має { $name }.

watch-column-place = Місце
watch-column-name = Імʼя
watch-column-points = Очки
watch-column-record = Вигр., нічиї, прогр.
watch-column-reach = Етап
watch-reach-in = Ще в грі
watch-reach-out =
    { $stage ->
        [final] Поразка у фіналі
        [semi] Поразка в півфіналі
        [quarter] Поразка у чвертьфіналі
       *[other] Поразка в турі { $round }
    }
watch-reach-champion = Чемпіон
watch-reach-unbeaten = У грі до кінця
watch-record-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
        [many] { $count } перемог
       *[other] { $count } перемог
    }
watch-record-draws =
    { $count ->
        [one] { $count } нічия
        [few] { $count } нічиї
        [many] { $count } нічиїх
       *[other] { $count } нічиїх
    }
watch-record-losses =
    { $count ->
        [one] { $count } поразка
        [few] { $count } поразки
        [many] { $count } поразок
       *[other] { $count } поразок
    }
watch-record-byes =
    { $count ->
        [one] { $count } тур без пари
        [few] { $count } тури без пари
        [many] { $count } турів без пари
       *[other] { $count } турів без пари
    }
watch-kind-computer = рівень { $level }
watch-kind-real_board = справжня дошка
watch-sits_out = пропустить тур
watch-ties =
    { $count ->
        [1] Додатковий показник: { $first }
        [2] Додаткові показники: { $first }, далі { $second }
       *[other] Додаткові показники: { $first }, далі { $second }, далі { $third }
    }
watch-tie-own = У тебе — { $value }.
tie-buchholz_cut_1-means = { $term }: сума очок усіх твоїх суперників без одного туру — пропущеного, а якщо такого немає, то найслабшого.
tie-buchholz-means = { $term }: сума очок усіх твоїх суперників.
tie-sonneborn_berger-means = { $term }: очки кожного суперника, помножені на твої очки в зустрічі з ним.
tie-direct-means = { $term }: твої очки в зустрічах із тими, хто має стільки ж, якщо всі ви вже зіграли між собою.
watch-counting = Як визначають місця
watch-counting-swiss-1 = Перемога (+) дає 1 очко, нічия (=) — ½, поразка (−) — 0. Якщо очок порівну, по черзі дивляться на ці показники, а якщо рівні й вони, місце ділять.
watch-counting-swiss-2 = Тур без пари прирівнюється до перемоги. Хто не зʼявився, отримує технічну поразку, а суперник перемагає. Хто не зʼявився на два тури, того знімають із турніру. За пропущений тур очок не дають.
watch-counting-swiss-3 = У додаткових показниках твій незіграний тур рахують як зустріч із суперником, що має стільки ж очок, як ти, а тури, які суперник пропустив наприкінці, — як його нічиї.
watch-counting-round_robin-1 = Перемога (+) дає 1 очко, нічия (=) — ½, поразка (−) — 0. Якщо очок порівну, по черзі дивляться на ці показники, а якщо рівні й вони, місце ділять.
watch-counting-round_robin-2 = Якщо кількість гравців непарна, кожен відпочиває один тур, без очок. Хто не зʼявився, отримує технічну поразку, і її рахують як зіграну партію. Хто не зʼявився на два тури, того знімають із турніру.
watch-counting-knockout-1 = Що далі пройдеш, то вище твоє місце, хоч який був рахунок. Ті, хто вибув в одному турі, ділять місце.
watch-counting-knockout-2 = За рівного рахунку пара грає дві додаткові партії, а далі вирішує жереб. Гравець без пари проходить у наступний тур без очок. Хто не зʼявився, отримує технічну поразку.

watch-title = Результати: { $name }
watch-back = Назад до турніру
watch-own-page = До твоєї сторінки
watch-own-match = Твоя партія почалася
watch-results = Усі результати
watch-print = Друк
watch-csv-standings = Таблиця (CSV)
watch-csv-pairings = Пари (CSV)
watch-unstarted = Результати зʼявляться тут, щойно почнеться перший тур.
watch-bracket = Сітка
watch-cell = Тур { $round }, грають { $name } і { $other }
watch-cell-alone = Тур { $round }, { $name }
watch-cell-missed = Тур { $round }, { $name }, без партії
watch-mark-bye = б/п
watch-mark-forfeit = Т
watch-key-swiss = Для кожного туру вказано номер суперника й очки, здобуті в зустрічі з ним.
watch-key-round_robin = У кожному рядку — очки, здобуті в зустрічах із суперниками, за їхніми номерами.
watch-key-knockout = Натисни на пару, щоб побачити повтори.
watch-key-1 = Натисни на результат, щоб побачити повтор.
watch-key-2 = × починає гравець, ○ починає суперник, Т технічний результат, * виправлено, … грають, – не зіграно.
watch-corrections = Виправлення
watch-correction = { $name } — { $other }: ведучий змінив { $from } на { $to }.

watch-wall = Дошки цього туру
watch-lead-none = Хто вирветься вперед?
watch-level =
    { $score ->
        [one] і ще { $count } з результатом { $points } очко
        [few] і ще { $count } з результатом { $points } очки
        [many] і ще { $count } з результатом { $points } очок
       *[other] і ще { $count } з результатом { $points } очка
    }
watch-section = Частина { $section } із { $sections }
watch-next = Далі: { $round }
watch-in_play =
    { $count ->
        [1] На одній дошці ще грають.
        [one] Грають на { $count } дошці із { $all }.
        [few] Грають на { $count } дошках із { $all }.
        [many] Грають на { $count } дошках із { $all }.
       *[other] Грають на { $count } дошках із { $all }.
    }
watch-in_play-all = Грають на всіх дошках ({ $count }).
watch-in_play-both = Грають на обох дошках.
watch-rests-swiss = Без пари: { $names }.
watch-rests-round_robin =
    { $count ->
        [1] { $names } у цьому турі відпочиває.
       *[other] { $names } у цьому турі відпочивають.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } проходить далі без гри.
       *[other] { $names } проходять далі без гри.
    }
watch-rests-many =
    { $count ->
        [one] { $count } гравець без пари.
        [few] { $count } гравці без пари.
        [many] { $count } гравців без пари.
       *[other] { $count } гравців без пари.
    }
watch-lot-news = { $name } і { $other } зіграли внічию, і за жеребом перемагає { $name }.
watch-lot-many =
    { $count ->
        [one] У { $count } парі з рівним рахунком усе вирішив жереб.
        [few] У { $count } парах з рівним рахунком усе вирішив жереб.
        [many] У { $count } парах з рівним рахунком усе вирішив жереб.
       *[other] У { $count } парах з рівним рахунком усе вирішив жереб.
    }
watch-crowded =
    { $count ->
        [1] Місце { $place } ділить іще один гравець.
        [one] Місце { $place } ділить іще { $count } гравець.
        [few] Місце { $place } ділять іще { $count } гравці.
        [many] Місце { $place } ділять іще { $count } гравців.
       *[other] Місце { $place } ділять іще { $count } гравців.
    }
watch-by_tie_break = За рівності очок місця визначили додаткові показники.
watch-no_results = Турнір завершився, перш ніж хтось здобув очки
