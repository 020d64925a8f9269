// Who plays whom in a round, with the results.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { wayOf, wayToMatches } from "./replays.js";
import { isBye, sourceNotes } from "./results.js";
import { notesLine, sides } from "./sides.js";

/**
 * @template {RoundBoard} B
 * @param {Tournament} tournament
 * @param {B[]} boards
 * @param {{ownId?: number, action?: (board: B) => Child}} [options] `ownId` is the viewer's entrant.
 * @returns {Markup}
 */
export function roundList(tournament, boards, { ownId, action } = {}) {
  const items = boards.map((board) => {
    const isOwn = board.ids.some((id) => id === ownId);
    const place = isBye(board) ? [] : [say("watch.board", board), ...sourceNotes(board)];
    const way = say(`watch.way.${wayOf(board)}`);
    const label = { class: "button", "aria-label": say("watch.way.label", { ...board, way }) };
    return h(
      "li",
      { key: `${board.round} ${board.board}`, "aria-current": isOwn && "true" },
      h("p", { class: "pairing" }, sides(board), notesLine(board, tournament, ...place)),
      h(
        "div",
        { class: "pairing-ways" },
        board.match && wayToMatches(tournament, board, label, way),
        action?.(board),
      ),
    );
  });
  return h("ul", { class: "round-list", "aria-label": say("watch.pairings") }, items);
}
