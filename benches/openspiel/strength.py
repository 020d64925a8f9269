"""Plays Parlour's engine against OpenSpiel's C++ MCTS bot, at equal time for each move."""

import argparse
import math
import random
import time
from pathlib import Path
from statistics import mean
from typing import Protocol

import pyspiel
from table import GAMES, REFEREE, Referee, Table, cell_of


class Player(Protocol):
    def choose(self, table: Table) -> tuple[int, int]: ...


class Parlour:
    def __init__(self, level: int, ms: int) -> None:
        self.line = f"choose {level} {ms}"

    def choose(self, table: Table) -> tuple[int, int]:
        return cell_of(table.referee.ask(self.line)["action"])


class Mcts:
    """Random playouts with proven wins and losses, stopped by the bot's own clock."""

    def __init__(self, game: str, ms: int) -> None:
        self.bot = pyspiel.MCTSBot(
            pyspiel.load_game(GAMES[game]),
            pyspiel.RandomRolloutEvaluator(1, 0),
            uct_c=2,
            max_simulations=10**9,
            max_memory_mb=1000,
            solve=True,
            seed=0,
            verbose=False,
            max_wall_clock_time=ms / 1000,
        )
        self.playouts: list[int] = []

    def choose(self, table: Table) -> tuple[int, int]:
        cells = {move: cell for cell, move in table.moves().items()}
        root = self.bot.mcts_search(table.theirs)
        self.playouts.append(root.explore_count)
        best = root.best_child()
        if (best.action,) in cells:
            return cells[best.action,]
        # Both halves of a free move come from one search, so it takes the time of one move.
        if not best.children:
            best_place = self.bot.step(table.theirs.child(best.action))
            return cells[best.action, best_place]
        return cells[best.action, best.best_child().action]


def open_at_random(table: Table, moves: int, seed: int) -> None:
    chance = random.Random(seed)
    for _ in range(moves):
        choices = list(table.moves().items())
        if table.game == "gomoku":
            choices = [(cell, move) for cell, move in choices if all(4 <= at <= 10 for at in cell)]
        table.play(*chance.choice(choices))


def play_out(table: Table, seats: list[Player], seconds: dict[Player, list[float]]) -> float:
    while (points := table.points()) is None:
        player = seats[table.theirs.current_player()]
        start = time.perf_counter()
        cell = player.choose(table)
        seconds[player].append(time.perf_counter() - start)
        table.play(cell, table.moves()[cell])
    return points


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    z = 1.96
    pull = z * z / trials
    margin = z * math.sqrt((share * (1 - share) + pull / 4) / trials)
    return (share + pull / 2 - margin) / (1 + pull), (share + pull / 2 + margin) / (1 + pull)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--pairs", type=int, default=50, help="openings, played from both seats")
    parser.add_argument("--ms", type=int, default=50, help="time for each move")
    parser.add_argument("--opening", type=int, default=2, help="random moves")
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--referee", type=Path, default=REFEREE)
    args = parser.parse_args()

    referee = Referee(args.referee)
    ours, theirs = Parlour(args.level, args.ms), Mcts(args.game, args.ms)
    seconds: dict[Player, list[float]] = {ours: [], theirs: []}
    points: list[float] = []
    for seed in range(args.pairs):
        for we_start in (True, False):
            table = Table(referee, args.game)
            open_at_random(table, args.opening, seed)
            first = play_out(table, [ours, theirs] if we_start else [theirs, ours], seconds)
            points.append(first if we_start else 1 - first)

    # The games of a pair share an opening, so a pair counts as one trial.
    low, high = wilson_interval(mean(points), args.pairs)
    print(
        f"{args.game}: {mean(points):.1%} of the points ({low:.0%} to {high:.0%}), "
        f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    )
    for name, player in (("Parlour", ours), ("MCTS", theirs)):
        taken = seconds[player]
        print(f"{name}: {1000 * mean(taken):.1f} ms a move, at most {1000 * max(taken):.1f}")
    print(f"MCTS: {mean(theirs.playouts):.0f} playouts a move")


if __name__ == "__main__":
    main()
