// A part of a knockout's tree. The winners of two neighbours meet in the next column.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { wayToMatches } from "./replays.js";
import { isOpen, roundName } from "./results.js";
import { notesLine, side, sides } from "./sides.js";

/**
 * @typedef {object} Part
 * @property {number} first The round of its first column.
 * @property {number} last
 * @property {number} [skip] How many boards of the first column lie above it.
 * @property {number} [height] How many it holds, if not all.
 * @property {boolean} [hasLinks]
 */

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @returns {number}
 */
export function boardsIn({ rounds }, round) {
  return 2 ** (rounds - round);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard[][]} rounds
 * @param {Part} part
 * @returns {Markup}
 */
export function bracket(tournament, rounds, part) {
  const { first, last, skip = 0, height = boardsIn(tournament, first), hasLinks } = part;
  /** @type {(round: number, number: number) => RoundBoard | undefined} */
  const boardAt = (round, number) => rounds[round - 1]?.find(({ board }) => board === number);
  const columns = Array.from({ length: last - first + 1 }, (_, depth) => {
    const round = first + depth;
    const slots = Array.from({ length: height >> depth }, (_, at) => {
      const number = (skip >> depth) + at + 1;
      const board = boardAt(round, number);
      const feeders = [2 * number - 1, 2 * number].map((one) => boardAt(round - 1, one));
      return h("li", { key: number }, board ? met(tournament, board, hasLinks) : toCome(feeders));
    });
    const name = roundName(tournament, round);
    const title = { class: "bracket-round", "aria-current": round === tournament.round && "step" };
    return h("div", { key: round }, h("p", title, name), h("ol", { "aria-label": name }, slots));
  });
  return h("div", { key: `${first} ${skip}`, class: "bracket" }, columns);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard} board
 * @param {boolean} [hasLinks]
 * @returns {Markup}
 */
function met(tournament, board, hasLinks) {
  const look = { class: "pairing", "data-open": isOpen(board) };
  const content = [sides(board), notesLine(board, tournament)];
  return hasLinks && board.match
    ? wayToMatches(tournament, board, look, content)
    : h("p", look, content);
}

/**
 * @param {(RoundBoard | undefined)[]} feeders
 * @returns {Child} With whoever has already got there.
 */
function toCome(feeders) {
  const arrived = feeders.map((board) => {
    const winner = board?.winner ?? -1;
    return side(board?.entrants[winner] ?? "…", { isBot: board?.bots[winner] });
  });
  return h("p", { class: "pairing", "data-to-come": true }, arrived);
}
