// A list of those who compete, each with a score. It knows nothing of what they compete in.

/** @import { Child, Markup } from "../dom.js" */
import { h, icon } from "../dom.js";
import { numeral } from "../words/locale.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Entry
 * @property {string | number} key
 * @property {Child} name
 * @property {Child} [symbol]
 * @property {number} [colour] A seat's number.
 * @property {number} [place] From 1.
 * @property {string} [figure]
 * @property {string} [note]
 * @property {Child} [clock]
 * @property {number} [climb] How many rows it has just risen by. A fall is negative.
 * @property {boolean} [isLeading]
 * @property {boolean} [isToAct]
 * @property {boolean} [isUntaken]
 */

const CROWN = "M4 18h16l1-11-5 4-4-6-4 6-5-4z";

/**
 * @param {Entry[]} entries In the order to show.
 * @param {string} label
 * @returns {Markup}
 */
export function standings(entries, label) {
  const toAct = entries.filter(({ isToAct }) => isToAct).length;
  const size = { "data-many": entries.length > 3, "data-race": toAct > 1 };
  return h("ul", { class: "seats", "aria-label": label, ...size }, entries.map(row));
}

/**
 * @param {Entry} entry
 * @returns {Markup}
 */
function row({ key, name, symbol, colour, place, figure, note, clock, climb, ...state }) {
  const classes = [
    "seat",
    `seat-${colour}`,
    state.isToAct && "to-act",
    state.isUntaken && "untaken",
  ];
  return h(
    "li",
    { key, class: classes.filter(Boolean).join(" "), style: { "--climb": climb ?? 0 } },
    h(
      "span",
      { class: "called" },
      place !== undefined && h("b", { class: "place" }, numeral(place)),
      symbol,
      h("span", { class: "name", translate: "no" }, name),
    ),
    h(
      "span",
      { class: "tally" },
      h("small", {}, note),
      state.isLeading && [
        icon(CROWN, "icon crown"),
        h("span", { class: "unseen" }, say("seat.leads")),
      ],
      // With its value as its key, a figure that changes makes its entrance again.
      figure && h("b", { key: figure, class: "figure" }, figure),
      clock,
    ),
    state.isToAct && h("span", { class: "unseen" }, say("seat.to_act")),
  );
}
