// The buttons that end things, folded away from a stray thumb.

/** @import { Item } from "../dom.js" */
import { h } from "../dom.js";
import { say } from "../words/say.js";

/**
 * @param {Item[]} buttons
 * @returns {Item}
 */
export function waysOut(buttons) {
  const summary = h("summary", {}, say("match.ways_out"));
  /** @param {Event} event It comes last on the page, so it often opens below the fold. */
  const ontoggle = ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open) {
      target.scrollIntoView({ block: "nearest" });
    }
  };
  const attributes = { key: "ways-out", class: "ways-out", ontoggle };
  return (
    buttons.some(Boolean) && h("details", attributes, summary, h("div", { class: "row" }, buttons))
  );
}
