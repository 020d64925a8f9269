// One puzzle on its board, with the buttons that change it.

/** @import { Attributes, Child, Markup } from "../../dom.js" */
/** @import { Board, Puzzle } from "../../generated/api" */
import { h, icon } from "../../dom.js";
import { puzzleTiles } from "../../games/wheel/tiles.js";
import { raiseShield } from "../../press.js";
import { numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { flawOf } from "./boards.js";
import { BACK, FORWARD } from "./pager.js";

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const BIN = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
const DRAGGED = "application/x-parlour-puzzle";

/**
 * @typedef {object} Changes
 * @property {(index: number) => unknown} edit
 * @property {(index: number) => void} remove
 * @property {(from: number, to: number, tool?: string) => void} move
 */

/**
 * @param {Puzzle[]} puzzles
 * @param {number} index
 * @param {Board | undefined} board
 * @param {Changes} changes
 * @returns {Markup}
 */
export function puzzleCard(puzzles, index, board, { edit, remove, move }) {
  const { category, answer, clue } = puzzles[index];
  const number = index + 1;
  /** @type {(name: string, outline: string, more: Attributes) => Markup} */
  const tool = (name, outline, more) => {
    const label = say(`puzzles.${name}`, { number });
    const attributes = { key: name, class: "round", title: label, "aria-label": label };
    return h("button", { ...attributes, "data-tool": `${name} ${index}`, ...more }, icon(outline));
  };
  /** @type {(name: string, outline: string, to: number) => Markup} */
  const arrow = (name, outline, to) => {
    // The focus goes along with the puzzle, so a key may repeat. A pointer is left over another.
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.detail > 0) raiseShield(event);
      if (to in puzzles) move(index, to, name);
    };
    const state = { "aria-disabled": !(to in puzzles) && "true", "data-repeats": true };
    return tool(name, outline, { ...state, onclick });
  };
  const dragging = draggable(index, (from) => from in puzzles && move(from, index));
  return h(
    "li",
    { key: answer, class: "puzzle card", ...dragging },
    picture(board),
    h("b", { dir: "auto", translate: "no" }, answer),
    category && h("span", { class: "hint", dir: "auto" }, category),
    clue && h("i", { class: "hint", dir: "auto" }, clue),
    h(
      "div",
      { class: "tools" },
      h("span", { class: "hint" }, numeral(number)),
      tool("edit", PENCIL, { onclick: () => edit(index) }),
      arrow("earlier", BACK, index - 1),
      arrow("later", FORWARD, index + 1),
      tool("remove", BIN, { onclick: () => remove(index) }),
    ),
  );
}

/**
 * @param {number} index
 * @param {(from: number) => unknown} receive Called when another card is dropped on this one.
 * @returns {Attributes}
 */
function draggable(index, receive) {
  /** @type {Record<string, (event: DragEvent) => void>} */
  const listeners = {
    ondragstart: (event) => event.dataTransfer?.setData(DRAGGED, `${index}`),
    ondragover: (event) => {
      if (event.dataTransfer?.types.includes(DRAGGED)) event.preventDefault();
    },
    ondrop: (event) => {
      const from = event.dataTransfer?.getData(DRAGGED);
      if (from && Number(from) !== index) receive(Number(from));
    },
  };
  return { draggable: "true", ...listeners };
}

/**
 * @param {Board | undefined} board
 * @returns {Child}
 */
export function picture(board) {
  if (!board) return h("div", { class: "no-board" });
  if ("flaw" in board) return h("p", { class: "no-board refusal" }, flawOf(board).message);
  return puzzleTiles(board);
}
