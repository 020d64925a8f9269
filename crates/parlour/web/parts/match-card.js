// A match in a list: a small board, and a few lines about it.

/** @import { Match } from "../types.js" */
import { h } from "../dom.js";
import { gameTitle } from "../session.js";
import { isHost } from "./seats.js";

/**
 * @param {Match} match
 * @param {HTMLElement} picture
 * @param {import("../dom.js").Child[]} lines
 * @returns {HTMLElement}
 */
export function matchCard(match, picture, ...lines) {
  const words = h("span", { class: "words" }, h("b", {}, gameTitle(match.game)), ...lines);
  const frame = h("span", { class: "picture" }, picture);
  return h(
    "li",
    {},
    h(
      "a",
      { class: "card", "data-key": match.id, href: `m/${match.id}${pageOf(match)}` },
      frame,
      words,
    ),
  );
}

/**
 * @param {Match} match
 * @returns {string} A party that has played again shows its next match on every page but the replay.
 */
function pageOf(match) {
  if (match.hosted && match.rematch) return "/replay";
  return isHost(match) ? "/host" : "";
}
