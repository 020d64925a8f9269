"""Prints src/four_in_a_row/drawn_openings.txt: the positions of four discs that are draws.

Each line is one order of the columns, from 0. It needs the exact solver: pip install bitbully==0.0.79
"""

from itertools import product

from bitbully import BitBully, Board

solver, seen = BitBully(), set()
for cols in product(range(7), repeat=4):
    stacks = tuple(tuple(turn % 2 for turn in range(4) if cols[turn] == col) for col in range(7))
    if stacks not in seen:
        seen.add(stacks)
        board = Board()
        for col in cols:
            board.play(col)
        if solver.mtdf(board) == 0:
            print(*cols, sep="")
