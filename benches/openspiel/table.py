"""One match, kept in step by Parlour's rules and by OpenSpiel's."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pyspiel

GAMES = {
    "four-in-a-row": "connect_four",
    "ultimate": "ultimate_tic_tac_toe",
    "gomoku": "gomoku",
}
REFEREE = Path(__file__).parents[2] / "target/release/examples/referee"

# A move as OpenSpiel's actions. A free move in ultimate is two: the small board, then the place.
Move = tuple[int, ...]


class Referee:
    """Parlour's rules and engines, in a process that ends when this one does."""

    def __init__(self, path: Path) -> None:
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, line: str) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        answer: dict[str, Any] = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ValueError(f"{line}: {answer['error']}")
        return answer


class Table:
    def __init__(self, referee: Referee, game: str) -> None:
        self.referee = referee
        self.game = game
        self.ours = referee.ask(f"new {game}")
        self.theirs = pyspiel.load_game(GAMES[game]).new_initial_state()
        self.sent_to = 0

    def moves(self) -> dict[tuple[int, int], Move]:
        """OpenSpiel's legal moves, by row and column. A dropped disc has row 0."""
        actions: list[int] = self.theirs.legal_actions()
        if self.game != "ultimate":
            return {divmod(action, 15): (action,) for action in actions}
        if not actions or not self.theirs.action_to_string(actions[0]).startswith("Choose"):
            return {ultimate_cell(self.sent_to, place): (place,) for place in actions}
        return {
            ultimate_cell(board, place): (board, place)
            for board in actions
            for place in self.theirs.child(board).legal_actions()
        }

    def play(self, cell: tuple[int, int], move: Move) -> None:
        for action in move:
            self.theirs.apply_action(action)
        self.sent_to = move[-1]
        row, col = cell
        drop = {"type": "drop", "col": col}
        place = {"type": "place", "row": row, "col": col}
        action_json = json.dumps(drop if self.game == "four-in-a-row" else place)
        self.ours = self.referee.ask(f"play {action_json}")

    def points(self) -> float | None:
        """The first seat's points once the match is over. Both sets of rules must agree."""
        theirs = (self.theirs.returns()[0] + 1) / 2 if self.theirs.is_terminal() else None
        if theirs != self.ours["points"]:
            raise AssertionError(f"the results differ after {self.theirs.history()}")
        return theirs


def cell_of(action: dict[str, int]) -> tuple[int, int]:
    return action.get("row", 0), action["col"]


def ultimate_cell(board: int, place: int) -> tuple[int, int]:
    return board // 3 * 3 + place // 3, board % 3 * 3 + place % 3
