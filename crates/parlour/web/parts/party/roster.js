// Who has joined, seat by seat.

/** @import { Markup } from "../../dom.js" */
/** @import { Match } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { botMark, markedName } from "../player.js";
import { symbolOf } from "../seat-symbol.js";
import { isBot, numberedNames, peopleIn } from "../seats.js";

/**
 * @param {Match} match
 * @returns {number} How many have joined from devices of their own.
 */
export function headcount({ seats }) {
  return seats.flatMap(peopleIn).length;
}

/**
 * @param {Match} match
 * @returns {Markup}
 */
export function roster(match) {
  const names = numberedNames(match);
  const cards = match.seats.map(({ members, name }, seat) =>
    h(
      "li",
      {
        key: seat,
        class: `team seat-${seat}`,
        "data-empty": name === null || members?.length === 0,
      },
      h(
        "h2",
        {},
        symbolOf(match, seat),
        h("bdi", {}, names[seat], botMark(isBot(match.seats[seat]))),
      ),
      members &&
        h(
          "ul",
          { class: "members" },
          members.map((one) => h("li", { key: one.id, class: "member" }, markedName(one))),
        ),
    ),
  );
  const size = { "data-many": cards.length > 4, translate: "no" };
  return h("ul", { class: "roster", "aria-label": say("seat.list"), ...size }, cards);
}
