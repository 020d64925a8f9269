"""Checks Parlour's legal moves and results against OpenSpiel's, over an arena of random movers."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from notation import GAMES, Position

ROOT = Path(__file__).parents[2]


def check(game: str, log: str, moves: list[str], places: list[int]) -> int:
    """Compares the moves that were offered at every turn, and gives the first seat's result."""
    position = Position(game)
    offers = [line.split()[6:] for line in log.splitlines() if line[1:4] == " > "]
    for offered, move in zip(offers, moves, strict=True):
        if sorted(offered) != sorted(position.moves()):
            raise AssertionError(f"the legal moves differ after {position.played}")
        position = position.after(move)
    result = places[1] - places[0]
    if not position.state.is_terminal() or position.state.returns()[0] != result:
        raise AssertionError(f"the results differ after {position.played}")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--parlour", type=Path, default=ROOT / "target/release/parlour")
    args = parser.parse_args()
    mover = ROOT / "examples/starters/starter.c"
    with tempfile.TemporaryDirectory() as logs:
        arena = [args.parlour, "arena", args.game, mover, mover, "--games", str(args.games)]
        played = json.loads(subprocess.check_output([*arena, "--json", "--log", logs]))["matches"]
        results = Counter(
            check(args.game, Path(logs, f"{one['number']}.log").read_text(), one["moves"], one["places"])
            for one in played
        )
    distinct = len({tuple(one["moves"]) for one in played})
    print(
        f"{args.game}: {len(played)} games agree, of which {distinct} differ "
        f"(first seat +{results[1]} ={results[0]} -{results[-1]})"
    )


if __name__ == "__main__":
    main()
