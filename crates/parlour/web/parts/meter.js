/** @import { Markup } from "../dom.js" */
import { h } from "../dom.js";

/**
 * A bar, for the eye only: the words beside it say the same.
 * @param {number} part
 * @param {number} whole
 * @returns {Markup}
 */
export function meter(part, whole) {
  return h("span", { class: "meter", style: { "--share": whole > 0 ? part / whole : 0 } });
}
