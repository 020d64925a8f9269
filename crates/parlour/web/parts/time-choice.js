// How a new match is timed: move by move, or with a chess clock.

/** @import { Markup } from "../dom.js" */
/** @import { Game, NewMatch } from "../generated/api" */
import { h } from "../dom.js";
import { say } from "../words/say.js";
import { duration } from "../words/time.js";
import { choice } from "./fields.js";
import { timeControl } from "./terms.js";

const TURN_SECONDS = [10, 30, 60, 300, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400, 14 * 86_400];
const CLOCKS = [
  { seconds: 60, increment: 0 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 0 },
  { seconds: 900, increment: 10 },
  { seconds: 1800, increment: 0 },
];

/**
 * @param {Game} game
 * @param {number} [usual] The seconds of the chess clock that is chosen at first.
 * @returns {Markup[]}
 */
export function timeChoices({ board_game }, usual) {
  const turns = TURN_SECONDS.map((seconds) => [`${seconds}`, duration(seconds)]);
  const perMove = choice(say("new.clock"), "seconds", [["", say("new.no_clock")], ...turns]);
  if (!board_game) return [perMove];
  const clocks = CLOCKS.map((clock, index) => [`${index}`, timeControl(clock)]);
  const chosen = `${CLOCKS.findIndex(({ seconds }) => seconds === usual)}`;
  const total = choice(say("new.total"), "clock", [["", say("new.no_total")], ...clocks], chosen);
  /**
   * A match has one kind or the other.
   * @param {Event} event
   */
  const onchange = ({ target, currentTarget }) => {
    for (const select of /** @type {Element} */ (currentTarget).querySelectorAll("select")) {
      if (select !== target) select.value = "";
    }
  };
  return [h("div", { class: "pair both-times", onchange }, perMove, total)];
}

/**
 * @param {Record<string, string>} fields
 * @returns {Pick<NewMatch, "clock" | "turn_seconds">}
 */
export function timeTerms({ seconds, clock }) {
  return clock ? { clock: CLOCKS[Number(clock)] } : { turn_seconds: Number(seconds) || undefined };
}
