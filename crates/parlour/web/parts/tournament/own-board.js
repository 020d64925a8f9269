// An entrant's part in the current round, seen from their side.

/** @import { Entrant, RoundBoard, Tournament } from "../../generated/api" */
import { halves } from "../../words/figures.js";
import { spokenNames } from "../tournament-watch/results.js";

/**
 * @typedef {RoundBoard & {side: number, name: string | undefined, own: string, other: string,
 *   isOpen: boolean}} OwnBoard `name` is the opponent's, and `own` and `other` are the score.
 */

/**
 * @param {Tournament} tournament
 * @returns {OwnBoard | undefined}
 */
export function ownBoard({ you, pairings }) {
  const board = you && pairings.find(({ ids }) => ids.includes(you.id));
  if (!board) return undefined;
  const side = board.ids.indexOf(you.id);
  const [own, other] = [side, 1 - side].map((at) => halves(board.points[at] ?? 0));
  const isOpen = board.status !== "done" && board.status !== "stopped";
  return { ...board, side, name: spokenNames(board)[1 - side], own, other, isOpen };
}

/**
 * @param {Tournament} tournament
 * @returns {Entrant | undefined}
 */
export function ownStanding({ you, standings }) {
  return standings.find(({ id }) => id === you?.id);
}

/**
 * @param {Tournament} tournament
 * @returns {boolean} Whether the viewer may yet be called to a board, or has asked to be.
 */
export function isInTheRunning(tournament) {
  const { you, phase } = tournament;
  const isIn = you?.status === "active" || you?.status === "waiting";
  return isIn && phase !== "over" && !ownStanding(tournament)?.eliminated;
}

/**
 * @param {Tournament} tournament
 * @returns {boolean}
 */
export function hasRoundsLeft({ round, rounds, last_round }) {
  return round < rounds && !last_round;
}

/**
 * @param {Tournament} before
 * @param {Tournament} after
 * @returns {boolean} Whether the viewer, who had been withdrawn, has been let in again.
 */
export function hasComeBack(before, after) {
  const wasOut = ownStanding(before) && before.you?.status !== "active";
  return !!wasOut && after.you?.status === "active";
}
