// As much of a knockout's tree as a room can read: the rounds around this one, a section at a time.

/** @import { Child } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { boardsIn, bracket } from "./bracket.js";

/** The boards in a section's first column. */
const HEIGHT = 8;

/**
 * @param {Tournament} tournament
 * @returns {{first: number, last: number, sections: number}} During play it looks back a round
 *   where that fits, so that a result outlasts the start of the next round.
 */
function windowOn(tournament) {
  const { round, rounds } = tournament;
  const isPlaying = tournament.phase === "playing";
  const isTall = boardsIn(tournament, round) >= HEIGHT;
  // Beside the wall it has less room. Four columns bring a section down to one board.
  const columns = isPlaying ? (isTall && 2) || 3 : 4;
  const wanted = isPlaying && !isTall ? round - 1 : round;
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
 * @param {number} turns How often the page has been turned.
 * @returns {Child}
 */
export function bracketView(tournament, rounds, turns) {
  const { first, last, sections } = windowOn(tournament);
  const section = turns % sections;
  const height = Math.min(HEIGHT, boardsIn(tournament, first));
  return [
    bracket(tournament, rounds, { first, last, skip: section * HEIGHT, height }),
    sections > 1 &&
      h("p", { class: "also-level" }, say("watch.section", { section: section + 1, sections })),
  ];
}
