// What an entrant who is not at a board needs to know: how they stand, and what comes next.

/** @import { Child } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
/** @import { OwnBoard } from "./own-board.js" */
import { h } from "../../dom.js";
import { me } from "../../session.js";
import { scoreValues } from "../../words/figures.js";
import { knows, phrase, say } from "../../words/say.js";
import { countdown } from "../countdown.js";
import { hasResults, roundName, spokenNames, stageOf } from "../tournament-watch/results.js";
import { lastStage } from "../tournament-watch/standing-notes.js";
import { hasRoundsLeft, ownBoard, ownStanding } from "./own-board.js";

/** @typedef {[headline: string, ...sentences: (string | false | undefined)[]]} News */

/**
 * @param {Tournament} tournament Over, or with the viewer in it.
 * @param {boolean} isBack Whether they were let in again during this round.
 * @returns {News}
 */
export function newsOf(tournament, isBack) {
  const { you, phase, format, round } = tournament;
  if (phase === "over" || !you) return ending(tournament);
  if (you.status !== "active") return told(`entrant.${you.status}`);
  if (phase === "check_in") return [say("party.joined"), say("entrant.in.text")];
  const board = ownBoard(tournament);
  const exit = exitLine(tournament);
  if (exit && !board) return [say("entrant.out"), exit, say("entrant.out.later")];
  const now = board ? boardNews(board, tournament) : told("entrant.unpaired");
  const news = isBack && !exit && !board?.isOpen ? told("entrant.back_in") : now;
  if (exit) return [...news, say("entrant.out.text")];
  if (!hasRoundsLeft(tournament)) return news;
  const isThrough = format === "knockout" && !!board?.name && board.winner === board.side;
  const isDue = !board || board.absent[board.side] || news !== now;
  return [
    ...news,
    isThrough && say("entrant.through", stageOf(tournament, round + 1)),
    you.sits_out ? say("entrant.sits_out") : isDue && say("entrant.unpaired.next"),
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {string | false} For someone whose name was taken, until they have a result.
 */
export function namesakeLine(tournament) {
  const { you, phase } = tournament;
  const [own, wanted] = [ownStanding(tournament), me()?.name];
  const isNew = phase !== "over" && !(own && own.wins + own.draws + own.losses > 0);
  const isNumbered = !!you && you.name !== wanted && you.name.replace(/ \d+$/, "") === wanted;
  return isNew && isNumbered && say("entrant.namesake", { wanted, name: you.name });
}

/**
 * @param {Pick<RoundBoard, "absent" | "entrants" | "bots" | "winner">} board
 * @param {number} side The viewer's.
 * @returns {string | null} If someone did not turn up, which its match knows only as a resignation.
 */
export function forfeitLine(board, side) {
  const { absent, winner } = board;
  if (absent[side]) return say("entrant.missed");
  const isWalkover = winner === side && absent[1 - side];
  return isWalkover ? say("entrant.won.absent", { name: spokenNames(board)[1 - side] }) : null;
}

/**
 * @param {Tournament} tournament
 * @returns {string | undefined} For someone who is out of a knockout.
 */
function exitLine(tournament) {
  const own = ownStanding(tournament);
  if (!own?.eliminated) return undefined;
  return say("entrant.out.when", lastStage(tournament, own));
}

/**
 * @param {Tournament} tournament
 * @returns {string | undefined} Nothing where a place says little: before a result, or in a knockout.
 */
export function placeLine(tournament) {
  const { phase, format } = tournament;
  const isRanked = phase !== "over" && format !== "knockout" && hasResults(tournament);
  return isRanked ? placeIn(tournament, "entrant.place") : undefined;
}

/**
 * @param {Tournament} tournament
 * @returns {Child}
 */
export function nextLine(tournament) {
  const { phase, paused, round, next_round_at, pairings } = tournament;
  /** @type {(code: string, values?: object, clock?: Child) => Child} */
  const line = (code, values) =>
    h("p", { class: "entrant-next" }, phrase(`entrant.next.${code}`, values));
  if (phase === "over" || phase === "check_in") return null;
  if (paused) return line("paused");
  if (next_round_at)
    return line("at", { round: roundName(tournament, round + 1), clock: countdown(next_round_at) });
  if (phase === "between_rounds") return line("host", stageOf(tournament, round + 1));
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
 * @param {Tournament} tournament
 * @returns {News}
 */
function boardNews(board, { format, matches_per_pairing }) {
  const { name, side, status, winner, by_lot } = board;
  if (name === undefined) return told(`entrant.bye.${format}`);
  const score = board.length > 1 && say("entrant.score", board);
  const extra = board.length > matches_per_pairing && say("entrant.extra");
  if (status === "real_board") {
    const [headline, text] = told("entrant.real_board", board);
    const length = board.length > 1 && say("entrant.real_board.length", { count: board.length });
    return [
      headline,
      say(`entrant.real_board.${side ? "second" : "first"}`, board),
      extra,
      length,
      text,
    ];
  }
  if (board.isOpen) return [...told("entrant.playing", board), score, extra];
  const source = board.corrected ? "entrant.corrected" : board.entered && "entrant.entered";
  const note = source && say(source);
  const forfeit = forfeitLine(board, side);
  if (forfeit) return [forfeit];
  const outcome = winner === null ? "drew" : winner === side ? "won" : "lost";
  if (by_lot) return [say(`entrant.${outcome}.by_lot`, board), score, say("entrant.by_lot", board)];
  return [say(`entrant.${outcome}`, board), score, note];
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
    own && format !== "knockout" && say("entrant.scored", scoreValues(own.points)),
    exitLine(tournament),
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
    place: own.place,
    count: standings.length,
    ...scoreValues(own.points),
  });
}
