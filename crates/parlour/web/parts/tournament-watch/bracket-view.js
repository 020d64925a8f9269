// As much of a knockout's tree as a room can read: the rounds around this one, a section at a time.

/** @import { Child } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/index.js";
import { boardsIn, bracket } from "./bracket.js";

/** The boards in a section's first column. */
const HEIGHT = 8;

/**
 * @param {Tournament} tournament
 * @param {number} columns
 * @returns {{first: number, last: number, sections: number}} It looks back a round where that
 *   needs no more sections, so that a result outlasts the start of the next round.
 */
function windowOn(tournament, columns) {
  const { round, rounds } = tournament;
  const wanted = boardsIn(tournament, round - 1) <= HEIGHT ? round - 1 : round;
  const first = Math.max(1, Math.min(wanted, rounds - columns + 1));
  const sections = Math.ceil(boardsIn(tournament, first) / HEIGHT);
  return { first, last: Math.min(rounds, first + columns - 1), sections };
}

/**
 * @param {Tournament} tournament
 * @returns {boolean}
 */
export function hasSections(tournament) {
  return boardsIn(tournament, tournament.round) > HEIGHT;
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard[][]} rounds
 * @param {number} columns At most four, which bring a section down to one board.
 * @param {number} turns How often the page has been turned.
 * @returns {Child}
 */
export function bracketView(tournament, rounds, columns, turns) {
  const { first, last, sections } = windowOn(tournament, columns);
  const section = turns % sections;
  const height = Math.min(HEIGHT, boardsIn(tournament, first));
  return [
    bracket(tournament, rounds, { first, last, skip: section * HEIGHT, height }),
    sections > 1 &&
      h("p", { class: "also-level" }, say("watch.section", { section: section + 1, sections })),
  ];
}
