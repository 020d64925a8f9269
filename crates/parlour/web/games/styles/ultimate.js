// Ultimate tic-tac-toe: nine small boards, with where one may play and where that leads.

/** @import { Cell, UltimateView } from "../../generated/api" */
/** @import { Style } from "../grid/style.js" */
import { BY_LETTER } from "../grid/names.js";
import { ringLast } from "../grid/pieces.js";
import { inkOf, marksOf } from "../grid/scene.js";
import { line, mark, roundedBox, strike } from "../grid/strokes.js";

const SMALL_BOARDS = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => ({ row, col })));

/** @type {Style<UltimateView>} */
export const style = {
  action: (cell) => ({ type: "place", ...cell }),
  naming: BY_LETTER,
  numbers: { radius: 0.22, shift: 0.24 },
  paint(pen, colour, scene) {
    const { view, ghost } = scene;
    pen.fillStyle = colour("brass");
    pen.globalAlpha = 0.22;
    for (const small of view.playable) pen.fill(outline(small));
    pen.globalAlpha = 1;
    ringLast(pen, colour, scene, 0.44);
    rule(pen, colour);
    pen.lineWidth = 0.11;
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.globalAlpha = view.boards[Math.floor(row / 3)][Math.floor(col / 3)] === "." ? 1 : 0.3;
      pen.strokeStyle = colour(inkOf(symbol));
      mark(pen, symbol, [col + 0.5, row + 0.5], 0.25, progress);
    }
    pen.globalAlpha = 1;
    pen.lineWidth = 0.26;
    for (const { row, col } of SMALL_BOARDS.filter(({ row, col }) =>
      "XO".includes(view.boards[row][col]),
    )) {
      const isNew =
        view.last && Math.floor(view.last.row / 3) === row && Math.floor(view.last.col / 3) === col;
      pen.strokeStyle = colour(inkOf(view.boards[row][col]));
      mark(
        pen,
        view.boards[row][col],
        [3 * col + 1.5, 3 * row + 1.5],
        1,
        isNew ? scene.placing : 1,
      );
    }
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.16;
    for (const ends of view.lines) strike(pen, ends, scene.striking);
    if (!ghost) return;
    pen.globalAlpha = 0.45;
    pen.lineWidth = 0.11;
    pen.strokeStyle = colour(inkOf(ghost.symbol));
    mark(pen, ghost.symbol, [ghost.col + 0.5, ghost.row + 0.5], 0.25);
    pen.globalAlpha = 1;
    pen.lineWidth = 0.07;
    pen.strokeStyle = colour(inkOf(ghost.symbol === "X" ? "O" : "X"));
    pen.setLineDash([0.2, 0.18]);
    pen.stroke(destination(view, ghost));
  },
};

/**
 * @param {Cell} small
 * @returns {Path2D}
 */
function outline({ row, col }) {
  return roundedBox([3 * col + 0.1, 3 * row + 0.1], [2.8, 2.8], 0.2);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 */
function rule(pen, colour) {
  pen.strokeStyle = colour("edge-strong");
  pen.lineWidth = 0.03;
  for (const { row, col } of SMALL_BOARDS) {
    for (const at of [1, 2]) {
      line(pen, [3 * col + at, 3 * row + 0.25], [3 * col + at, 3 * row + 2.75], 1, 0.004);
      line(pen, [3 * col + 0.25, 3 * row + at], [3 * col + 2.75, 3 * row + at], 1, 0.004);
    }
  }
  pen.strokeStyle = colour("ink-soft");
  pen.lineWidth = 0.08;
  for (const at of [3, 6]) {
    line(pen, [at, 0.15], [at, 8.85], 1, 0.002);
    line(pen, [0.15, at], [8.85, at], 1, 0.002);
  }
}

/**
 * @param {UltimateView} view
 * @param {Cell} move
 * @returns {Path2D} Around where it would let the opponent play.
 */
function destination({ sends_to }, { row, col }) {
  const small = SMALL_BOARDS[Number(sends_to[row][col])];
  return small ? outline(small) : roundedBox([0.08, 0.08], [8.84, 8.84], 0.2);
}
