"""Four in a row: looks ahead with alpha-beta search, as far as its time allows."""

import sys
import time

# The board is one string, in which each row of 7 cells is followed by a slash. So the cell below
# is 8 further on, and a line that would run off the side meets a slash.
ROW = 8
STEPS = (1, ROW, ROW - 1, ROW + 1)
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
WIN = 1_000_000
DEEPEST = 6


def drop(board: str, col: int, mark: str) -> str:
    cell = col + ROW * (board[col::ROW].count(".") - 1)
    return board[:cell] + mark + board[cell + 1 :]


def lines_of(board: str) -> str:
    """Every row, column and diagonal, one after another."""
    return "/".join(board[start::step] for step in STEPS for start in range(step))


def promise(board: str, lines: str, mark: str) -> int:
    """A guess at how well mark stands: its lines of three and of two, and its discs near the centre."""
    threes = sum(lines.count(shape.replace("M", mark)) for shape in ("MMM.", "MM.M", "M.MM", ".MMM"))
    twos = sum(lines.count(shape.replace("M", mark)) for shape in ("MM..", ".MM.", "..MM"))
    centre = sum((3 - abs(col - 3)) * board[col::ROW].count(mark) for col in range(1, 6))
    return 12 * threes + 2 * twos + 2 * centre


def search(board: str, mark: str, depth: int, alpha: int, beta: int, deadline: float) -> tuple[int, int]:
    """The worth of the position to mark, who is to move, and the best column."""
    if time.monotonic() > deadline:
        raise TimeoutError
    other = "O" if mark == "X" else "X"
    lines = lines_of(board)
    if other * 4 in lines:
        return -WIN - depth, -1  # The sooner, the worse.
    cols = [col for col in CENTRE_FIRST if board[col] == "."]
    if not cols:
        return 0, -1
    if depth == 0:
        return promise(board, lines, mark) - promise(board, lines, other), -1
    best = cols[0]
    for col in cols:
        worth = -search(drop(board, col, mark), other, depth - 1, -beta, -alpha, deadline)[0]
        if worth > alpha:
            alpha, best = worth, col
        if alpha >= beta:
            break  # The opponent would not let it come to this position.
    return alpha, best


for line in sys.stdin:
    game, mark, milliseconds, board, *moves = line.split()
    deadline = time.monotonic() + 0.8 * int(milliseconds) / 1000
    move = int(moves[0])
    try:
        for depth in range(1, DEEPEST + 1):
            worth, move = search(board, mark, depth, -2 * WIN, 2 * WIN, deadline)
    except TimeoutError:
        pass
    print(f"depth {depth}, column {move}", file=sys.stderr)
    print(move, flush=True)
