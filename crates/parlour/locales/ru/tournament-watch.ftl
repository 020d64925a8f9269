watch-round = Тур { $round }
watch-round-short = Т{ $round }
watch-round-quarter = Четвертьфинал
watch-round-semi = Полуфинал
watch-round-final = Финал
watch-place = { $round }, доска { $board }
watch-pairings = Кто с кем играет
watch-board = Доска { $board }
watch-board-playing = играют
watch-board-real_board = за настоящей доской
watch-board-stopped = не доиграно
watch-bye-swiss = свободный тур
watch-bye-knockout = свободный тур
watch-bye-round_robin = отдыхает
watch-match_of = партия { $number } из { $length }
watch-forfeited-illegal_move = тех. поражение: недопустимый ход
watch-forfeited-crashed = тех. поражение: сбой
watch-forfeited-timeout = тех. поражение: время вышло
watch-forfeit =
    { $count ->
        [1] неявка
       *[other] неявка обоих
    }
watch-extra = доп. партии после ничьей
watch-by_lot = по жребию
watch-corrected = исправлено
watch-entered = введено ведущим
watch-winner = (победа)

watch-way-live = Смотреть
watch-way-replay = Запись
watch-way-matches = Партии
watch-way-label = { $way }: доска { $board }
watch-loading = Ищем партии…
watch-match = Партия { $number }
watch-match-extra = Доп. партия { $number }
watch-matches-hint = Выбери партию, чтобы посмотреть её. В счёте сначала идёт { $name }.

watch-column-place = Место
watch-column-name = Имя
watch-column-points = Очки
watch-column-record = Поб., нич., пор.
watch-column-reach = Этап
watch-reach-in = Ещё в игре
watch-reach-out =
    { $stage ->
        [final] Поражение в финале
        [semi] Поражение в полуфинале
        [quarter] Поражение в четвертьфинале
       *[other] Поражение в туре { $round }
    }
watch-reach-champion = Чемпион
watch-reach-unbeaten = В игре до конца
watch-record-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }
watch-record-draws =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
        [many] { $count } ничьих
       *[other] { $count } ничьи
    }
watch-record-losses =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
        [many] { $count } поражений
       *[other] { $count } поражения
    }
watch-record-byes =
    { $count ->
        [one] { $count } свободный тур
        [few] { $count } свободных тура
        [many] { $count } свободных туров
       *[other] { $count } свободных тура
    }
watch-kind-computer = уровень { $level }
watch-kind-real_board = за доской
watch-sits_out = пропустит тур
watch-ties =
    { $count ->
        [1] Доп. показатель: { $first }
        [2] Доп. показатели: { $first }, затем { $second }
       *[other] Доп. показатели: { $first }, затем { $second }, затем { $third }
    }
watch-tie-own = У тебя — { $value }.
tie-buchholz_cut_1-means = { $term }: сумма очков всех твоих соперников без одного тура — пропущенного тобой, а если такого нет, то худшего.
tie-buchholz-means = { $term }: сумма очков всех твоих соперников.
tie-sonneborn_berger-means = { $term }: очки каждого соперника, умноженные на твои очки во встрече с ним.
tie-direct-means = { $term }: твои очки во встречах с теми, кто идёт с тобой вровень, если все вы уже сыграли друг с другом.
watch-counting = Как определяются места
watch-counting-swiss-1 = Победа (+) — 1 очко, ничья (=) — ½, поражение (−) — 0. При равных очках по порядку сравнивают эти показатели, а если равны и они, место делится.
watch-counting-swiss-2 = Свободный тур считается победой. За неявку дают поражение, а сопернику — победу. За две неявки снимают с турнира. Пропуск тура очков не приносит.
watch-counting-swiss-3 = В дополнительных показателях твой несыгранный тур считается встречей с тем, у кого столько же очков, сколько у тебя, а туры, пропущенные соперником в конце, — его ничьими.
watch-counting-round_robin-1 = Победа (+) — 1 очко, ничья (=) — ½, поражение (−) — 0. При равных очках по порядку сравнивают эти показатели, а если равны и они, место делится.
watch-counting-round_robin-2 = При нечётном числе игроков каждый один тур отдыхает и не получает за него очков. За неявку дают поражение, и встреча считается сыгранной. За две неявки снимают с турнира.
watch-counting-knockout-1 = Чем дальше пройдёшь, тем выше место, а счёт не важен. Выбывшие в одном туре делят место.
watch-counting-knockout-2 = При равном счёте играют две дополнительные партии, а потом решает жребий. Игрок без пары проходит в следующий тур, но очков не получает. За неявку дают поражение.

watch-title = Результаты: { $name }
watch-back = Назад к турниру
watch-own-page = На свою страницу
watch-own-match = Твоя партия идёт
watch-results = Все результаты
watch-print = Печать
watch-csv-standings = Таблица (CSV)
watch-csv-pairings = Пары (CSV)
watch-unstarted = Результаты появятся здесь, когда начнётся первый тур.
watch-bracket = Сетка
watch-cell = Тур { $round }, { $name } — { $other }
watch-cell-alone = Тур { $round }, { $name }
watch-cell-missed = Тур { $round }, { $name }, без партии
watch-mark-bye = своб.
watch-mark-forfeit = Т
watch-key-swiss = В каждом туре указаны номер соперника и очки, набранные во встрече с ним.
watch-key-round_robin = В каждой строке — очки во встречах с соперниками, по их номерам.
watch-key-knockout = Нажми на пару, чтобы открыть записи партий.
watch-key-1 = Нажми на результат, чтобы открыть запись.
watch-key-2 = × начинает игрок, ○ начинает соперник, Т технический результат, * исправлено, … играют, – не сыграно.
watch-corrections = Исправления
watch-correction = { $name } — { $other }: счёт { $from } исправлен ведущим на { $to }.

watch-wall = Доски этого тура
watch-lead-none = Кто выйдет вперёд?
watch-level =
    { $score ->
        [one] и ещё { $count } с результатом { $points } очко
        [few] и ещё { $count } с результатом { $points } очка
        [many] и ещё { $count } с результатом { $points } очков
       *[other] и ещё { $count } с результатом { $points } очка
    }
watch-section = Часть { $section } из { $sections }
watch-next = Дальше: { $round }
watch-in_play =
    { $count ->
        [1] Ещё играют на одной доске.
        [one] Играют на { $count } доске из { $all }.
        [few] Играют на { $count } досках из { $all }.
        [many] Играют на { $count } досках из { $all }.
       *[other] Играют на { $count } досках из { $all }.
    }
watch-in_play-all = Играют на всех досках ({ $count }).
watch-in_play-both = Играют на обеих досках.
watch-rests-swiss = Свободный тур: { $names }.
watch-rests-round_robin =
    { $count ->
        [1] В этом туре отдыхает { $names }.
       *[other] В этом туре отдыхают { $names }.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } проходит дальше без игры.
       *[other] { $names } проходят дальше без игры.
    }
watch-rests-many =
    { $count ->
        [one] Свободный тур у { $count } игрока.
        [few] Свободный тур у { $count } игроков.
        [many] Свободный тур у { $count } игроков.
       *[other] Свободный тур у { $count } игроков.
    }
watch-lot-news = { $name } и { $other } сыграли вничью, и по жребию побеждает { $name }.
watch-lot-many =
    { $count ->
        [one] В { $count } паре с равным счётом всё решил жребий.
        [few] В { $count } парах с равным счётом всё решил жребий.
        [many] В { $count } парах с равным счётом всё решил жребий.
       *[other] В { $count } парах с равным счётом всё решил жребий.
    }
watch-crowded =
    { $count ->
        [one] На { $place }-м месте ещё { $count } игрок.
        [few] На { $place }-м месте ещё { $count } игрока.
        [many] На { $place }-м месте ещё { $count } игроков.
       *[other] На { $place }-м месте ещё { $count } игрока.
    }
watch-by_tie_break = При равных очках места определили дополнительные показатели.
watch-no_results = Турнир закончился раньше, чем кто-то набрал очки
