// What the painters and the narration of every board of cells share.

/** @import { Notice } from "../../types.js" */
/** @import { Cell, Scene } from "./board.js" */
import { say } from "../../words/index.js";

export const isBoardGame = true;

/**
 * Every mark, with how far it is drawn.
 * @param {Scene} scene
 * @returns {(Cell & {symbol: string, progress: number})[]}
 */
export function marksOf({ view, placing }) {
  return view.board.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, col) => {
      const isLast = view.last?.row === row && view.last.col === col;
      return symbol === "." ? [] : [{ row, col, symbol, progress: isLast ? placing : 1 }];
    }),
  );
}

/**
 * @param {string} symbol
 * @returns {string} The name of its colour.
 */
export function inkOf(symbol) {
  return symbol === "X" ? "seat-0" : "seat-1";
}

/**
 * Tints the cell of the last move; a mistake also gets a broken outline.
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {Scene} scene
 */
export function highlightLast(pen, colour, { view, isMistake }) {
  if (!view.last) return;
  pen.save();
  pen.beginPath();
  pen.roundRect(view.last.col + 0.07, view.last.row + 0.07, 0.86, 0.86, 0.1);
  pen.fillStyle = colour(isMistake ? "danger" : "brass");
  pen.globalAlpha = 0.2;
  pen.fill();
  if (isMistake) {
    pen.globalAlpha = 1;
    pen.strokeStyle = colour("danger");
    pen.lineWidth = 0.006 * view.board.length;
    pen.setLineDash([0.09, 0.06]);
    pen.stroke();
  }
  pen.restore();
}

/**
 * @param {Notice} notice
 * @param {string[]} names
 * @returns {string | null}
 */
export function describe({ type, seat, row, col }, names) {
  if (!["placed", "won", "drawn"].includes(type)) return null;
  return say(`grid.${type}`, { name: names[seat], row: row + 1, col: col + 1 });
}
