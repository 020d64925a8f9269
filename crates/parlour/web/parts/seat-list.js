// A match's seats, as standings and as a podium.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
/** @import { Entry } from "./standings.js" */
import { h } from "../dom.js";
import { listed } from "../words/locale.js";
import { say } from "../words/say.js";
import { countdown, stoppedClock } from "./countdown.js";
import { winners } from "./narration.js";
import { botMark, botTag, guestTag, profileLink, spokenName } from "./player.js";
import { podium } from "./podium.js";
import { symbolOf } from "./seat-symbol.js";
import { isBot, isGuest, isSolo, numberedNames } from "./seats.js";
import { standings } from "./standings.js";

/** More than this would crowd the podium out. */
const MOST_CHAMPIONS_NAMED = 10;

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {Markup}
 */
export function seatList(match, game) {
  return standings(entriesOf(match, game), say("seat.list"));
}

/**
 * @param {Match} match With a result.
 * @param {GameModule} game
 * @returns {Markup}
 */
export function seatPodium(match, game) {
  const entries = entriesOf(match, game).map((entry, seat) => {
    const count = match.series?.wins[seat];
    return {
      ...entry,
      place: match.result?.places[seat],
      note: count ? say("series.wins", { count }) : "",
    };
  });
  const champions = winners(match).flatMap((seat) => match.seats[seat].members ?? []);
  const names = listed(champions.map(spokenName));
  const code = champions.length > MOST_CHAMPIONS_NAMED ? "party.champions.many" : "party.champions";
  return podium(entries, names && say(code, { names }));
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {Entry[]}
 */
function entriesOf(match, game) {
  const { seats, hosted, series, your_seats } = match;
  const scores = seats.map((_, seat) =>
    match.status === "open" ? undefined : game.score?.(match, seat),
  );
  const best = Math.max(...scores.map((score) => score?.total ?? 0));
  const leaders = scores.filter((score) => score?.total === best);
  return numberedNames(match).map((called, index) => {
    const [seat, score, name] = [seats[index], scores[index], h("bdi", {}, called)];
    const wins = !hosted && series && say("series.wins", { count: series.wins[index] });
    const account = !hosted && seat.player?.guest === false && seat.player;
    // Nobody needs warning of the people at their own device.
    const isStranger = !hosted && !your_seats.includes(index) && isGuest(seat);
    const tag = isBot(seat) ? (hosted ? botMark(true) : botTag()) : isStranger && guestTag();
    return {
      key: index,
      colour: index,
      symbol: symbolOf(match, index),
      name: [account ? profileLink(account.name, name) : name, tag],
      figure: score?.figure,
      note: [score?.note || noteOn(match, index), wins].filter(Boolean).join(" · "),
      clock: clockAt(match, index),
      isLeading: !isSolo(match) && leaders.length === 1 && score === leaders[0],
      isToAct: !isSolo(match) && match.to_act.includes(index),
      isUntaken: seat.name === null || seat.invited,
    };
  });
}

/**
 * @param {Match} match
 * @param {number} index
 * @returns {string | null}
 */
function noteOn({ seats, your_seats }, index) {
  const [seat, isMine] = [seats[index], your_seats.includes(index)];
  if (seat.kind === "computer") return say("seat.level", seat);
  if (seat.members && !isMine) return say("seat.members", { count: seat.members.length });
  return isMine && seat.kind !== "local" ? say("seat.you") : null;
}

/**
 * @param {Match} match
 * @param {number} seat
 * @returns {Markup | null}
 */
function clockAt({ clock, deadline, to_act }, seat) {
  if (!clock) return null;
  const left = clock.remaining_ms[seat];
  const isRunning = deadline && to_act.includes(seat);
  return isRunning ? countdown(deadline, Math.ceil(left / 1000)) : stoppedClock(left);
}
