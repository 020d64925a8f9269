// Points at a mistake on the board, at the better move, and at the cells that its reason names.
// As in the graph, a proof has whole lines and an opinion broken ones.

/** @import { Paint } from "../../games/canvas.js" */
/** @import { Cell, GridView, Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { cellsOf } from "../../games/grid/labels.js";
import { roundedBox } from "../../games/grid/strokes.js";

/** On a 24 by 24 grid. */
export const TICK = "M6 12.5l4.5 4.5L18 8";
const ALERT = "M12 6.5v6.5M12 17.5v.1";
const DOT = "M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z";

/** The same in both themes: their pale edge sets them off from any board. */
const [RED, GREEN, EDGE] = ["#c21807", "#17702e", "#fffbf1"];

/**
 * @param {Turn} turn
 * @param {Mistake} mistake
 * @returns {Cell}
 */
export function betterCell({ line, view }, { better }) {
  const cells = cellsOf([...line.slice(0, -1), better], /** @type {GridView} */ (view));
  return cells[cells.length - 1];
}

/**
 * @param {Turn} turn
 * @param {Mistake} mistake
 * @returns {Paint} For a pen whose unit is a cell.
 */
export function pointersTo(turn, mistake) {
  const [{ last, board }, better] = [
    /** @type {GridView} */ (turn.view),
    betterCell(turn, mistake),
  ];
  const { at, ways = [] } = mistake.args;
  const isOwnChance = mistake.reason.startsWith("missed") && mistake.reason !== "missed_block";
  // Larger boards have smaller cells, in which a line must take a larger share.
  const width = Math.min(0.11, 0.012 * board.length);
  // On a large board a frame within the cell would hide the stone.
  const inset = board.length > 9 ? -0.05 : 0.03;
  return (pen) => {
    /** @type {(path: Path2D, ink: string, weight: number, dashes?: number[]) => void} */
    const trace = (path, ink, weight, dashes = []) => {
      pen.setLineDash([]);
      Object.assign(pen, { strokeStyle: EDGE, lineWidth: 1.9 * weight });
      pen.stroke(path);
      pen.setLineDash(dashes);
      Object.assign(pen, { strokeStyle: ink, lineWidth: weight });
      pen.stroke(path);
    };
    /** @type {(cell: Cell, ink: string, isProved: boolean) => void} */
    const frame = ({ row, col }, ink, isProved) => {
      const box = roundedBox([col + inset, row + inset], [1 - 2 * inset, 1 - 2 * inset], 0.12);
      trace(box, ink, width, isProved ? [] : [0.18, 0.12]);
    };
    Object.assign(pen, { lineCap: "butt", lineJoin: "round" });
    if (last) frame(last, RED, mistake.proven);
    frame(better, GREEN, mistake.before !== "open");
    /** @type {(cell: Cell, outline: string, ink: string) => void} */
    const sign = ({ row, col }, outline, ink) => {
      pen.save();
      pen.lineCap = "round";
      pen.translate(col, row);
      pen.scale(1 / 24, 1 / 24);
      trace(new Path2D(outline), ink, 24 * Math.max(width, 0.07));
      pen.restore();
    };
    sign(better, TICK, GREEN);
    for (const cell of at ? [at, ...ways] : []) {
      const isBetter = cell.row === better.row && cell.col === better.col;
      if (isBetter || board[cell.row][cell.col] !== ".") continue;
      sign(cell, cell === at ? ALERT : DOT, isOwnChance ? GREEN : RED);
    }
  };
}
