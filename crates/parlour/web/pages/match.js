// A match, for its players and for anyone watching.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Layout } from "../parts/live-table.js" */
import { h } from "../dom.js";
import { gameModule } from "../games/index.js";
import { followOwnMatches } from "../own-matches.js";
import { confetti } from "../parts/celebration.js";
import { noteWin } from "../parts/levels.js";
import { LiveTable } from "../parts/live-table.js";
import { MatchControls } from "../parts/match-controls.js";
import { hasWon } from "../parts/narration.js";
import { phone } from "../parts/party/phone.js";
import { seatList } from "../parts/seat-list.js";
import { isHost, myPlace } from "../parts/seats.js";
import { tableFrame } from "../parts/table-frame.js";
import { terms } from "../parts/terms.js";
import { forwardTo, gameTitle, isBoardGame } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export function open(main) {
  new LiveTable(main, (table, match) => {
    if (!match.hosted) return ordinary(table, match);
    if (isHost(match) && myPlace(match) < 0) return void forwardTo(`m/${match.id}/host`);
    return phone(table);
  });
}

/**
 * @param {LiveTable} table
 * @param {Match} first
 * @returns {Layout}
 */
function ordinary(table, first) {
  const controls = new MatchControls(table);
  let isCelebrating = false;
  const billing = billingOf(first.game);
  followOwnMatches();
  return {
    notice(match, isNews) {
      isCelebrating ||= isNews && hasWon(match);
      noteWin(match);
      controls.notice(match);
    },
    view(match, game) {
      const isOpen = match.status === "open";
      const frame = tableFrame(isOpen ? "waiting" : isBoardGame(match.game) ? "board" : "show", {
        headline: table.headline(),
        stage: !isOpen && table.board,
        calls: controls.calls(match, game),
        seating: [
          isOpen && billing,
          seatList(match, game),
          h("span", { class: "tags terms" }, terms(match)),
        ],
        controls: [controls.others(match, game), game.recap?.(match.view)],
      });
      return [frame, isCelebrating && confetti()];
    },
  };
}

/**
 * @param {string} game
 * @returns {Markup}
 */
function billingOf(game) {
  return h(
    "div",
    { class: "billing" },
    h("span", { class: "picture" }, gameModule(game).picture()),
    h("div", {}, h("h2", {}, gameTitle(game)), h("p", { class: "hint" }, say(`game.${game}`))),
  );
}
