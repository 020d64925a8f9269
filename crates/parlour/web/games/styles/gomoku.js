// Gomoku: black and white stones on the crossings of a wooden board.

/** @import { Style } from "../grid/style.js" */
import { say } from "../../words/say.js";
import { BY_LETTER } from "../grid/names.js";
import { ringLast } from "../grid/pieces.js";
import { marksOf } from "../grid/scene.js";
import { stone, stoneIcon, stoneInks } from "../grid/stones.js";
import { line, roundedBox, strike } from "../grid/strokes.js";

const STONE = 0.44;
/** It shows on wood, on black and on white, in either theme. */
const RED = "#d1240f";

/** @type {Style} */
export const style = {
  action: (cell) => ({ type: "place", ...cell }),
  naming: BY_LETTER,
  numbers: { radius: 0.38, inks: stoneInks },
  pieces: { name: (symbol) => say(`cell.stone.${symbol}`), icon: stoneIcon },
  paint(pen, colour, scene) {
    const [rows, cols] = [scene.view.board.length, scene.view.board[0].length];
    pen.fillStyle = colour("wood");
    pen.fill(roundedBox([0, 0], [cols, rows], 0.03 * Math.min(cols, rows)));
    pen.strokeStyle = "#4a3514";
    pen.lineWidth = 0.03;
    for (let at = 0.5; at < rows; at++) line(pen, [0.5, at], [cols - 0.5, at], 1, 0);
    for (let at = 0.5; at < cols; at++) line(pen, [at, 0.5], [at, rows - 0.5], 1, 0);
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.globalAlpha = progress;
      stone(pen, colour, symbol, [col + 0.5, row + 0.5], STONE * (1.6 - 0.6 * progress));
    }
    pen.globalAlpha = 1;
    ringLast(pen, colour, scene, STONE + 0.03, RED);
    pen.strokeStyle = RED;
    pen.lineWidth = 0.14;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
    if (scene.ghost) {
      pen.globalAlpha = 0.45;
      stone(pen, colour, scene.ghost.symbol, [scene.ghost.col + 0.5, scene.ghost.row + 0.5], STONE);
    }
  },
};
