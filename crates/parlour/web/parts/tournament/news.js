// What an entrant who is not at a board needs to know: how they stand, and what comes next.

/** @import { Child } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
/** @import { OwnBoard } from "./own-board.js" */
import { h } from "../../dom.js";
import { ordinal, pointsInWords } from "../../words/figures.js";
import { knows, say } from "../../words/index.js";
import { countdown } from "../countdown.js";
import { hasRoundsLeft, ownBoard, ownStanding } from "./own-board.js";

/** @typedef {[headline: string, ...sentences: (string | false | undefined)[]]} News */

/**
 * @param {Tournament} tournament Over, or with the viewer in it.
 * @returns {News}
 */
export function newsOf(tournament) {
  const { you, phase, format } = tournament;
  if (phase === "over" || !you) return ending(tournament);
  if (you.status !== "active") return told(`entrant.${you.status}`);
  if (phase === "check_in") return told("entrant.in");
  const board = ownBoard(tournament);
  const isOut = ownStanding(tournament)?.eliminated;
  if (isOut && !board) return [say("entrant.out"), say("entrant.out.later")];
  const round = board ? boardNews(board, format) : told("entrant.unpaired");
  const isDue = !board && hasRoundsLeft(tournament);
  const isThrough = format === "knockout" && !!board?.name && board.winner === board.side;
  return [
    ...round,
    isOut ? say("entrant.out.text") : isThrough && say("entrant.through"),
    you.sits_out ? say("entrant.sits_out") : isDue && say("entrant.unpaired.next"),
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {string | undefined} Nothing where a place says little: before a result, or in a knockout.
 */
export function placeLine(tournament) {
  const { phase, format, standings } = tournament;
  const isRanked = phase !== "over" && format !== "knockout" && standings[0]?.points > 0;
  return isRanked ? placeIn(tournament, "entrant.place") : undefined;
}

/**
 * @param {Tournament} tournament
 * @returns {Child}
 */
export function nextLine({ phase, paused, round, next_round_at, pairings }) {
  /** @type {(code: string, values?: object, clock?: Child) => Child} */
  const line = (code, values, clock) =>
    h("p", { class: "entrant-next" }, say(`entrant.next.${code}`, values), " ", clock);
  if (phase === "over" || phase === "check_in") return null;
  if (paused) return line("paused");
  if (next_round_at) return line("at", { round: round + 1 }, countdown(next_round_at));
  if (phase === "between_rounds") return line("host", { round: round + 1 });
  const count = pairings.filter(({ status }) => status !== "done").length;
  return count > 0 && line("playing", { count });
}

/**
 * @param {string} code
 * @param {object} [values]
 * @returns {News}
 */
function told(code, values) {
  return [say(code, values), knows(`${code}.text`) && say(`${code}.text`, values)];
}

/**
 * @param {OwnBoard} board
 * @param {Tournament["format"]} format
 * @returns {News}
 */
function boardNews(board, format) {
  const { name, side, status, winner, absent, by_lot } = board;
  if (name === undefined) return told(`entrant.bye.${format}`);
  const score = board.length > 1 && say("entrant.score", board);
  if (status === "real_board") {
    const [headline, text] = told("entrant.real_board", board);
    const length = board.length > 1 && say("entrant.real_board.length", { count: board.length });
    return [headline, say(`entrant.real_board.${side ? "second" : "first"}`, board), length, text];
  }
  if (board.isOpen) return [...told("entrant.playing", board), score];
  const source = board.corrected ? "entrant.corrected" : board.entered && "entrant.entered";
  const note = source && say(source);
  if (absent[side])
    return [say("entrant.missed"), format !== "knockout" && say("entrant.missed.text")];
  const outcome = winner === null ? "drew" : winner === side ? "won" : "lost";
  if (by_lot) return [say(`entrant.${outcome}.by_lot`, board), score, say("entrant.by_lot", board)];
  const isWalkover = outcome === "won" && absent[1 - side];
  return [say(`entrant.${outcome}${isWalkover ? ".absent" : ""}`, board), score, note];
}

/**
 * @param {Tournament} tournament
 * @returns {News} Why it ended early is told below the podium.
 */
function ending(tournament) {
  const { status, ending: why, standings, format } = tournament;
  if (status === "cancelled") {
    return [say("entrant.cancelled"), why === "idle" && say("tournament.ending.idle")];
  }
  const [own, board] = [ownStanding(tournament), ownBoard(tournament)];
  const isChampion = own?.place === 1 && standings[1]?.place !== 1;
  const place = isChampion ? say("entrant.champion") : placeIn(tournament, "entrant.finished");
  return [
    place ?? say("entrant.over"),
    own && format !== "knockout" && say("entrant.scored", { points: pointsInWords(own.points) }),
    board?.by_lot && say("entrant.by_lot", board),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {string} code
 * @returns {string | undefined}
 */
function placeIn(tournament, code) {
  const { standings } = tournament;
  const own = ownStanding(tournament);
  if (!own) return undefined;
  const isShared = standings.some((other) => other !== own && other.place === own.place);
  return say(isShared ? `${code}.shared` : code, {
    place: ordinal(own.place),
    count: standings.length,
    points: pointsInWords(own.points),
  });
}
