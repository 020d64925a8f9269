// A game's look on a canvas. It needs no server, so a saved file can draw a board too.

/** @import { Cell, DropAction, GridView, PlaceAction } from "../../generated/api" */
/** @import { Markup } from "../../dom.js" */
/** @import { Paint } from "../canvas.js" */
/** @import { Naming } from "./names.js" */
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
 * @property {Naming} naming
 * @property {{radius: number, shift?: number, inks?: (symbol: string) => string[]}} numbers The disc
 *   that holds a move's number: its size, how far it lies from the middle, and its two colours.
 * @property {{name: (symbol: string) => string, icon: (seat: number) => Markup}} [pieces] Where they
 *   are no crosses and rings.
 */

/**
 * @template {GridView} V
 * @param {Style<V>} style
 * @param {() => Scene<V>} scene
 * @param {Paint} [overlay]
 * @returns {SharpCanvas}
 */
export function canvasFor(style, scene, overlay) {
  return new SharpCanvas((pen, colour) => {
    const cols = scene().view.board[0].length;
    pen.scale(1 / cols, 1 / cols);
    pen.save();
    style.paint(pen, colour, scene());
    pen.restore();
    overlay?.(pen, colour);
  });
}

/**
 * @param {GridView} view
 * @returns {Record<string, number>} For the style sheet.
 */
export function proportionsOf({ board }) {
  return { "--rows": board.length, "--cols": board[0].length };
}
