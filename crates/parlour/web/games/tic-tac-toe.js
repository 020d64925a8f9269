// Tic-tac-toe's part of the pages.

/** @import { GridView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { sayEach } from "../words/say.js";
import { gridModule } from "./grid/module.js";
import { style } from "./styles/tic-tac-toe.js";

/** @type {GridView} */
const SAMPLE = {
  goal: { line: 3 },
  board: ["XO.", "OX.", "..X"],
  last: null,
  lines: [
    [
      { row: 0, col: 0 },
      { row: 2, col: 2 },
    ],
  ],
};

/** @type {GameModule<GridView>} */
export const ticTacToe = {
  ...gridModule(style, SAMPLE),
  prompt: () => ["grid.prompt"],
  rules: () => sayEach("rules.tic-tac-toe"),
};
