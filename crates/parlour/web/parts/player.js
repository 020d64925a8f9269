// A player's name. Only an account's is a link, and no name can imitate a guest's tag or a bot's mark.

/** @import { Child, Markup } from "../dom.js" */
import { h, icon } from "../dom.js";
import { say } from "../words/say.js";

const ROBOT =
  "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V3.5M9 13v2M15 13v2M1 13v2M23 13v2";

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

/**
 * For a page with room, where the word teaches what the mark means.
 * @returns {Markup}
 */
export function botTag() {
  return h("span", { class: "tag bot" }, icon(ROBOT), say("player.bot"));
}

/**
 * To follow a name.
 * @param {boolean | undefined} isBot
 * @returns {Child}
 */
export function botMark(isBot) {
  const word = say("player.bot");
  return (
    isBot && h("span", { class: "bot", role: "img", "aria-label": word, title: word }, icon(ROBOT))
  );
}

/**
 * @param {{name: string, bot?: boolean}} player
 * @returns {Child}
 */
export function markedName({ name, bot }) {
  return [h("bdi", { translate: "no" }, name), botMark(bot)];
}

/**
 * @param {{name: string, bot?: boolean}} player
 * @returns {string} For a sentence, which can hold no mark.
 */
export function spokenName({ name, bot }) {
  return bot ? say("player.as_bot", { name }) : name;
}

/**
 * @param {{name: string, bot?: boolean}} player
 * @returns {Markup} The name that the viewer goes by in a quiz or a tournament.
 */
export function nameTag(player) {
  return h("p", { class: "name-tag", translate: "no" }, markedName(player));
}

/**
 * @param {number} id Of someone with no seat, in a quiz or a tournament.
 * @returns {number} The seat whose colour they wear. The eighth is grey, so nobody gets that.
 */
export function colourOf(id) {
  return id % 7;
}
