// A game's look on a canvas. It needs no server, so a saved file can draw a board too.

/** @import { Cell, DropAction, GridView, PlaceAction } from "../../generated/api" */
/** @import { Scene } from "./scene.js" */
import { SharpCanvas } from "../canvas.js";

/**
 * How one game looks, and what its cells mean.
 * @template {GridView} [V=GridView]
 * @typedef {object} Style
 * @property {(pen: CanvasRenderingContext2D, colour: (name: string) => string, scene: Scene<V>) => void} paint
 *   The pen is scaled so that a cell is one unit.
 * @property {(cell: Cell) => PlaceAction | DropAction} action
 * @property {(view: V, cell: Cell) => Cell} [landing] Where the mark goes, if not where it is put.
 */

/**
 * @template {GridView} V
 * @param {Style<V>} style
 * @param {() => Scene<V>} scene
 * @returns {SharpCanvas}
 */
export function canvasFor(style, scene) {
  return new SharpCanvas((pen, colour) => {
    const cols = scene().view.board[0].length;
    pen.scale(1 / cols, 1 / cols);
    style.paint(pen, colour, scene());
  });
}

/**
 * @param {GridView} view
 * @returns {Record<string, number>} For the style sheet.
 */
export function proportionsOf({ board }) {
  return { "--rows": board.length, "--cols": board[0].length };
}
