// What the painters of every board of cells share.

/** @import { Cell, GridView } from "../../generated/api" */
import { roundedBox } from "./strokes.js";

/**
 * @template {GridView} [V=GridView]
 * @typedef {object} Scene
 * @property {V} view
 * @property {number} placing How far the last mark is drawn, from 0 to 1.
 * @property {number} striking The same for the winning lines.
 * @property {(Cell & {symbol: string}) | null} ghost The move that the viewer is pointing at.
 * @property {boolean} [hasOverlay] Which then marks the last move in its own way.
 */

/**
 * @template {GridView} V
 * @param {V} view
 * @returns {Scene<V>}
 */
export function stillScene(view) {
  return { view, placing: 1, striking: 1, ghost: null };
}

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
 * Tints the cell of the last move.
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {Scene} scene
 */
export function highlightLast(pen, colour, { view, hasOverlay }) {
  if (!view.last || hasOverlay) return;
  const box = roundedBox([view.last.col + 0.07, view.last.row + 0.07], [0.86, 0.86], 0.1);
  pen.save();
  pen.fillStyle = colour("brass");
  pen.globalAlpha = 0.2;
  pen.fill(box);
  pen.restore();
}
