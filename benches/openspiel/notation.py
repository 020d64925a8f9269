"""OpenSpiel's positions and moves in the words of the arena's line protocol."""

import pyspiel

GAMES = {
    "four-in-a-row": "connect_four",
    "ultimate": "ultimate_tic_tac_toe",
    "gomoku": "gomoku",
}

# A move as OpenSpiel's actions. A free move in ultimate is two: the small board, then the place.
Actions = tuple[int, ...]


class Position:
    def __init__(self, game: str, state: pyspiel.State | None = None, played: tuple[str, ...] = ()) -> None:
        self.game = game
        self.state = pyspiel.load_game(GAMES[game]).new_initial_state() if state is None else state
        self.played = played

    def moves(self) -> dict[str, Actions]:
        """OpenSpiel's legal moves."""
        actions: list[int] = self.state.legal_actions()
        if self.game == "four-in-a-row":
            return {str(action): (action,) for action in actions}
        if self.game == "gomoku":
            return {f"{action // 15},{action % 15}": (action,) for action in actions}
        if not actions or not self.state.action_to_string(actions[0]).startswith("Choose"):
            return {ultimate_cell(self.state.history()[-1], place): (place,) for place in actions}
        return {
            ultimate_cell(board, place): (board, place)
            for board in actions
            for place in self.state.child(board).legal_actions()
        }

    def after(self, move: str) -> "Position":
        state = self.state.clone()
        for action in self.moves()[move]:
            state.apply_action(action)
        return Position(self.game, state, (*self.played, move))

    def reach(self, rows: list[str], moves: set[str]) -> "Position | None":
        """The later position with this board and these legal moves. A line does not say how it came about."""
        if len(self.played) == sum(cell != "." for row in rows for cell in row):
            return self if set(self.moves()) == moves else None
        mark = "XO"[len(self.played) % 2]
        for move in self.moves():
            row, col = self.cell(move)
            if rows[row][col] == mark and (found := self.after(move).reach(rows, moves)):
                return found
        return None

    def cell(self, move: str) -> tuple[int, int]:
        row, _, col = move.rpartition(",")
        return int(row) if row else 5 - self.played.count(move), int(col)


def ultimate_cell(board: int, place: int) -> str:
    return f"{board // 3 * 3 + place // 3},{board % 3 * 3 + place % 3}"
