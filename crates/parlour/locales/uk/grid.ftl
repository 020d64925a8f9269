game-tic-tac-toe = Три в ряд. Гра на хвилинку.
game-four-in-a-row = Кидай фішки й збери чотири в ряд.
game-gomoku = Пʼять у ряд на великій дошці.
game-ultimate = Девʼять дощок в одній. Твій хід вирішує, де ходити суперникові.
rules-tic-tac-toe-1 = По черзі ставте свій знак у вільну клітинку.
rules-tic-tac-toe-2 = Три в ряд — перемога: впоперек, згори вниз або навскіс.
rules-four-in-a-row-1 = По черзі кидайте фішки. Фішка падає на найнижче вільне місце.
rules-four-in-a-row-2 = Чотири в ряд — перемога: впоперек, згори вниз або навскіс.
rules-gomoku-turns = По черзі ставте камінці на перетини ліній. Починають чорні.
rules-gomoku-exact = Рівно { $line } у ряд — перемога: впоперек, згори вниз або навскіс.
rules-gomoku-or_more = { $line } або більше в ряд — перемога: впоперек, згори вниз або навскіс.
rules-ultimate-1 = Збери три в ряд, щоб виграти малу дошку. Три малі дошки в ряд — перемога в партії.
rules-ultimate-2 = Твоя клітинка визначає наступну малу дошку: верхня ліва клітинка відсилає суперника на верхню ліву дошку.
rules-ultimate-3 = Якщо ту дошку вже виграно чи заповнено, можна ходити на будь-якій відкритій.
gomoku-rows = Рядки
gomoku-cols = Стовпці
gomoku-line = Скільки треба в ряд
gomoku-exact = Довший ряд не зараховується
ultimate-anywhere = Твій хід: грай на будь-якій відкритій дошці
ultimate-anywhere-named = Ходить { $name }: грай на будь-якій відкритій дошці
ultimate-prompt =
    { $board ->
        [top-left] Твій хід: грай на верхній лівій дошці
        [top] Твій хід: грай на верхній дошці
        [top-right] Твій хід: грай на верхній правій дошці
        [left] Твій хід: грай на лівій дошці
        [middle] Твій хід: грай на центральній дошці
        [right] Твій хід: грай на правій дошці
        [bottom-left] Твій хід: грай на нижній лівій дошці
        [bottom] Твій хід: грай на нижній дошці
       *[bottom-right] Твій хід: грай на нижній правій дошці
    }
ultimate-prompt-named =
    { $board ->
        [top-left] Ходить { $name }: грай на верхній лівій дошці
        [top] Ходить { $name }: грай на верхній дошці
        [top-right] Ходить { $name }: грай на верхній правій дошці
        [left] Ходить { $name }: грай на лівій дошці
        [middle] Ходить { $name }: грай на центральній дошці
        [right] Ходить { $name }: грай на правій дошці
        [bottom-left] Ходить { $name }: грай на нижній лівій дошці
        [bottom] Ходить { $name }: грай на нижній дошці
       *[bottom-right] Ходить { $name }: грай на нижній правій дошці
    }
grid-prompt-column = Твій хід: обери стовпець
grid-prompt-column-named = Ходить { $name }: обери стовпець
grid-prompt-line = Твій хід: збери { $line } у ряд
grid-prompt-line-named = Ходить { $name }: збери { $line } у ряд
grid-prompt-exact = Твій хід: збери рівно { $line } у ряд
grid-prompt-exact-named = Ходить { $name }: збери рівно { $line } у ряд
grid-hint = Порада
grid-hint-cell = Спробуй такий хід: { $cell }.
grid-board = Дошка
grid-cell = Рядок { $row }, стовпець { $col }, { $mark }
grid-cell-named = Рядок { $row }, стовпець { $col }, { $name }, { $mark }
grid-empty = порожньо
grid-prompt = Твій хід: обери клітинку
grid-prompt-named = Ходить { $name }: обери клітинку
grid-confirm = Торкнися ще раз, щоб зробити хід.
grid-placed = { $name } робить хід: { $cell }.
grid-won = { $name } збирає ряд.
grid-drawn = Ходів більше немає.

cell-square = клітинка { $number }
cell-column = стовпець { $number }
cell-stone-X = чорний
cell-stone-O = білий
labels-coordinates = Координати
labels-numbers = Номери ходів
