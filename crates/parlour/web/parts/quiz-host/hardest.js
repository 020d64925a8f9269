// A puzzle in the list of the hardest: how it went, and the commonest wrong answers.

/** @import { Markup } from "../../dom.js" */
/** @import { Report } from "../../generated/api" */
import { h } from "../../dom.js";
import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { meter } from "../meter.js";
import { wrongAnswer } from "./marks.js";

/** The grid has them all. */
const MOST_MISTAKES = 5;
const MOST_NAMES = 4;

/**
 * @param {Report} report
 * @param {number} index A place in `report.puzzles`.
 * @returns {Markup}
 */
export function hardPuzzle(report, index) {
  const puzzle = report.puzzles[index];
  const { number, answer, category, clue, played, solved } = puzzle;
  const theirs = { lang: report.language, dir: "auto", translate: "no" };
  const all = mistakesAt(report, index);
  const count = all.length - MOST_MISTAKES;
  const mistakes = all
    .slice(0, MOST_MISTAKES)
    .map(([text, names]) =>
      h("li", {}, wrongAnswer(text, puzzle, report.language), " ", h("small", {}, credit(names))),
    );
  return h(
    "li",
    { key: number },
    h("h3", {}, h("small", {}, say("report.number", { number })), " ", h("span", theirs, answer)),
    h("p", { class: "hint", ...theirs }, clue ?? category),
    h(
      "p",
      { class: "outcome" },
      say(played > 0 ? "report.outcome" : "report.outcome.none", puzzle),
    ),
    played > 0 && meter(solved, played),
    mistakes.length > 0 && h("ul", { class: "mistakes" }, mistakes),
    count > 0 && h("p", { class: "hint" }, say("report.more_mistakes", { count })),
  );
}

/**
 * @param {Report} report
 * @param {number} index
 * @returns {[text: string, names: string[]][]} The commonest first.
 */
function mistakesAt({ participants }, index) {
  /** @type {Map<string, string[]>} */
  const typists = new Map();
  for (const { name, results } of participants) {
    for (const text of new Set(results[index]?.wrong_solves)) {
      const names = typists.get(text) ?? [];
      names.push(name);
      typists.set(text, names);
    }
  }
  return [...typists].sort(([, a], [, b]) => b.length - a.length);
}

/**
 * @param {string[]} names
 * @returns {string}
 */
function credit(names) {
  return names.length > MOST_NAMES ? say("report.pupils", { count: names.length }) : listed(names);
}
