// Four in a row: discs fall behind a frame.

/** @import { Cell, GridView } from "../../generated/api" */
/** @import { Style } from "../grid/style.js" */
import { BY_COLUMN } from "../grid/names.js";
import { piece, ringLast } from "../grid/pieces.js";
import { marksOf } from "../grid/scene.js";
import { roundedBox, strike } from "../grid/strokes.js";

const HOLE = 0.4;

/** @type {Style} */
export const style = {
  action: ({ col }) => ({ type: "drop", col }),
  landing,
  naming: BY_COLUMN,
  numbers: { radius: 0.3 },
  paint(pen, colour, scene) {
    const { board } = scene.view;
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      piece(pen, colour, symbol, [col + 0.5, (row + 1) * progress ** 2 - 0.5], HOLE + 0.01);
    }
    if (scene.ghost) {
      const { row, col } = landing(scene.view, scene.ghost);
      pen.globalAlpha = 0.35;
      piece(pen, colour, scene.ghost.symbol, [col + 0.5, row + 0.5], HOLE);
      pen.globalAlpha = 1;
    }
    const frame = roundedBox([0, 0], [board[0].length, board.length], 0.2);
    for (const [row, marks] of board.entries()) {
      for (let col = 0; col < marks.length; col++) {
        frame.moveTo(col + 0.5 + HOLE, row + 0.5);
        frame.arc(col + 0.5, row + 0.5, HOLE, 0, 2 * Math.PI);
      }
    }
    pen.fillStyle = "#23705a";
    pen.fill(frame, "evenodd");
    ringLast(pen, colour, scene, HOLE + 0.03);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.11;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
  },
};

/**
 * @param {GridView} view
 * @param {Cell} cell
 * @returns {Cell}
 */
function landing({ board }, { col }) {
  return { row: board.map((marks) => marks[col]).lastIndexOf("."), col };
}
