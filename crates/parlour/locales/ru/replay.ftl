replay-moves = Ходы
replay-start = Начало
replay-first = Первый ход
replay-back = Назад
replay-forward = Вперёд
replay-last = Последний ход
replay-play = Показать ходы
replay-pause = Пауза

replay-title = Запись: { $game }
replay-match = Назад к партии
replay-opening = Дебют
replay-tournament = Назад к турниру
replay-cross_table = Шахматка
replay-download-sgf = Скачать в SGF
replay-download-txt = Скачать столбцы

replay-review-waiting = Ищем ошибки…
replay-review-flawless = Партия без ошибок.
replay-review-none = Доказать ошибки не удалось.
replay-review-some =
    { $count ->
        [one] Доказана { $count } ошибка.
        [few] Доказаны { $count } ошибки.
        [many] Доказано { $count } ошибок.
       *[other] Доказаны { $count } ошибки.
    }
replay-review-doubts =
    { $count ->
        [1] Компьютер сомневается в одном ходе.
        [one] Компьютер сомневается в { $count } ходе.
        [few] Компьютер сомневается в { $count } ходах.
        [many] Компьютер сомневается в { $count } ходах.
       *[other] Компьютер сомневается в { $count } ходах.
    }
replay-review-slips =
    { $count ->
        [1] Одна неточность ускорила поражение.
        [one] { $count } неточность ускорила поражение.
        [few] { $count } неточности ускорили поражение.
        [many] { $count } неточностей ускорили поражение.
       *[other] { $count } неточности ускорили поражение.
    }
replay-review-failed = Компьютеру не удалось разобрать партию.
replay-mistake = Следующая ошибка
replay-turning_point = Решающий момент

graph-label = Шансы по ходу партии
graph-key = Чем выше, тем ближе к победе { $name }.
graph-at = Ход { $number }. { $outlook }
graph-at-start = Начало. { $outlook }

lesson-proved = Доказано
lesson-opinion = Мнение
lesson-mistake = Ошибка
lesson-doubt = Спорно
lesson-slip = Неточность
lesson-threw-loss = Этот ход облегчил сопернику победу.
lesson-threw-win = Этот ход упустил победу.
lesson-threw-draw = Этот ход упустил ничью.
lesson-threw-opinion = Компьютер считает этот ход ошибкой.
lesson-better-win = Лучше было так: { $cell }. Это ведёт к победе.
lesson-better-loss = Лучше было так: { $cell }. Можно было продержаться дольше.
lesson-better-draw = Лучше было так: { $cell }. Это сохраняет ничью.
lesson-better-open = Компьютер сыграл бы так: { $cell }.
lesson-show-better = Показать лучший ход
lesson-show-win = Показать путь к победе
lesson-show-punishment = Как побеждает { $name }
lesson-show-draw = Показать лучшую игру
lesson-show-opinion = Что могло быть дальше

outlook-waiting = Компьютер ещё не изучил эту позицию.
outlook-taken_back = Этот ход вернули, поэтому он не оценивается.
outlook-won = Побеждает { $name }.
outlook-drawn = Партия закончилась вничью.
outlook-win = { $name } может победить, и { $other } не сможет помешать.
outlook-draw = При лучшей игре будет ничья.
outlook-ahead = Компьютер считает, что впереди { $name }: шансы примерно { $percent } из 100.
outlook-even = Компьютер считает, что шансы примерно равны.

reason-missed_win = Упущена победа в один ход.
reason-missed_win-how = { $name } упускает ход, который побеждал сразу: { $cell }.
reason-missed_block = Этот ход не перекрыл ряд.
reason-missed_block-how = { $other } грозит победным ходом ({ $cell }) и теперь может его сделать.
reason-gave_support = Эта фишка стала ступенькой к победному месту.
reason-gave_support-how = { $other } может бросить фишку поверх этой и победить.
reason-allowed_win = Теперь соперник побеждает в один ход.
reason-allowed_win-how = { $other } может победить сразу: { $cell }.
reason-allowed_fork = Теперь у соперника есть вилка: два пути к победе.
reason-allowed_fork-how = { $other } может сыграть так: { $cell }. А потом победить одним из двух ходов: { $one } или { $two }.
reason-allowed_fork-stacked = { $other } может сыграть так: { $cell }. Тогда { $name } защищается ({ $one }), а { $other } ставит фишку сверху и побеждает.
reason-missed_fork = Упущена вилка: два пути к победе.
reason-missed_fork-how = Можно было сыграть так: { $cell }. Тогда { $name } побеждает одним из двух ходов: { $one } или { $two }.
reason-missed_fork-stacked = Можно было сыграть так: { $cell }. Тогда { $other } защищается ({ $one }), а { $name } ставит фишку сверху и побеждает.
reason-allowed_threats = Этот ход ведёт в ловушку.
reason-allowed_threats-how = { $other } может начать так: { $cell }. { $name } только и успевает защищаться, пока { $other } не построит вилку.
reason-missed_threats = Упущен шанс устроить ловушку.
reason-missed_threats-how = Можно было сыграть так: { $cell }. Тогда { $other } только и успевает защищаться, пока { $name } не построит вилку.
reason-spoiled_threat = Этот ход отдал победное место.
reason-spoiled_threat-how = { $name } соберёт ряд, если займёт место над этой фишкой. Но теперь его может занять { $other }.
reason-allowed_forced_win = Этот ход дал сопернику верный путь к победе.
reason-allowed_forced_win-how = { $other } может начать так: { $cell } — и победить. { $name } не сможет помешать.
reason-missed_forced_win = Упущена верная победа.
reason-missed_forced_win-how = Можно было сыграть так: { $cell }. Тогда { $name } побеждает, и { $other } не может помешать.
reason-ending-two_ways =
    { $turns ->
        [one] При лучшей игре { $winner } строит вилку и побеждает за { $turns } ход.
        [few] При лучшей игре { $winner } строит вилку и побеждает за { $turns } хода.
        [many] При лучшей игре { $winner } строит вилку и побеждает за { $turns } ходов.
       *[other] При лучшей игре { $winner } строит вилку и побеждает за { $turns } хода.
    }
reason-ending-no_safe_move =
    { $turns ->
        [one] При лучшей игре { $loser } остаётся без безопасных ходов, и { $winner } побеждает за { $turns } ход.
        [few] При лучшей игре { $loser } остаётся без безопасных ходов, и { $winner } побеждает за { $turns } хода.
        [many] При лучшей игре { $loser } остаётся без безопасных ходов, и { $winner } побеждает за { $turns } ходов.
       *[other] При лучшей игре { $loser } остаётся без безопасных ходов, и { $winner } побеждает за { $turns } хода.
    }

line-start = А что, если…
line-better = А если { $name } сыграет иначе: { $cell }?
line-first = А если { $name } сыграет так: { $cell }?
line-next = Затем ходит { $name }: { $cell }.
line-won = Это победа.
line-drawn = Это ничья.
line-progress = Шаг { $at } из { $count }. Это ходы компьютера, в партии их не было.
line-leave = Назад к настоящим ходам

replay-branch = Играть отсюда
branch-start = Начать
branch-before = До ошибки
branch-before-opinion = До этого хода
branch-after = После хода
branch-side = Твоя сторона
branch-as = Играть как { $name }
