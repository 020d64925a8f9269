"""Four in a row: wins if it can, and never lets the opponent win at once if it can help it."""

import random
import sys

# The board is one string, in which each row of 7 cells is followed by a slash. So the cell below
# is 8 further on, and a line that would run off the side meets a slash.
ROW = 8
STEPS = (1, ROW, ROW - 1, ROW + 1)


def drop(board: str, col: int, mark: str) -> str:
    cell = max(cell for cell in range(col, len(board), ROW) if board[cell] == ".")
    return board[:cell] + mark + board[cell + 1 :]


def has_won(board: str, mark: str) -> bool:
    return any(mark * 4 in board[start::step] for step in STEPS for start in range(step))


def winning_moves(board: str, mark: str) -> list[int]:
    return [col for col in range(7) if board[col] == "." and has_won(drop(board, col, mark), mark)]


for line in sys.stdin:
    game, mark, milliseconds, board, *moves = line.split()
    other = "O" if mark == "X" else "X"
    safe = [col for col in moves if not winning_moves(drop(board, int(col), mark), other)]
    print(random.choice(winning_moves(board, mark) or safe or moves), flush=True)
