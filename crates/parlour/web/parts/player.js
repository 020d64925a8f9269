// A player's name. Only an account's is a link, and no name can imitate a guest's tag.

import { h } from "../dom.js";
import { say } from "../words/index.js";

/**
 * @param {string} name
 * @returns {string}
 */
export function profilePath(name) {
  return `players/${encodeURIComponent(name)}`;
}

/**
 * @param {string} name An account's.
 * @param {Node} [text]
 * @returns {HTMLElement}
 */
export function profileLink(name, text = h("bdi", {}, name)) {
  return h("a", { href: profilePath(name), "data-key": profilePath(name) }, text);
}

/**
 * @param {string} [word]
 * @returns {HTMLElement}
 */
export function guestTag(word = say("player.guest")) {
  return h("span", { class: "tag" }, word);
}
