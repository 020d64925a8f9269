"""Four in a row: looks ahead with alpha-beta search, as far as its time allows."""

import sys
import time

# A set of cells is a number with a bit for each character of the board, slashes included.
# Shifting it by a step moves every cell along a line at once.
ROW = 8
STEPS = (1, ROW, ROW - 1, ROW + 1)
COLUMNS = [sum(1 << (row * ROW + col) for row in range(6)) for col in range(7)]
BOARD = sum(COLUMNS)
# When the board fills up, X tends to get rows 1, 3 and 5, and O the others.
X_ROWS = sum(0b1111111 << (row * ROW) for row in (1, 3, 5))
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
WIN = 1_000_000
DEEPEST = 6


def threats(discs: int) -> int:
    """The cells that would complete a line of four."""
    cells = 0
    for step in STEPS:
        ahead, behind = discs >> step, discs << step
        two_ahead, two_behind = ahead & ahead >> step, behind & behind << step
        cells |= two_ahead & (discs >> 3 * step | behind) | two_behind & (discs << 3 * step | ahead)
    return cells & BOARD


def promise(discs: int, free: int, own_rows: int) -> int:
    """A guess at how well one side stands: its threats, and its discs in lines that it can still fill."""
    open_threats = threats(discs) & free
    worth = 4 * open_threats.bit_count() + 12 * (open_threats & own_rows).bit_count()
    room = discs | free
    for step in STEPS:
        lines = room & room >> step
        lines &= lines >> 2 * step
        for along in range(4):
            worth += (lines << along * step & discs).bit_count()
    return worth


def search(mine: int, theirs: int, depth: int, alpha: int, beta: int, deadline: float) -> tuple[int, int]:
    """The worth of the position to the side that is to move, and its best column."""
    if time.monotonic() > deadline:
        raise TimeoutError
    free = BOARD & ~(mine | theirs)
    landings = free & ~(free >> ROW)
    wins = landings & threats(mine)
    # Take a win if there is one, and else block one.
    choices = wins or landings & threats(theirs) or landings
    cols = [col for col in CENTRE_FIRST if choices & COLUMNS[col]]
    if not cols:
        return 0, -1
    if wins:
        return WIN + depth, cols[0]  # The sooner, the better.
    if depth == 0:
        rows = X_ROWS if free.bit_count() % 2 == 0 else ~X_ROWS
        return promise(mine, free, rows) - promise(theirs, free, ~rows), cols[0]
    best = cols[0]
    for col in cols:
        after = mine | choices & COLUMNS[col]
        worth = -search(theirs, after, depth - 1, -beta, -alpha, deadline)[0]
        if worth > alpha:
            alpha, best = worth, col
        if alpha >= beta:
            break  # The opponent would not let it come to this position.
    return alpha, best


for line in sys.stdin:
    game, mark, milliseconds, board, *moves = line.split()
    deadline = time.monotonic() + 0.8 * int(milliseconds) / 1000
    mine = sum(1 << at for at, cell in enumerate(board) if cell == mark)
    theirs = sum(1 << at for at, cell in enumerate(board) if cell in "XO" and cell != mark)
    move = int(moves[0])
    try:
        for depth in range(1, DEEPEST + 1):
            worth, move = search(mine, theirs, depth, -2 * WIN, 2 * WIN, deadline)
            print(f"depth {depth}: column {move} is worth {worth}", file=sys.stderr)
    except TimeoutError:
        pass
    print(move, flush=True)
