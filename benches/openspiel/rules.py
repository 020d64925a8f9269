"""Checks Parlour's legal moves and results against OpenSpiel's, over random games."""

import argparse
import random
from collections import Counter

from table import GAMES, REFEREE, Referee, Table, cell_of


def check(table: Table, chance: random.Random) -> float:
    """Plays to the end, comparing at every move, and gives the first seat's points."""
    while True:
        moves = table.moves()
        if sorted(moves) != sorted(map(cell_of, table.ours["actions"])):
            raise AssertionError(f"the legal moves differ after {table.theirs.history()}")
        if (points := table.points()) is not None:
            return points
        table.play(*chance.choice(list(moves.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=2000)
    args = parser.parse_args()
    referee, chance = Referee(REFEREE), random.Random(0)
    results = Counter(check(Table(referee, args.game), chance) for _ in range(args.games))
    print(
        f"{args.game}: {args.games} games agree "
        f"(first seat +{results[1]} ={results[0.5]} -{results[0]})"
    )


if __name__ == "__main__":
    main()
