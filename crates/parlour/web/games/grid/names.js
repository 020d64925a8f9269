// What cells are called. These are the names that the terminal shows and reads.

/** @import { Cell } from "../../generated/api" */
import { say } from "../../words/say.js";

/**
 * @typedef {object} Naming
 * @property {(cell: Cell) => string} name For a sentence.
 * @property {(col: number) => string} [above] A column's coordinate.
 * @property {(row: number) => string} [beside] A row's.
 * @property {(cell: Cell) => string} [within] A cell's own, where rows and columns have none.
 */

/** @type {(index: number) => string} */
const number = (index) => `${index + 1}`;
/** @type {(index: number) => string} */
const letter = (index) => String.fromCharCode(97 + index);
/** @type {(cell: Cell) => string} Like the keys of a telephone. */
const key = ({ row, col }) => number(3 * row + col);

/** @type {Naming} */
export const BY_SQUARE = { name: (cell) => say("cell.square", { number: key(cell) }), within: key };

/** @type {Naming} */
export const BY_COLUMN = {
  name: ({ col }) => say("cell.column", { number: number(col) }),
  above: number,
};

/** @type {Naming} */
export const BY_LETTER = {
  name: ({ row, col }) => letter(col) + number(row),
  above: letter,
  beside: number,
};
