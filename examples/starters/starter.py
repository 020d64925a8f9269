import random
import sys

for line in sys.stdin:
    game, mark, milliseconds, board, *moves = line.split()
    print(random.choice(moves), flush=True)
