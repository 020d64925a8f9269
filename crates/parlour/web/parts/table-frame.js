// Where the parts of a table go on each shape of screen. The arena is the first screenful: the board
// shrinks until all of it fits. The rest lies beside it or below.

/** @import { Child } from "../dom.js" */
import { create, h, render } from "../dom.js";

/**
 * @typedef {object} Parts
 * @property {Child} headline
 * @property {Child} stage
 * @property {Child} [calls] What the viewer is asked to press, apart from the board.
 * @property {Child} [seating]
 * @property {Child} [controls]
 */

/**
 * A square board leaves room beside it, and a show needs the whole width. Before and after a match,
 * what to press next matters more than either.
 * @typedef {"board" | "show" | "waiting"} Subject
 */

const LANDSCAPE = matchMedia("(min-aspect-ratio: 5 / 4) and (min-width: 36rem)");
const LOW = matchMedia("(max-height: 30rem)");

/** @type {Record<string, Record<Subject, (keyof Parts)[]>>} What the arena holds. */
const ARENAS = {
  tall: {
    board: ["headline", "seating", "stage", "calls"],
    show: ["headline", "calls", "stage"],
    waiting: ["headline", "calls"],
  },
  low: { board: ["stage"], show: ["headline", "calls", "stage"], waiting: ["headline", "calls"] },
  wide: {
    board: ["headline", "stage"],
    show: ["headline", "stage"],
    waiting: ["headline", "calls"],
  },
};
/** @type {(keyof Parts)[]} */
const REST = ["headline", "calls", "seating", "controls", "stage"];

/** They outlast a turn of the screen, which moves them, so what is typed or open in them stays. */
const BOXES = new Map(REST.map((name) => [name, create("div", { class: name })]));

/** @param {() => void} redraw */
export function whenScreenTurns(redraw) {
  for (const query of [LANDSCAPE, LOW]) query.addEventListener("change", redraw);
}

/**
 * @param {Subject} subject
 * @param {Parts} parts
 * @returns {Child}
 */
export function tableFrame(subject, parts) {
  const shape = LANDSCAPE.matches ? (LOW.matches && "low") || "wide" : "tall";
  const arena = ARENAS[shape][subject];
  /** @type {(name: keyof Parts) => import("../dom.js").Item} */
  const place = (name) => !!parts[name] && BOXES.get(name);
  for (const [name, box] of BOXES) render(box, parts[name]);
  return h(
    "div",
    { class: "table", "data-shape": shape, "data-subject": subject },
    h("div", { class: "arena" }, arena.map(place)),
    h("div", { class: "side" }, REST.filter((name) => !arena.includes(name)).map(place)),
  );
}
