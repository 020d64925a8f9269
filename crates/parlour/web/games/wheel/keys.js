// The letter keys, on the screen and on a real keyboard.

/** @import { Attributes, Child, Markup } from "../../dom.js" */
/** @import { WheelView } from "../../generated/api" */
import { h } from "../../dom.js";

/**
 * @param {Pick<WheelView, "direction" | "language">} view
 * @param {string} label
 * @param {[letter: string, attributes: Attributes][]} keys
 * @param {Child} [after] Shares the last row.
 * @returns {Markup}
 */
export function letterKeys({ direction, language }, label, keys, after) {
  const buttons = keys.map(([letter, attributes]) =>
    h("button", { key: letter, class: "letter", translate: "no", ...attributes }, letter),
  );
  const attributes = {
    key: label,
    class: "keys",
    role: "group",
    "aria-label": label,
    "data-many": keys.length > 21,
    dir: direction,
    lang: language,
  };
  return h("div", attributes, buttons, after);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it is a fresh press that neither the browser nor a dialog has a use for.
 */
export function isForGame(event) {
  // Letters such as Ł take AltGr, or Option on a Mac.
  const isAccented = /^(?![a-z])\p{Script=Latin}$/iu.test(event.key);
  const isShortcut = event.metaKey || (event.altKey ? !isAccented : event.ctrlKey);
  return !isShortcut && !event.repeat && !document.querySelector("dialog");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isLetter({ key }) {
  return /^\p{L}$/u.test(key);
}
