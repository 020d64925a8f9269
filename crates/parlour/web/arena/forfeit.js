// What a program's author needs in order to find out why it forfeited.

/** @import { Child } from "../dom.js" */
/** @import { Played } from "./record.js" */
import { h } from "../dom.js";
import { say } from "../words/say.js";

/**
 * @param {Played} match
 * @returns {Child}
 */
export function forfeitDetails({ forfeit, seats }) {
  if (!forfeit) return null;
  const exhibits = /** @type {const} */ (["sent", "answer", "log"]).map((part) => {
    const [text, label] = [forfeit[part], say(`arena.exhibit.${part}`)];
    // A long one scrolls, so a keyboard must be able to reach it.
    const box = { tabindex: 0, role: "group", "aria-label": label, translate: "no" };
    const isBlank = part === "answer" && text !== null;
    const absence = say(isBlank ? "arena.exhibit.blank" : "arena.exhibit.nothing");
    return [
      h("dt", { class: "hint" }, label),
      h("dd", {}, text?.trim() ? h("pre", box, text) : absence),
    ];
  });
  return h(
    "div",
    { class: "stack forfeit" },
    h("h3", {}, say("arena.why", { name: seats[forfeit.seat] })),
    h("p", {}, forfeit.cause),
    h("dl", {}, exhibits),
  );
}
