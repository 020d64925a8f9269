// What came of a pairing, in figures and in words.

/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { halves } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { spokenName } from "../player.js";

/**
 * @param {RoundBoard} board
 * @returns {boolean} Whether its one entrant has a bye, or rests.
 */
export function isBye({ ids }) {
  return ids.length < 2;
}

/**
 * @param {RoundBoard} board
 * @returns {boolean} Whether a result is still to come.
 */
export function isOpen({ status }) {
  return status !== "done" && status !== "stopped";
}

/**
 * @param {RoundBoard} board
 * @returns {boolean} Whether its points say anything yet.
 */
export function hasScore(board) {
  return !isBye(board) && (board.status === "done" || board.played > 0);
}

/**
 * @param {Tournament} tournament
 * @returns {boolean} Whether places say anything yet. A bye is scored before anyone has moved.
 */
export function hasResults({ round, pairings }) {
  return round > 1 || pairings.some(hasScore);
}

/**
 * @param {Pick<RoundBoard, "entrants" | "bots">} board
 * @returns {string[]} What to call its entrants in a sentence.
 */
export function spokenNames({ entrants, bots }) {
  return entrants.map((name, side) => spokenName({ name, bot: bots[side] }));
}

/**
 * @param {number[]} points
 * @returns {string} Such as "1½–½".
 */
export function score(points) {
  return points.map(halves).join("–");
}

/**
 * @param {RoundBoard} board
 * @param {Tournament} tournament
 * @returns {string[]} All that its score leaves unsaid.
 */
export function boardNotes(board, { format, matches_per_pairing }) {
  if (isBye(board)) return [say(`watch.bye.${format}`)];
  const { status, played, length, absent } = board;
  const missing = absent.filter(Boolean).length;
  const isCounting = length > 1 && (status === "playing" || status === "waiting");
  const notes = [
    isCounting && say("watch.match_of", { number: Math.min(length, played + 1), length }),
    (status === "real_board" || status === "stopped") && say(`watch.board.${status}`),
    missing > 0 && say("watch.forfeit", { count: missing }),
    length > matches_per_pairing && say("watch.extra"),
    board.by_lot && say("watch.by_lot"),
    board.corrected && say("watch.corrected"),
  ];
  return notes.flatMap((note) => note || []);
}

/**
 * @param {RoundBoard} board
 * @returns {string[]} For the record, if the host gave a result and no other note says so.
 */
export function sourceNotes({ entered, corrected, absent }) {
  return entered && !corrected && !absent.includes(true) ? [say("watch.entered")] : [];
}

/**
 * @param {RoundBoard} board
 * @returns {string | null} Whom the lot favoured, if it came to that.
 */
export function lotNews(board) {
  const [{ by_lot, winner }, names] = [board, spokenNames(board)];
  if (!by_lot || winner === null) return null;
  return say("watch.lot.news", { name: names[winner], other: names[1 - winner] });
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @returns {string}
 */
export function roundName(tournament, round) {
  const { stage } = stageOf(tournament, round);
  return say(stage === "other" ? "watch.round" : `watch.round.${stage}`, { round });
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @returns {{stage: string, round: number}} The values of a sentence about that round.
 */
export function stageOf({ format, rounds }, round) {
  const stage = format === "knockout" && ["final", "semi", "quarter"][rounds - round];
  return { stage: stage || "other", round };
}

/**
 * @param {Tournament} tournament
 * @param {number} [round]
 * @returns {string} With the number of rounds, where that is true and the name does not tell it.
 */
export function roundTitle(tournament, round = tournament.round) {
  const { format, rounds, last_round } = tournament;
  if (format === "knockout" || last_round) return roundName(tournament, round);
  return say("tournament.round", { round, rounds });
}

/**
 * @param {Tournament} tournament
 * @returns {string}
 */
export function nextRoundTitle(tournament) {
  return say("watch.next", { round: roundName(tournament, tournament.round + 1) });
}

/**
 * @param {Tournament} tournament
 * @returns {string | false}
 */
export function lastRoundNote({ last_round, phase }) {
  return last_round && phase === "playing" && say("tournament.last_round");
}
