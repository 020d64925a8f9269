// Who has joined, seat by seat.

/** @import { Match } from "../../types.js" */
import { h } from "../../dom.js";
import { say } from "../../words/index.js";
import { peopleIn, seatNames, seatShape } from "../seats.js";

/**
 * @param {Match} match
 * @returns {number} How many have joined from devices of their own.
 */
export function headcount({ seats }) {
  return seats.flatMap(peopleIn).length;
}

/**
 * @param {Match} match
 * @returns {HTMLElement}
 */
export function roster(match) {
  const names = seatNames(match);
  const cards = match.seats.map(({ members, name }, seat) =>
    h(
      "li",
      { class: `team seat-${seat}`, "data-empty": name === null || members?.length === 0 },
      h("h2", {}, seatShape(seat), h("bdi", {}, names[seat])),
      members &&
        h("ul", { class: "members" }, ...members.map((one) => h("li", { dir: "auto" }, one.name))),
    ),
  );
  const size = { "data-many": cards.length > 4, "data-crowd": headcount(match) > 24 };
  return h("ul", { class: "roster", "aria-label": say("seat.list"), ...size }, ...cards);
}
