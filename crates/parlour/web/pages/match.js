// A match, for its players and for anyone watching.

/** @import { Layout } from "../parts/live-table.js" */
import { h } from "../dom.js";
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
import { forwardTo, isBoardGame } from "../session.js";

/** @param {HTMLElement} main */
export function open(main) {
  new LiveTable(main, (table, match) => {
    if (!match.hosted) return ordinary(table);
    if (isHost(match) && myPlace(match) < 0) return void forwardTo(`m/${match.id}/host`);
    return phone(table);
  });
}

/**
 * @param {LiveTable} table
 * @returns {Layout}
 */
function ordinary(table) {
  const controls = new MatchControls(table);
  let isCelebrating = false;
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
        seating: [seatList(match, game), h("span", { class: "tags terms" }, terms(match))],
        controls: controls.others(match, game),
      });
      return [frame, isCelebrating && confetti()];
    },
  };
}
