// Coordinates around a board, and move numbers on it.

/** @import { Child } from "../../dom.js" */
/** @import { Action, Cell, GridView } from "../../generated/api" */
/** @import { Scene } from "./scene.js" */
/** @import { Style } from "./style.js" */
import { h } from "../../dom.js";
import { inkOf } from "./scene.js";

/**
 * @typedef {object} Labels
 * @property {boolean} [coordinates]
 * @property {Action[]} [numbered] The moves on the board, in order, if they are to be numbered.
 */

/** Browsers have a smallest font, so text is set this much larger and then scaled down. */
const TYPE_SCALE = 100;

/**
 * @param {Action[]} line From the empty board.
 * @param {GridView} view
 * @returns {Cell[]} The cell that each move marks.
 */
export function cellsOf(line, { board }) {
  const free = Array.from(board[0], () => board.length);
  return line.flatMap((move) => {
    if (move.type === "drop") return [{ row: --free[move.col], col: move.col }];
    return move.type === "place" ? [{ row: move.row, col: move.col }] : [];
  });
}

/**
 * @param {Pick<Style, "naming">} style
 * @param {GridView} view
 * @param {Labels} labels
 * @param {Child[]} children
 * @returns {Child} The board's box, with room for any coordinates.
 */
export function labelledGrid({ naming }, { board }, { coordinates }, ...children) {
  const [above, beside] = coordinates ? [naming.above, naming.beside] : [];
  /** @type {(side: string, names: string[]) => Child} */
  const axis = (side, names) =>
    h(
      "div",
      { class: "axis", "data-side": side, "aria-hidden": "true" },
      names.map((name) => h("span", {}, name)),
    );
  return h(
    "div",
    { class: "grid", "data-above": !!above, "data-beside": !!beside },
    children,
    above && axis("above", [...[...board[0]].keys()].map(above)),
    beside && axis("beside", [...board.keys()].map(beside)),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {Pick<Style, "naming" | "numbers">} style
 * @param {Scene} scene
 * @param {Labels} labels
 */
export function paintLabels(pen, colour, { naming, numbers }, { view, placing }, labels) {
  pen.fillStyle = colour("ink-soft");
  for (const [row, marks] of view.board.entries()) {
    for (let col = 0; col < marks.length && labels.coordinates && naming.within; col++) {
      write(pen, naming.within({ row, col }), [col + 0.15, row + 0.16], 0.15);
    }
  }
  const { radius, shift = 0, inks } = numbers;
  for (const [index, { row, col }] of cellsOf(labels.numbered ?? [], view).entries()) {
    const symbol = view.board[row]?.[col] ?? ".";
    const isArriving = placing < 1 && view.last?.row === row && view.last.col === col;
    if (symbol === "." || isArriving) continue;
    const [ground, ink] = inks?.(symbol) ?? [inkOf(symbol), "card"];
    const [x, y] = [col + 0.5 + shift, row + 0.5 + shift];
    pen.fillStyle = colour(ground);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = colour(ink);
    write(pen, `${index + 1}`, [x, y], radius * (index < 99 ? 1.35 : 1.05));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {import("./strokes.js").Point} centre
 * @param {number} size
 */
function write(pen, text, [x, y], size) {
  pen.save();
  pen.scale(1 / TYPE_SCALE, 1 / TYPE_SCALE);
  pen.font = `600 ${size * TYPE_SCALE}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(text, x * TYPE_SCALE, (y + 0.36 * size) * TYPE_SCALE);
  pen.restore();
}
