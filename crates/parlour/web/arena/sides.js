// The two programs of a match, each with its mark.

/** @import { Markup } from "../dom.js" */
/** @import { Style } from "../games/grid/style.js" */
/** @import { Played } from "./record.js" */
import { h } from "../dom.js";
import { halves } from "../words/figures.js";
import { hasLost, SYMBOLS } from "./record.js";

/**
 * @param {Played} match
 * @param {Pick<Style, "pieces">} style
 * @returns {Markup[]}
 */
export function sides(match, { pieces }) {
  return match.seats.map((name, seat) => {
    const points = hasLost(match, seat) ? 0 : hasLost(match, 1 - seat) ? 1 : 0.5;
    return h(
      "span",
      { class: `side seat-${seat}`, "data-winner": points === 1 },
      h("b", { class: "symbol" }, pieces?.icon(seat) ?? SYMBOLS[seat]),
      " ",
      h("bdi", { translate: "no" }, name),
      " ",
      h("span", { class: "points" }, halves(points)),
    );
  });
}
