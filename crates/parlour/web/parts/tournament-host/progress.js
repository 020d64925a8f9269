// How far a tournament has come and what it waits for, in words.

import { h } from "../../dom.js";
import { gameTitle } from "../../session.js";
import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { duration } from "../../words/time.js";
/** @import { Markup } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { turnout } from "../hosting.js";
import { spokenName } from "../player.js";
import { hail } from "../podium.js";
import { timeControl } from "../terms.js";
import { nextRoundTitle, roundTitle } from "../tournament-watch/results.js";

/** Beyond this, boards are counted and not named. */
const MOST_NAMED = 3;

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function tagsOf(tournament) {
  const { game, format, clock, turn_seconds, matches_per_pairing: count, phase } = tournament;
  const tags = [
    gameTitle(game),
    say(`tournament.format.${format}`),
    clock && timeControl(clock),
    turn_seconds && say("terms.clock", { time: duration(turn_seconds) }),
    count > 1 && say("direct.length", { count }),
    tournament.openings === "random" && say("organise.openings"),
    phase !== "over" && tournament.locked && say("host.locked"),
  ];
  const shown = tags.flatMap((tag) => (tag ? [h("span", { class: "tag" }, tag)] : []));
  return h("p", { class: "tags" }, shown);
}

/**
 * @param {Tournament} tournament
 * @returns {number} Those who would be paired.
 */
export function activeCount({ standings }) {
  return standings.filter(({ status }) => status === "active").length;
}

/**
 * @param {Tournament} tournament
 * @returns {string}
 */
export function headlineOf(tournament) {
  const { format, phase, status, round, rounds, standings } = tournament;
  if (status === "cancelled") return say("direct.cancelled");
  if (phase === "playing") return roundTitle(tournament);
  if (phase === "between_rounds" && format === "knockout") return nextRoundTitle(tournament);
  if (phase === "between_rounds") return say("direct.round_over", { round, rounds });
  if (phase === "check_in") return turnout(activeCount(tournament));
  return hail(standings.filter(({ place }) => place === 1).map(spokenName));
}

/**
 * @param {Tournament} tournament
 * @returns {string[]} What it waits for, or why it ended.
 */
export function holdUpsOf(tournament) {
  const { phase, status, paused, ending, pairings, can } = tournament;
  if (ending) return status === "cancelled" ? [] : [say(`tournament.ending.${ending}`)];
  if (paused) return [say("direct.hold.paused")];
  if (phase === "check_in") return can.includes("start") ? [] : [say("direct.hold.too_few")];
  const real = pairings.filter(({ status }) => status === "real_board");
  const online = pairings.filter(({ status }) => status === "playing" || status === "waiting");
  return [...sentence("direct.hold.real", real), ...sentence("direct.hold.playing", online)];
}

/**
 * @param {string} code
 * @param {RoundBoard[]} boards
 * @returns {string[]} Nothing for no boards.
 */
function sentence(code, boards) {
  const count = boards.length;
  if (count === 0) return [];
  if (count > MOST_NAMED) return [say(`${code}.many`, { count })];
  return [say(code, { count, boards: listed(boards.map(({ board }) => `${board}`)) })];
}
