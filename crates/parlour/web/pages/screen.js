// A party's big screen. It reads the match as nobody, so even in the host's browser it has no secrets.

/** @import { Child } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Layout } from "../parts/live-table.js" */
/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { BigScreen, fitted, gatheringHeadline, podiumConfetti } from "../parts/big-screen.js";
import { LiveTable } from "../parts/live-table.js";
import { headcount, roster } from "../parts/party/roster.js";
import { spokenName } from "../parts/player.js";
import { seatList, seatPodium } from "../parts/seat-list.js";
import { isOpen, peopleIn } from "../parts/seats.js";
import { gameTitle } from "../session.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";

const SEATS_IN_A_ROW = 4;

/** @param {HTMLElement} main */
export function open(main) {
  keepAwake(true);
  new LiveTable(main, layout, true);
}

/**
 * @param {LiveTable} table
 * @returns {Layout}
 */
function layout(table) {
  const screen = new BigScreen(() => table.draw());
  /** @type {(match: Match, game: GameModule) => Child} */
  const floor = (match, game) => {
    if (match.result) return [fitted("finale", seatPodium(match, game)), podiumConfetti()];
    if (match.status === "open") return fitted("arrivals", [greeting(match), roster(match)]);
    const stage =
      match.status === "playing" && h("div", { key: "stage", class: "stage" }, table.board);
    return [
      stage,
      fitted(
        match.seats.length > SEATS_IN_A_ROW ? "scores two-rows" : "scores",
        seatList(match, game),
      ),
    ];
  };
  return {
    status(match) {
      if (match.status !== "open") return null;
      return gatheringHeadline(gameTitle(match.game), headcount(match));
    },
    view(match, game) {
      const { id, code, party, status } = match;
      const room = party?.locked ? "locked" : { code, qr: `m/${id}/qr.svg` };
      return screen.frame({
        headline: table.headline(),
        floor: floor(match, game),
        room: takesPhones(match) ? room : null,
        isGathering: status === "open",
      });
    },
  };
}

/**
 * @param {Match} match
 * @returns {Child} For whoever has just come.
 */
function greeting({ notices, seats }) {
  const joined = notices.find((notice) => notice.type === "joined");
  const person = joined && seats[joined.seat] && peopleIn(seats[joined.seat]).at(-1);
  return h(
    "p",
    { key: person?.id, class: "greeting" },
    person && say("screen.welcome", { name: spokenName(person) }),
  );
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
function takesPhones({ seats, status }) {
  if (status === "open") return seats.some((seat) => isOpen(seat) || seat.player);
  return status === "playing" && seats.some(isOpen);
}
