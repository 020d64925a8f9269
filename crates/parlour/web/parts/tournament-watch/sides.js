// The two sides of a pairing, one above the other, as a list, a bracket and a wall all show them.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { RoundBoard, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { halves } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { botMark } from "../player.js";
import { boardNotes, hasScore } from "./results.js";

/**
 * @param {Child} name
 * @param {{symbol?: Child, figure?: string | false, isWinner?: boolean, isBot?: boolean}} [more]
 * @returns {Markup}
 */
export function side(name, { symbol, figure, isWinner, isBot } = {}) {
  return h(
    "span",
    { class: "pairing-side", "data-winner": isWinner },
    symbol,
    h("bdi", { translate: "no" }, name, botMark(isBot)),
    figure && h("b", { key: figure, class: "figure" }, figure),
    isWinner && h("span", { class: "unseen" }, say("watch.winner")),
  );
}

/**
 * @param {RoundBoard} board
 * @param {Child[]} [symbols]
 * @returns {Markup[]}
 */
export function sides(board, symbols = []) {
  const isScored = hasScore(board);
  return board.entrants.map((name, at) =>
    side(name, {
      symbol: symbols[at],
      isBot: board.bots[at],
      figure: isScored && halves(board.points[at]),
      isWinner: isScored && board.winner === at,
    }),
  );
}

/**
 * @param {RoundBoard} board
 * @param {Tournament} tournament
 * @param {string[]} first
 * @returns {Child}
 */
export function notesLine(board, tournament, ...first) {
  const notes = [...first, ...boardNotes(board, tournament)];
  return notes.length > 0 && h("small", { class: "pairing-notes" }, notes.join(" · "));
}
