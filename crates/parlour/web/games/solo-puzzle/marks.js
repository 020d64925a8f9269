// How a player is doing: hearts, the verdict on a puzzle, and the marks of all of them.

/** @import { Item, Markup } from "../../dom.js" */
/** @import { SoloView } from "../../generated/api" */
import { h, icon } from "../../dom.js";
import { HEART } from "../../parts/seats.js";
import { numeral } from "../../words/locale.js";
import { phrase, say } from "../../words/say.js";

/** @typedef {SoloView["marks"][number]} Mark */

/** @type {Record<Mark["outcome"], string>} */
const SIGNS = {
  solved: "M6 12.5l4 4 8-9",
  failed: "M7.5 7.5l9 9M16.5 7.5l-9 9",
  passed: "M6 12h12M13 7l5 5-5 5",
  unplayed: "M8 12h8",
};

/**
 * @param {Pick<SoloView, "misses" | "most_misses">} view
 * @returns {Markup}
 */
export function hearts({ misses, most_misses }) {
  const count = most_misses - misses;
  const row = Array.from({ length: most_misses }, (_, at) =>
    icon(HEART, at < count ? "icon" : "icon spent"),
  );
  const label = say("solo.hearts", { count });
  return h("span", { class: "solo-hearts", role: "img", "aria-label": label }, row);
}

/**
 * @param {Mark} mark
 * @param {number} index
 * @returns {Markup}
 */
function sign({ outcome }, index) {
  const label = say(`solo.mark.${outcome}`, { round: index + 1 });
  const attributes = { class: `solo-sign ${outcome}`, role: "img", "aria-label": label };
  return h("span", attributes, icon(SIGNS[outcome]));
}

/**
 * @param {SoloView} view
 * @returns {Item} How the puzzle on the board went, once it is over.
 */
export function verdict({ marks, round, most_misses, paced }) {
  const mark = marks[round - 1];
  if (!mark) return null;
  const { outcome, points, misses } = mark;
  const code =
    (outcome === "solved" && misses === 0 && "flawless") ||
    (outcome === "failed" && misses < most_misses && (paced ? "late" : "stopped")) ||
    outcome;
  return h(
    "p",
    { key: round, class: "solo-verdict" },
    sign(mark, round - 1),
    h("b", {}, say(`solo.verdict.${code}`)),
    points > 0 && h("b", { class: "badge" }, say("solo.gain", mark)),
  );
}

/**
 * @param {SoloView} view
 * @returns {Markup} The points banked.
 */
export function tally(view) {
  const figure = h("b", {}, numeral(view.points));
  return h("p", { class: "solo-tally" }, phrase("solo.in_all", { figure, count: view.points }));
}

/**
 * @param {SoloView} view
 * @returns {Markup} A sign for each puzzle that is over.
 */
export function signs({ marks }) {
  return h("p", { class: "solo-signs" }, marks.map(sign));
}

/**
 * @param {SoloView} view
 * @returns {Item} Every puzzle with its answer and its mark, once all are over.
 */
export function answers({ review, marks, language }) {
  if (!review?.length) return null;
  const theirs = { lang: language, dir: "auto", translate: "no" };
  const rows = review.map(({ category, clue, answer }, index) => {
    const mark = marks[index];
    const about = clue || category;
    return h(
      "li",
      {},
      mark && sign(mark, index),
      h("div", {}, h("b", theirs, answer), about && h("p", { class: "hint", ...theirs }, about)),
      mark?.points > 0 && h("b", {}, numeral(mark.points)),
    );
  });
  return h(
    "section",
    { class: "card solo-answers" },
    h("h2", {}, say("solo.answers")),
    h("ol", {}, rows),
  );
}
