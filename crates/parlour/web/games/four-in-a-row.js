// Four in a row: discs fall behind a frame.

/** @import { GameModule } from "../types.js" */
/** @import { Style } from "./grid/board.js" */
import { say } from "../words/index.js";
import { GridBoard, gridPicture } from "./grid/board.js";
import { piece, ringLast } from "./grid/pieces.js";
import { marksOf } from "./grid/scene.js";
import { strike } from "./grid/strokes.js";

export { describe, isBoardGame } from "./grid/scene.js";

const HOLE = 0.4;
const SAMPLE = {
  board: [".......", ".......", "....X..", "...XO..", "..XOX..", ".XOOOX."],
  last: { row: 2, col: 4 },
  lines: [],
};

/** @type {Style} */
const style = {
  action: ({ col }) => ({ type: "drop", col }),
  paint(pen, colour, scene) {
    const { board } = scene.view;
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      piece(pen, colour, symbol, [col + 0.5, (row + 1) * progress ** 2 - 0.5], HOLE + 0.01);
    }
    if (scene.ghost) {
      const { col, symbol } = scene.ghost;
      pen.globalAlpha = 0.35;
      piece(
        pen,
        colour,
        symbol,
        [col + 0.5, board.findLastIndex((row) => row[col] === ".") + 0.5],
        HOLE,
      );
      pen.globalAlpha = 1;
    }
    pen.beginPath();
    pen.roundRect(0, 0, board[0].length, board.length, 0.2);
    for (const [row, marks] of board.entries()) {
      for (let col = 0; col < marks.length; col++) {
        pen.moveTo(col + 0.5 + HOLE, row + 0.5);
        pen.arc(col + 0.5, row + 0.5, HOLE, 0, 2 * Math.PI);
      }
    }
    pen.fillStyle = "#23705a";
    pen.fill("evenodd");
    ringLast(pen, colour, scene, HOLE + 0.03);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.11;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
  },
};

export const actionAt = style.action;

/** @type {GameModule["createBoard"]} */
export const createBoard = () => new GridBoard(style);

/** @type {GameModule["picture"]} */
export const picture = (view = SAMPLE) => gridPicture(style, view);

/** @type {GameModule["prompt"]} */
export const prompt = () => say("grid.prompt.column");
