// A card of the operator's page.

/** @import { Child, Markup } from "../../dom.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";

/**
 * @param {string} code Of its title.
 * @param {Child[]} children
 * @returns {Markup}
 */
export function section(code, ...children) {
  const attributes = { key: code, class: "card stack", "aria-label": say(code) };
  return h("section", attributes, h("h2", {}, say(code)), ...children);
}
