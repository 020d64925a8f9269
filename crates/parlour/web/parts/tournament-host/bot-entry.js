// How a program enters, for the few hosts who want to know.

/** @import { Markup } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { chosenUrl } from "../reach-note.js";

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function botEntry({ id }) {
  const command = `parlour bot ${chosenUrl()}/t/${id} -- python3 mine.py`;
  return h(
    "details",
    { key: "bots", class: "direct-bots" },
    h("summary", { class: "hint" }, say("direct.bot")),
    h("p", { class: "hint" }, say("direct.bot.text")),
    h("code", { translate: "no" }, command),
  );
}
