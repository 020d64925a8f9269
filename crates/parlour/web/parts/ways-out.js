// The buttons that end things, folded away from a stray thumb.

import { h } from "../dom.js";
import { say } from "../words/say.js";
import { confirmed } from "./dialog.js";
/** @import { Item } from "../dom.js" */
import { attempt } from "./message.js";

/**
 * @param {Item[]} buttons
 * @param {string} [code] Of the fold's label.
 * @returns {Item}
 */
export function waysOut(buttons, code = "match.ways_out") {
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

/**
 * @param {string} question It says what would be lost.
 * @param {() => Promise<unknown>} leave
 * @param {HTMLElement} refusal
 * @returns {Item} A participant's way out of a party or a tournament.
 */
export function wayToLeave(question, leave, refusal) {
  const label = say("party.leave");
  const ask = async () => (await confirmed(question, label, say("party.leave.no"))) && leave();
  // At a board it lies beside the fold that stops only the match, so it has a label of its own.
  return waysOut(
    [h("button", { onclick: () => attempt(refusal, ask) }, label)],
    "party.leave.fold",
  );
}
