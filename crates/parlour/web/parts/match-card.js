// A match in a list: a small board, and a few lines about it.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { h } from "../dom.js";
import { gameTitle } from "../session.js";
import { isHost } from "./seats.js";

/**
 * @param {Match} match
 * @param {Child} picture
 * @param {Child[]} lines
 * @returns {Markup}
 */
export function matchCard(match, picture, ...lines) {
  const title = h("b", {}, gameTitle(match.game));
  return pictureCard(`m/${match.id}${pageOf(match)}`, picture, title, ...lines);
}

/**
 * @param {string} href
 * @param {Child} picture
 * @param {Child[]} lines
 * @returns {Markup}
 */
export function pictureCard(href, picture, ...lines) {
  const words = h("span", { class: "words" }, ...lines);
  const frame = h("span", { class: "picture" }, picture);
  return h("li", { key: href }, h("a", { key: "link", class: "card", href }, frame, words));
}

/**
 * @param {Match} match
 * @returns {string} A party that has played again shows its next match on every page but the replay.
 */
function pageOf(match) {
  if (match.hosted && match.rematch) return "/replay";
  return isHost(match) ? "/host" : "";
}
