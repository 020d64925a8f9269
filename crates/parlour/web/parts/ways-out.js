// The buttons that end things, folded away from a stray thumb.

/** @import { Item } from "../dom.js" */
import { h } from "../dom.js";
import { say } from "../words/index.js";

/**
 * @param {string} code
 * @param {Item[]} buttons
 * @returns {Item}
 */
export function waysOut(code, buttons) {
  const summary = h("summary", {}, say(code));
  const attributes = { key: code, class: "ways-out" };
  return (
    buttons.some(Boolean) && h("details", attributes, summary, h("div", { class: "row" }, buttons))
  );
}
