// The players at a table. Each seat has a colour and a shape.

/** @import { GameModule, Match, Seat } from "../types.js" */
import { h, icon } from "../dom.js";
import { say } from "../words/index.js";

const SHAPES = [
  "M6 6l12 12M18 6L6 18",
  "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  "M12 5l8 14H4z",
  "M6 6h12v12H6z",
  "M12 3.5l8 8.5-8 8.5-8-8.5z",
  "M12 4l2.4 5.4 5.8.6-4.4 3.9 1.3 5.8-5.1-3-5.1 3 1.3-5.8L3.8 10l5.8-.6z",
  "M12 19.5S4 14.5 4 9.2a4.2 4.2 0 0 1 8-1.7 4.2 4.2 0 0 1 8 1.7c0 5.3-8 10.3-8 10.3z",
  "M13 3L6 13.5h5L10 21l8-11h-5z",
];

/**
 * @param {number} seat
 * @returns {SVGElement}
 */
export function seatShape(seat) {
  return icon(SHAPES[seat], `icon shape seat-${seat}`);
}

/**
 * What to call each seat. Seats that share a name are numbered.
 * @param {Match} match
 * @returns {string[]}
 */
export function seatNames({ seats }) {
  return seats.map(({ name, player }, index) => {
    if (name === null) return player ? say("seat.kept", player) : say("seat.open");
    const namesakes = seats.filter((seat) => seat.name === name);
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seats[index]) + 1}` : name;
  });
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {HTMLElement}
 */
export function seatList(match, game) {
  const names = seatNames(match);
  const items = match.seats.map((seat, index) => {
    const isToAct = match.to_act.includes(index);
    const state = [isToAct && "to-act", seat.name === null && "untaken"].filter(Boolean).join(" ");
    const score = match.status === "open" ? undefined : game.score?.(match.view, index);
    const note = score?.note || noteOn(seat, match.your_seats.includes(index));
    return h(
      "li",
      { class: `seat seat-${index} ${state}` },
      seatShape(index),
      h("span", { class: "who" }, h("bdi", {}, names[index]), note && h("small", {}, note)),
      score && h("b", { class: "figure" }, score.figure),
      isToAct && h("span", { class: "unseen" }, say("seat.to_act")),
    );
  });
  return h("ul", { class: "seats", "aria-label": say("seat.list") }, ...items);
}

/**
 * @param {Seat} seat
 * @param {boolean} isMine
 * @returns {string | null}
 */
function noteOn(seat, isMine) {
  if (seat.kind === "computer") return say("seat.level", seat);
  return isMine && seat.kind !== "local" ? say("seat.you") : null;
}
