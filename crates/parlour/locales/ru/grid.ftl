game-tic-tac-toe = Три в ряд. Игра на минутку.
game-four-in-a-row = Бросай фишки и собери четыре в ряд.
game-gomoku = Пять в ряд на большом поле.
game-ultimate = Девять полей в одном. Твой ход решает, где ходить сопернику.
rules-tic-tac-toe-1 = По очереди ставьте свой знак в свободную клетку.
rules-tic-tac-toe-2 = Три в ряд — победа: по горизонтали, вертикали или диагонали.
rules-four-in-a-row-1 = По очереди бросайте фишки. Фишка падает на самое нижнее свободное место.
rules-four-in-a-row-2 = Четыре в ряд — победа: по горизонтали, вертикали или диагонали.
rules-gomoku-turns = По очереди ставьте камни на пересечения линий. Начинают чёрные.
rules-gomoku-exact = Ровно { $line } в ряд — победа: по горизонтали, вертикали или диагонали.
rules-gomoku-or_more = { $line } или больше в ряд — победа: по горизонтали, вертикали или диагонали.
rules-ultimate-1 = Собери три в ряд, и малое поле твоё. Три малых поля в ряд — победа в партии.
rules-ultimate-2 = Твоя клетка выбирает следующее малое поле: пойдёшь в левую верхнюю клетку — соперник пойдёт на левое верхнее поле.
rules-ultimate-3 = Если это поле уже выиграно или заполнено, можно ходить на любое открытое.
gomoku-rows = Строки
gomoku-cols = Столбцы
gomoku-line = Сколько нужно в ряд
gomoku-exact = Более длинный ряд не в счёт
ultimate-anywhere = Твой ход: на любом открытом поле
ultimate-anywhere-named = Ходит { $name }: на любом открытом поле
ultimate-prompt =
    { $board ->
        [top-left] Твой ход: на левом верхнем поле
        [top] Твой ход: на верхнем поле
        [top-right] Твой ход: на правом верхнем поле
        [left] Твой ход: на левом поле
        [middle] Твой ход: на центральном поле
        [right] Твой ход: на правом поле
        [bottom-left] Твой ход: на левом нижнем поле
        [bottom] Твой ход: на нижнем поле
       *[bottom-right] Твой ход: на правом нижнем поле
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Ходит { $name }: на левом верхнем поле
        [top] Ходит { $name }: на верхнем поле
        [top-right] Ходит { $name }: на правом верхнем поле
        [left] Ходит { $name }: на левом поле
        [middle] Ходит { $name }: на центральном поле
        [right] Ходит { $name }: на правом поле
        [bottom-left] Ходит { $name }: на левом нижнем поле
        [bottom] Ходит { $name }: на нижнем поле
       *[bottom-right] Ходит { $name }: на правом нижнем поле
    }
grid-prompt-column = Твой ход: выбери столбец
grid-prompt-column-named = Ходит { $name }: выбери столбец
grid-prompt-line = Твой ход: собери { $line } в ряд
grid-prompt-line-named = Ходит { $name }: собери { $line } в ряд
grid-prompt-exact = Твой ход: собери ровно { $line } в ряд
grid-prompt-exact-named = Ходит { $name }: собери ровно { $line } в ряд
grid-hint = Совет
grid-hint-cell = Попробуй так: { $cell }.
grid-board = Поле
grid-cell = Строка { $row }, столбец { $col }, { $mark }
grid-cell-named = Строка { $row }, столбец { $col }, { $name }, { $mark }
grid-empty = пусто
grid-prompt = Твой ход: выбери клетку
grid-prompt-named = Ходит { $name }: выбери клетку
grid-confirm = Нажми ещё раз, чтобы сделать ход.
grid-placed = { $name } ходит: { $cell }.
grid-won = { $name } собирает ряд.
grid-drawn = Ходов больше нет.

cell-square = клетка { $number }
cell-column = столбец { $number }
cell-stone-X = чёрный
cell-stone-O = белый
labels-coordinates = Координаты
labels-numbers = Номера ходов
