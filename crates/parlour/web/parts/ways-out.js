// The buttons that end things, folded away from a stray thumb.

/** @import { Item } from "../dom.js" */
import { h } from "../dom.js";
import { say } from "../words/say.js";

/**
 * @param {string} code
 * @param {Item[]} buttons
 * @returns {Item}
 */
export function waysOut(code, buttons) {
  const summary = h("summary", {}, say(code));
  /** @param {Event} event It comes last on the page, so it often opens below the fold. */
  const ontoggle = ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open) {
      target.scrollIntoView({ block: "nearest" });
    }
  };
  const attributes = { key: code, class: "ways-out", ontoggle };
  return (
    buttons.some(Boolean) && h("details", attributes, summary, h("div", { class: "row" }, buttons))
  );
}
