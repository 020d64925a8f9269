// Tic-tac-toe, in pen on paper.

/** @import { GridView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
/** @import { Style } from "./grid/board.js" */
import { say, sayEach } from "../words/index.js";
import { gridModule } from "./grid/module.js";
import { highlightLast, inkOf, marksOf } from "./grid/scene.js";
import { line, mark, strike } from "./grid/strokes.js";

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

/** @type {Style} */
const style = {
  action: (cell) => ({ type: "place", ...cell }),
  paint(pen, colour, scene) {
    highlightLast(pen, colour, scene);
    pen.strokeStyle = colour("ink-soft");
    pen.lineWidth = 0.028;
    for (const at of [1, 2]) {
      line(pen, [at, 0.12], [at, 2.88], 1, at === 1 ? 0.006 : -0.004);
      line(pen, [0.12, at], [2.88, at], 1, at === 1 ? 0.005 : -0.006);
    }
    pen.lineWidth = 0.085;
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.strokeStyle = colour(inkOf(symbol));
      mark(pen, symbol, [col + 0.5, row + 0.5], 0.27, progress);
    }
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.045;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
    if (scene.ghost) {
      const { row, col, symbol } = scene.ghost;
      pen.globalAlpha = 0.28;
      pen.lineWidth = 0.085;
      pen.strokeStyle = colour(inkOf(symbol));
      mark(pen, symbol, [col + 0.5, row + 0.5], 0.27);
    }
  },
};

/** @type {GameModule<GridView>} */
export const ticTacToe = {
  ...gridModule(style, SAMPLE),
  prompt: () => say("grid.prompt"),
  rules: () => sayEach("rules.tic-tac-toe"),
};
