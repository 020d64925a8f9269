// A player's name. Only an account's is a link, and no name can imitate a guest's tag.

/** @import { Child, Markup } from "../dom.js" */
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
 * @param {Child} [text]
 * @returns {Markup}
 */
export function profileLink(name, text = h("bdi", {}, name)) {
  return h("a", { href: profilePath(name) }, text);
}

/**
 * @param {string} [word]
 * @returns {Markup}
 */
export function guestTag(word = say("player.guest")) {
  return h("span", { class: "tag" }, word);
}
