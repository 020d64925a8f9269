// Who typed which wrong solve. It is folded away, since a near miss gives the answer away.

/** @import { Item } from "../../dom.js" */
/** @import { HostView } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { seatNames } from "../seats.js";

/**
 * @param {HostView} match
 * @returns {Item}
 */
export function wrongSolves(match) {
  const count = match.wrong_solves.length;
  const rows = match.wrong_solves.map(({ name, seat, text, answer }) => {
    // The answer in play stays under its cover.
    const code = answer === match.answer ? "host.wrong.now" : "host.wrong.earlier";
    const note = say(code, { name: name ?? seatNames(match)[seat], answer });
    return h("li", {}, h("span", {}, h("bdi", { translate: "no" }, text), h("small", {}, note)));
  });
  const summary = h("summary", {}, say("host.wrong", { count }));
  return count > 0 && h("details", { key: "wrong" }, summary, h("ul", { class: "door" }, rows));
}
