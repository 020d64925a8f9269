export const grid = {
  "game.tic-tac-toe": "Three in a row. A minute to play.",
  "grid.board": "Board",
  "grid.cell": "Row {row}, column {col}, {mark}",
  "grid.empty": "empty",
  "grid.prompt": "pick a square",
  "grid.confirm": "Tap again to play here.",
  "grid.placed": "{name} played row {row}, column {col}.",
  "grid.won": "{name} made a line.",
  "grid.drawn": "No move is left.",
  "problem.cell_taken": "That square is taken.",
};
