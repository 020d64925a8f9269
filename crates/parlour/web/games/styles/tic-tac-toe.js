// Tic-tac-toe, in pen on paper.

/** @import { Style } from "../grid/style.js" */
import { BY_SQUARE } from "../grid/names.js";
import { highlightLast, inkOf, marksOf } from "../grid/scene.js";
import { line, mark, strike } from "../grid/strokes.js";

/** @type {Style} */
export const style = {
  action: (cell) => ({ type: "place", ...cell }),
  naming: BY_SQUARE,
  numbers: { radius: 0.11, shift: 0.33 },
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
