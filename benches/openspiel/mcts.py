"""OpenSpiel's C++ MCTS bot as a program for `parlour arena`. It logs its playouts.

`mcts.py MILLISECONDS` searches for so long. Give the arena a longer `--move-time`, since the bot
overruns its clock while it frees its tree, and a forfeit would say nothing of its play.
"""

import sys

import pyspiel
from notation import Position


def choose(position: Position, milliseconds: int) -> str:
    """Random playouts with proven wins and losses, stopped by the bot's own clock."""
    bot = pyspiel.MCTSBot(
        position.state.get_game(),
        pyspiel.RandomRolloutEvaluator(1, 0),
        uct_c=2,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=len(position.played),
        verbose=False,
        max_wall_clock_time=milliseconds / 1000,
    )
    moves = {actions: move for move, actions in position.moves().items()}
    root = bot.mcts_search(position.state)
    print("playouts", root.explore_count, file=sys.stderr)
    best = root.best_child()
    if (best.action,) in moves:
        return moves[best.action,]
    # Both halves of a free move come from one search, so it takes the time of one move.
    if not best.children:
        return moves[best.action, bot.step(position.state.child(best.action))]
    return moves[best.action, best.best_child().action]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    position: Position | None = None
    for line in sys.stdin:
        game, _, _, board, *moves = line.split()
        position = (position or Position(game)).reach(board.split("/"), set(moves))
        if position is None:
            sys.exit("OpenSpiel's rules do not lead to this board with these moves.")
        move = choose(position, int(sys.argv[1]))
        print(move, flush=True)
        position = position.after(move)


if __name__ == "__main__":
    main()
