// A match, for its players and for anyone watching.

/** @import { Layout } from "../parts/live-table.js" */
import { fill, h } from "../dom.js";
import { followOwnMatches } from "../own-matches.js";
import { hintButton } from "../parts/hint.js";
import { LiveTable } from "../parts/live-table.js";
import { MatchControls } from "../parts/match-controls.js";
import { rulesButton } from "../parts/rules.js";
import { seatList } from "../parts/seat-list.js";
import { isHost, myPlace } from "../parts/seats.js";
import { terms } from "../parts/terms.js";
import { forwardTo, pathParts } from "../session.js";

/** @param {HTMLElement} main */
export function render(main) {
  new LiveTable(main, pathParts()[1], async (table, match) => {
    if (!match.hosted) return ordinary(table);
    if (isHost(match) && myPlace(match) < 0) return void forwardTo(`m/${match.id}/host`);
    return (await import("../parts/party/phone.js")).phone(table);
  });
}

/**
 * @param {LiveTable} table
 * @returns {Layout}
 */
function ordinary(table) {
  const [seats, tags] = [h("div"), h("span", { class: "tags" })];
  const controls = new MatchControls(table.feed);
  followOwnMatches();
  table.main.classList.add("table");
  return {
    parts: [
      h("div", { class: "headline" }, table.status, table.refusal),
      h("div", { class: "seating" }, seats, h("div", { class: "terms" }, table.countdown, tags)),
      table.stage,
      controls.element,
    ],
    show(match, game) {
      fill(seats, seatList(match, game));
      fill(tags, ...terms(match));
      const { board, refusal } = table;
      const hint = board && hintButton(match, board, refusal, () => table.shownVersion);
      controls.show(match, game, hint, match.status === "playing" && rulesButton(match, game));
    },
  };
}
