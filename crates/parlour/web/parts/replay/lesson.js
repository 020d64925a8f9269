// The card that says what there is to learn from the position on the board.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { AnalysedPosition, Cell, Match, Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { h, icon } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { say } from "../../words/say.js";
import { seatNames } from "../seats.js";
import { betterCell, TICK } from "./pointers.js";
import { evidence, loss, outlook } from "./verdicts.js";

/**
 * @typedef {object} Lesson
 * @property {Turn} turn
 * @property {AnalysedPosition} [position]
 * @property {Mistake} [mistake]
 */

/**
 * @param {Match} match
 * @param {Lesson} lesson
 * @param {(isCorrection: boolean) => void} showLine From before the mistake, or from here.
 * @returns {Markup}
 */
export function lessonCard(match, { turn, position, mistake }, showLine) {
  const names = seatNames(match);
  const [name, win] = [names[position?.chance ? 0 : 1], mistake ? "punishment" : "win"];
  const kind = position?.proven ? (position.chance === 0.5 && "draw") || win : "opinion";
  /** @type {(code: string, isCorrection: boolean) => Markup} */
  const offer = (code, isCorrection) =>
    h("button", { onclick: () => showLine(isCorrection) }, say(`lesson.show.${code}`, { name }));
  const offers = h(
    "div",
    { class: "row" },
    mistake && offer("better", true),
    position?.best && offer(kind, false),
  );
  if (!mistake) return card(position?.proven, outlook(turn, position, names), offers);
  /** @type {(cell: Cell) => string} */
  const nameOf = (cell) => gameModule(match.game).cells?.naming.name(cell) ?? "";
  const better = say(`lesson.better.${mistake.before}`, {
    cell: nameOf(betterCell(turn, mistake)),
  });
  const fact = evidence(mistake, names, nameOf);
  return card(
    mistake.proven,
    [h("strong", {}, loss(mistake)), mistake.proven && ` ${fact}`],
    !mistake.proven && fact && h("p", {}, stamp("proved"), fact),
    h("p", { class: "better" }, icon(TICK), better),
    offers,
  );
}

/**
 * @param {Match} match
 * @param {Lesson} lesson Of the position that the line sets out from.
 * @param {{at: number, count: number}} progress
 * @param {() => void} leave
 * @returns {Markup}
 */
export function lineCard(match, { turn, position }, progress, leave) {
  return card(
    position?.proven,
    outlook(turn, position, seatNames(match)),
    h("p", { class: "hint" }, say("line.progress", progress)),
    h("button", { onclick: leave }, say("line.leave")),
  );
}

/**
 * @param {boolean | undefined} isProved Undefined while nothing is known.
 * @param {Child} text
 * @param {Child[]} more
 * @returns {Markup}
 */
function card(isProved, text, ...more) {
  const basis = isProved === undefined ? undefined : isProved ? "proved" : "opinion";
  return h(
    "div",
    { class: "lesson", "data-basis": basis },
    h("p", {}, basis && stamp(basis), text),
    more,
  );
}

/**
 * @param {"proved" | "opinion"} basis
 * @returns {Child}
 */
function stamp(basis) {
  return [h("b", { class: "basis", "data-basis": basis }, say(`lesson.${basis}`)), " "];
}
