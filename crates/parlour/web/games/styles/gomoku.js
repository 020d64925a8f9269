// Gomoku: stones on the crossings of a ruled board.

/** @import { Style } from "../grid/style.js" */
import { piece, ringLast } from "../grid/pieces.js";
import { marksOf } from "../grid/scene.js";
import { line, strike } from "../grid/strokes.js";

const STONE = 0.44;

/** @type {Style} */
export const style = {
  action: (cell) => ({ type: "place", ...cell }),
  paint(pen, colour, scene) {
    const [rows, cols] = [scene.view.board.length, scene.view.board[0].length];
    pen.strokeStyle = colour("edge-strong");
    pen.lineWidth = 0.03;
    for (let at = 0.5; at < rows; at++) line(pen, [0.5, at], [cols - 0.5, at], 1, 0);
    for (let at = 0.5; at < cols; at++) line(pen, [at, 0.5], [at, rows - 0.5], 1, 0);
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.globalAlpha = progress;
      piece(pen, colour, symbol, [col + 0.5, row + 0.5], STONE * (1.6 - 0.6 * progress));
    }
    pen.globalAlpha = 1;
    ringLast(pen, colour, scene, STONE + 0.03);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.14;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
    if (scene.ghost) {
      pen.globalAlpha = 0.45;
      piece(pen, colour, scene.ghost.symbol, [scene.ghost.col + 0.5, scene.ghost.row + 0.5], STONE);
    }
  },
};
