// The way from a pairing to its matches: a link to the only one, or a dialog that lists them all.

/** @import { Attributes, Child, Markup } from "../../dom.js" */
/** @import { Pairing, RoundBoard, Tournament } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { attempt, refusalLine } from "../message.js";
import { allPairings } from "./all-pairings.js";
import { isOpen, roundName, score, sourceNotes } from "./results.js";
import { notesLine, sides } from "./sides.js";

/**
 * @param {RoundBoard | Pairing} board With a match.
 * @returns {"matches" | "live" | "replay"}
 */
export function wayOf(board) {
  if (board.length > 1 || ("matches" in board && board.matches.length > 1)) return "matches";
  return isOpen(board) ? "live" : "replay";
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard} board With a match.
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Markup}
 */
export function wayToMatches(tournament, board, attributes, ...children) {
  const way = wayOf(board);
  // With a key, it keeps the focus when its score changes.
  const keyed = { key: "way", ...attributes };
  if (way !== "matches") {
    return h("a", { ...keyed, href: pathOf(`${board.match}`, way === "live") }, children);
  }
  const onclick = () => showMatches(tournament, board);
  return h("button", { ...keyed, "aria-haspopup": "dialog", onclick }, children);
}

/**
 * @param {string} id
 * @param {boolean} isLive
 * @returns {string}
 */
function pathOf(id, isLive) {
  return isLive ? `m/${id}` : `m/${id}/replay?play`;
}

/**
 * The matches are asked for only now, since a round may have thousands.
 * @param {Tournament} tournament
 * @param {RoundBoard} board
 */
function showMatches(tournament, { round, board }) {
  const refusal = refusalLine();
  const body = create("div", { class: "stack" }, h("p", { class: "hint" }, say("watch.loading")));
  openDialog(say("watch.place", { round: roundName(tournament, round), board }), body, refusal);
  void attempt(refusal, async () => {
    const pairings = await allPairings(tournament.id, round);
    const pairing = pairings.find((one) => one.board === board);
    render(body, pairing && matchList(tournament, pairing));
  });
}

/**
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 * @returns {Child}
 */
function matchList(tournament, pairing) {
  const links = pairing.matches.map((id, at) => {
    const points = pairing.match_points[at];
    const isLive = points === null && isOpen(pairing);
    const unscored = say(isLive ? "watch.board.playing" : "watch.board.stopped");
    const label = at < tournament.matches_per_pairing ? "watch.match" : "watch.match.extra";
    const words = [
      h("small", {}, say(label, { number: at + 1 })),
      " ",
      points === null ? unscored : score([points, 1 - points]),
    ];
    return h("li", {}, h("a", { class: "button", href: pathOf(id, isLive) }, words));
  });
  return [
    h(
      "p",
      { class: "pairing" },
      sides(pairing),
      notesLine(pairing, tournament, ...sourceNotes(pairing)),
    ),
    h("p", { class: "hint" }, say("watch.matches.hint", { name: pairing.entrants[0] })),
    h("ol", { class: "match-list" }, links),
  ];
}
