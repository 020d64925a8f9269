// The words under a puzzle board.

/** @import { Markup } from "../../dom.js" */
/** @import { WheelView } from "../../generated/api" */
import { h } from "../../dom.js";

/**
 * @param {Pick<WheelView, "category" | "clue" | "language">} view
 * @param {string} [label] Comes before the category.
 * @returns {Markup}
 */
export function caption({ category, clue, language }, label) {
  const theirs = { lang: language, dir: "auto", translate: "no" };
  const words = h(
    "div",
    { class: "caption" },
    label && h("span", { class: "hint" }, label),
    category && h("b", theirs, category),
    clue && h("span", { class: "clue", ...theirs }, clue),
  );
  return h("fit-box", { class: "caption-box" }, words);
}
