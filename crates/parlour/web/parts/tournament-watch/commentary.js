// What the big screen says above and below the floor.

import { h } from "../../dom.js";
import { gameTitle } from "../../session.js";
import { isolated, listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
/** @import { Child } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { gatheringHeadline } from "../big-screen.js";
import { countdown } from "../countdown.js";
import { verdict } from "./leaders.js";
import {
  isBye,
  isOpen,
  lastRoundNote,
  lotNews,
  nextRoundTitle,
  roundTitle,
  spokenNames,
} from "./results.js";

/** More byes, or more lots, than this are counted and not named. */
const MOST_NAMED = 2;

/**
 * @param {Tournament} tournament
 * @returns {Child}
 */
export function headline(tournament) {
  const { paused, phase, next_round_at, break_seconds } = tournament;
  const last = lastRoundNote(tournament);
  return [
    h("h1", { class: "status", "aria-live": "polite" }, state(tournament)),
    last && h("b", { class: "badge last-round" }, last),
    paused && phase !== "over" && h("b", { class: "badge" }, say("tournament.paused")),
    !paused && phase === "between_rounds" && countdown(next_round_at, break_seconds),
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {string}
 */
function state(tournament) {
  const { name, phase, stalled, standings } = tournament;
  if (phase === "check_in") return gatheringHeadline(name, standings.length);
  if (phase === "over") return verdict(tournament);
  if (phase === "playing") return roundTitle(tournament);
  if (stalled) return say("status.between");
  return nextRoundTitle(tournament);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard[]} earlier The round before this one, whose lots may only just have been drawn.
 * @returns {string}
 */
export function footnote(tournament, earlier) {
  const { name, game, format, phase, pairings, standings } = tournament;
  const terms = [gameTitle(game), say(`tournament.format.${format}`)];
  const field = say("tournament.entrants", { count: standings.length });
  if (phase === "check_in") return terms.join(" · ");
  // The usual name has the game in it.
  const unsaid = terms.filter((term) => !name.includes(term));
  if (phase === "over") return [isolated(name), ...unsaid, field].join(" · ");
  const boards = pairings.filter((board) => !isBye(board));
  const byes = pairings.filter(isBye).flatMap(spokenNames);
  const count = boards.filter(isOpen).length;
  const rest = byes.length > MOST_NAMED ? "many" : format;
  const lots = [...earlier, ...pairings].flatMap((board) => lotNews(board) ?? []);
  const whole = count === 2 ? "watch.in_play.both" : "watch.in_play.all";
  const notes = [
    count > 0 &&
      boards.length > 1 &&
      say(count === boards.length ? whole : "watch.in_play", {
        count,
        all: boards.length,
      }),
    byes.length > 0 && say(`watch.rests.${rest}`, { count: byes.length, names: listed(byes) }),
    ...(lots.length > MOST_NAMED ? [say("watch.lot.many", { count: lots.length })] : lots),
  ];
  return notes.filter(Boolean).join(" ") || name;
}
