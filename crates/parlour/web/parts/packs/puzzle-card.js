// One puzzle on its board, with the buttons that change it.

/** @import { Puzzle } from "../../types.js" */
/** @import { Board } from "./boards.js" */
import { h, icon } from "../../dom.js";
import { PuzzleTiles } from "../../games/wheel/tiles.js";
import { say } from "../../words/index.js";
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
 * @returns {HTMLElement}
 */
export function puzzleCard(puzzles, index, board, { edit, remove, move }) {
  const { category, answer, clue } = puzzles[index];
  const number = index + 1;
  /** @type {(name: string, outline: string, act: () => unknown, isOff?: boolean) => HTMLElement} */
  const tool = (name, outline, act, isOff = false) => {
    const label = say(`puzzles.${name}`, { number });
    const attributes = { class: "round", title: label, "aria-label": label };
    const state = { "data-key": `${name}-${index}`, "aria-disabled": isOff && "true" };
    return h("button", { ...attributes, ...state, onclick: () => isOff || act() }, icon(outline));
  };
  const card = h(
    "li",
    { class: "puzzle card", draggable: "true" },
    picture(board),
    h("b", { dir: "auto" }, answer),
    category && h("span", { class: "hint", dir: "auto" }, category),
    clue && h("i", { class: "hint", dir: "auto" }, clue),
    h(
      "div",
      { class: "tools" },
      h("span", { class: "hint" }, number.toLocaleString("en")),
      tool("edit", PENCIL, () => edit(index)),
      tool("earlier", BACK, () => move(index, index - 1, "earlier"), index === 0),
      tool("later", FORWARD, () => move(index, index + 1, "later"), number === puzzles.length),
      tool("remove", BIN, () => remove(index)),
    ),
  );
  card.addEventListener("dragstart", (event) => event.dataTransfer?.setData(DRAGGED, `${index}`));
  card.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes(DRAGGED)) event.preventDefault();
  });
  card.addEventListener("drop", (event) => {
    const from = event.dataTransfer?.getData(DRAGGED);
    if (from && Number(from) !== index && Number(from) in puzzles) move(Number(from), index);
  });
  return card;
}

/**
 * @param {Board | undefined} board
 * @returns {HTMLElement}
 */
export function picture(board) {
  if (!board) return h("div", { class: "no-board" });
  if ("flaw" in board) return h("p", { class: "no-board refusal" }, say("puzzles.flaw", board));
  const tiles = new PuzzleTiles();
  tiles.set(board);
  return tiles;
}
