"""Checks level 5 and the reviews of four in a row against the exact solver BitBully."""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypedDict

from bitbully import BitBully, Board

ROOT = Path(__file__).parents[2]
CELLS = 42
SOLVER = BitBully()

Cols = tuple[int, ...]


class Appraisal(TypedDict):
    winner: int | None
    line: list[int]
    better: int | None


class Probe:
    """The example program `four_in_a_row_probe`. It keeps the seconds that each kind of answer took."""

    def __init__(self, program: Path) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.seconds: dict[str, list[float]] = {"move": [], "review": []}

    def ask(self, ask: str, **question: object) -> str:
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        print(json.dumps({"ask": ask, **question}), file=self.process.stdin, flush=True)
        answer: str = self.process.stdout.readline()
        self.seconds[ask].append(time.perf_counter() - start)
        return answer

    def move(self, cols: Cols, level: int, ms: int) -> int:
        return int(self.ask("move", cols=cols, level=level, ms=ms))

    def review(self, cols: Cols, first: int) -> list[Appraisal]:
        appraisals: list[Appraisal] = json.loads(self.ask("review", cols=cols, **{"from": first}))
        return appraisals


def board(cols: Cols) -> Board:
    return Board(list(cols))


def is_over(cols: Cols) -> bool:
    return len(cols) == CELLS or bool(board(cols).has_win())


def legal(cols: Cols) -> list[int]:
    return [col for col in range(7) if cols.count(col) < 6]


@cache
def score(cols: Cols) -> int:
    """For the mover: 0 for a draw, and further from 0 the sooner the game is won."""
    if board(cols).has_win():
        return -((CELLS - len(cols)) // 2 + 1)
    if board(cols).can_win_next():
        return (CELLS - len(cols) + 1) // 2
    return 0 if len(cols) >= CELLS - 1 else int(SOLVER.mtdf(board(cols)))


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def position(discs: int, probe: Probe | None, chance: random.Random) -> Cols:
    """Of random moves that let the game go on. With a probe, level 4 makes most of them."""
    cols: Cols = ()
    while len(cols) < discs:
        open_ended = [col for col in legal(cols) if not is_over((*cols, col))]
        quiet = [col for col in open_ended if not board((*cols, col)).can_win_next()]
        col = probe.move(cols, 4, 650) if probe and chance.random() < 0.85 else None
        if col is not None and col in open_ended:
            cols = (*cols, col)
        elif open_ended:
            cols = (*cols, chance.choice(quiet or open_ended))
        else:
            cols = ()
    return cols


def faults_of_move(cols: Cols, col: int) -> Iterator[str]:
    best, kept = score(cols), -score((*cols, col))
    if sign(kept) != sign(best):
        yield "a move gives value away"
    elif best > 0 and kept != best:
        yield "a win is not the quickest"
    elif kept < best - 2:
        yield "a defence is more than two moves short"


def faults_of_appraisal(cols: Cols, found: Appraisal) -> Iterator[str]:
    best = score(cols)
    if found["winner"] != (None if best == 0 else (len(cols) + (best < 0)) % 2):
        yield "a verdict is wrong"
    if not is_over(cols) and not found["line"]:
        yield "a line is missing"
    for col in found["line"]:
        cols, best = (*cols, col), -best
        if score(cols) != best:
            yield "a line is not best play"
            return
    if best != 0 and not is_over(cols):
        yield "a win is not played out"


def faults_of_mark(cols: Cols, played: int, better: int | None) -> Iterator[str]:
    def keeps_value(col: int) -> bool:
        return sign(score(cols)) == -sign(score((*cols, col)))

    if keeps_value(played) != (better is None):
        yield "a mistake is missed" if better is None else "a mark is refuted"
    if better is not None and not keeps_value(better):
        yield "a better move is no better"


def check_positions(probe: Probe, args: argparse.Namespace) -> Iterator[tuple[Cols, str]]:
    chance, depths = random.Random(args.seed), range(args.discs[0], args.discs[1] + 1)
    positions: dict[Cols, None] = {}
    tries = 0
    while len(positions) < args.count:
        rounds, depth = divmod(tries, len(depths))
        positions[position(depths[depth], probe if rounds % 2 else None, chance)] = None
        tries += 1
    probe.seconds["move"].clear()
    for cols in positions:
        yield from ((cols, fault) for fault in faults_of_move(cols, probe.move(cols, 5, args.ms)))
        if not args.moves_only:
            yield from ((cols, fault) for fault in faults_of_appraisal(cols, probe.review(cols, len(cols))[0]))
    results = Counter(sign(score(cols)) for cols in positions)
    print(f"{len(positions)} positions: {results[1]} won, {results[0]} drawn, {results[-1]} lost")


def check_matches(probe: Probe, args: argparse.Namespace) -> Iterator[tuple[Cols, str]]:
    chance, positions, mistakes = random.Random(args.seed), 0, 0
    for _ in range(args.count):
        # Level 0 moves at random.
        levels = chance.choices(range(6), k=2)
        cols: Cols = ()
        while not is_over(cols):
            level = levels[len(cols) % 2]
            cols = (*cols, probe.move(cols, level, args.ms) if level else chance.choice(legal(cols)))
        for discs, found in enumerate(probe.review(cols, 0)):
            before = cols[:discs]
            yield from ((before, fault) for fault in faults_of_appraisal(before, found))
            if discs < len(cols):
                yield from ((before, fault) for fault in faults_of_mark(before, cols[discs], found["better"]))
            mistakes += found["better"] is not None
            positions += 1
    print(f"{args.count} matches: {positions} positions, {mistakes} mistakes")


def main() -> None:
    checks = {"positions": check_positions, "matches": check_matches}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=checks)
    parser.add_argument("count", type=int)
    parser.add_argument("--discs", type=int, nargs=2, default=[0, CELLS - 1], metavar=("FEWEST", "MOST"))
    parser.add_argument("--ms", type=int, default=650, help="level 5's time for a move")
    parser.add_argument("--moves-only", action="store_true", help="do not ask the judge about the positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--probe", type=Path, default=ROOT / "target/release/examples/four_in_a_row_probe")
    args = parser.parse_args()
    probe, faults = Probe(args.probe), Counter[str]()
    for cols, fault in checks[args.what](probe, args):
        print(f"{fault} after {''.join(map(str, cols))}")
        faults[fault] += 1
    for ask, seconds in probe.seconds.items():
        if seconds:
            median, rare, worst = (1000 * sorted(seconds)[(len(seconds) - 1) * at // 100] for at in (50, 99, 100))
            print(f"a {ask}: median {median:.1f} ms, 99th percentile {rare:.1f} ms, worst {worst:.1f} ms")
    print(dict(faults) or "no faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
