// The table of a match that has no host: its board, its seats and what can be done about it.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Layout, LiveTable } from "./live-table.js" */
import { h } from "../dom.js";
import { gameModule } from "../games/index.js";
import { gameTitle, isBoardGame } from "../session.js";
import { say } from "../words/say.js";
import { LiveLabels } from "./board-labels.js";
import { confetti } from "./celebration.js";
import { noteWin } from "./levels.js";
import { MatchControls } from "./match-controls.js";
import { hasWon } from "./narration.js";
import { seatList } from "./seat-list.js";
import { noteAttended } from "./summons.js";
import { tableFrame } from "./table-frame.js";
import { terms } from "./terms.js";

/**
 * What a page that holds the table puts in place of the table's own parts.
 * @typedef {Partial<Record<"calls" | "seating" | "controls", Child>>} Trimmings
 */

/**
 * @param {LiveTable} table
 * @param {Match} first
 * @param {(match: Match, own: Trimmings) => Trimmings} [trim]
 * @returns {Layout}
 */
export function plainTable(table, first, trim) {
  const controls = new MatchControls(table);
  const billing = billingOf(first.game);
  const labels = isBoardGame(first.game) ? new LiveLabels(table) : null;
  let celebrated = "";
  return {
    notice(match, isNews) {
      if (isNews && hasWon(match)) celebrated = match.id;
      noteWin(match);
      noteAttended(match);
      controls.notice(match);
      void labels?.follow(match);
    },
    view(match, game) {
      const isOpen = match.status === "open";
      const own = {
        calls: controls.calls(match, game),
        seating: [
          isOpen && billing,
          seatList(match, game),
          h("span", { class: "tags terms" }, terms(match)),
        ],
        controls: [
          controls.others(match, game),
          game.recap?.(match.view),
          !isOpen && labels?.choice.view(),
        ],
      };
      const frame = tableFrame(isOpen ? "waiting" : isBoardGame(match.game) ? "board" : "show", {
        headline: table.headline(),
        stage: !isOpen && table.board,
        ...own,
        ...trim?.(match, own),
      });
      return [frame, celebrated === match.id && confetti()];
    },
  };
}

/**
 * @param {string} game
 * @returns {Markup}
 */
export function billingOf(game) {
  return h(
    "div",
    { class: "billing" },
    h("span", { class: "picture" }, gameModule(game).picture()),
    h("div", {}, h("h2", {}, gameTitle(game)), h("p", { class: "hint" }, say(`game.${game}`))),
  );
}
