### The board games.

game-tic-tac-toe = Three in a row. A minute to play.
game-four-in-a-row = Drop discs, and line up four.
game-gomoku = Five in a row on a wide board.
game-ultimate = Nine boards in one. Your move picks theirs.
rules-tic-tac-toe-1 = Take turns to mark a free square.
rules-tic-tac-toe-2 = Three in a row win: across, down or on a diagonal.
rules-four-in-a-row-1 = Take turns to drop a disc. It falls to the lowest free place.
rules-four-in-a-row-2 = Four in a row win: across, down or on a diagonal.
rules-gomoku-turns = Take turns to put a stone where two lines cross. Black starts.
rules-gomoku-exact = Exactly { $line } in a row win: across, down or on a diagonal.
rules-gomoku-or_more = { $line } or more in a row win: across, down or on a diagonal.
rules-ultimate-1 = Win a small board with three in a row. Three small boards in a row win the match.
rules-ultimate-2 = Your square picks the next small board: a top left square sends the other side to the top left board.
rules-ultimate-3 = If that board is won or full, they may play in any open one.
gomoku-rows = Rows
gomoku-cols = Columns
gomoku-line = In a row to win
gomoku-exact = A longer line does not count
# Each prompt has a -named form, for a device that several players share.
ultimate-anywhere = Your turn: play in any open board
ultimate-anywhere-named = { $name } to play: play in any open board
ultimate-prompt =
    { $board ->
        [top-left] Your turn: play in the top left board
        [top] Your turn: play in the top board
        [top-right] Your turn: play in the top right board
        [left] Your turn: play in the left board
        [middle] Your turn: play in the middle board
        [right] Your turn: play in the right board
        [bottom-left] Your turn: play in the bottom left board
        [bottom] Your turn: play in the bottom board
       *[bottom-right] Your turn: play in the bottom right board
    }
ultimate-prompt-named =
    { $board ->
        [top-left] { $name } to play: play in the top left board
        [top] { $name } to play: play in the top board
        [top-right] { $name } to play: play in the top right board
        [left] { $name } to play: play in the left board
        [middle] { $name } to play: play in the middle board
        [right] { $name } to play: play in the right board
        [bottom-left] { $name } to play: play in the bottom left board
        [bottom] { $name } to play: play in the bottom board
       *[bottom-right] { $name } to play: play in the bottom right board
    }
grid-prompt-column = Your turn: pick a column
grid-prompt-column-named = { $name } to play: pick a column
grid-prompt-line = Your turn: get { $line } in a row
grid-prompt-line-named = { $name } to play: get { $line } in a row
grid-prompt-exact = Your turn: get exactly { $line } in a row
grid-prompt-exact-named = { $name } to play: get exactly { $line } in a row
grid-hint = Hint
# $cell is cell-square, cell-column or a name such as h8, here and elsewhere.
grid-hint-cell = Try { $cell }.
grid-board = Board
# For screen readers. $mark is X, O, grid-empty or a stone's colour.
grid-cell = Row { $row }, column { $col }, { $mark }
grid-cell-named = Row { $row }, column { $col }, { $name }, { $mark }
grid-empty = empty
grid-prompt = Your turn: pick a square
grid-prompt-named = { $name } to play: pick a square
grid-confirm = Tap again to play here.
grid-placed = { $name } played { $cell }.
grid-won = { $name } made a line.
grid-drawn = No move is left.

cell-square = square { $number }
cell-column = column { $number }
cell-stone-X = black
cell-stone-O = white
labels-coordinates = Coordinates
labels-numbers = Move numbers
