// The grid of pupils by puzzles, with every wrong answer as it was typed.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Report } from "../../generated/api" */
/** @import { QuizRemote } from "./remote.js" */
import { h } from "../../dom.js";
import { numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { personButton } from "./person.js";

/** @typedef {Report["participants"][number]} Pupil */
/** @typedef {Report["puzzles"][number]} Puzzle */

/** The list of the hardest has each answer in full. */
const LONGEST_HEADING = 28;
/** A wrong answer this much longer than the right one is a joke, and would stretch its row. */
const MOST_SURPLUS = 30;
const UNPLAYED = "–";

/**
 * @param {Report} report
 * @param {Pupil[]} pupils
 * @param {number[]} columns Places in `report.puzzles`.
 * @param {QuizRemote} [remote] With it, each name is a button.
 * @returns {Markup}
 */
export function marksTable({ puzzles, hardest, language }, pupils, columns, remote) {
  const shown = columns.map((index) => puzzles[index]);
  const headings = shown.map(({ number, answer }) =>
    h(
      "th",
      { key: number, scope: "col", title: answer },
      h("small", {}, say("report.number", { number })),
      " ",
      h(
        "span",
        { lang: language, dir: "auto", translate: "no" },
        shortened(answer, LONGEST_HEADING),
      ),
    ),
  );
  const rows = pupils.map((pupil) =>
    h(
      "tr",
      { key: pupil.id },
      h("th", { scope: "row" }, nameOf(pupil, remote)),
      pupil.status === "not_started"
        ? h("td", { class: "absent", colspan: columns.length + 1 }, say("report.not_started"))
        : [
            total(pupil, hardest.length),
            columns.map((index) => mark(pupil.results[index], puzzles[index], language)),
          ],
    ),
  );
  /** @type {(code: string, figure: (puzzle: Puzzle) => string) => Markup} */
  const summary = (code, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", colspan: 2 }, say(code)),
      shown.map((puzzle) => h("td", {}, puzzle.played > 0 ? figure(puzzle) : UNPLAYED)),
    );
  const corner = ["pupil", "total"].map((name) =>
    h("th", { scope: "col", class: name }, say(`report.${name}`)),
  );
  return h(
    "table",
    { class: "marks", "aria-label": say("report.grid") },
    h("thead", {}, h("tr", {}, corner, headings)),
    h("tbody", {}, rows),
    // Not a `tfoot`, which would be printed on every page as if it summed that page.
    h(
      "tbody",
      { class: "sums" },
      summary("report.solved_by", ({ solved, played }) =>
        say("show.share", { part: solved, whole: played }),
      ),
      summary("report.mean", (puzzle) => numeral(puzzle.points)),
    ),
  );
}

/**
 * @param {string} text
 * @param {number} most
 * @returns {string}
 */
function shortened(text, most) {
  const letters = [...text];
  if (letters.length <= most) return text;
  return `${letters
    .slice(0, most - 1)
    .join("")
    .trimEnd()}…`;
}

/**
 * @param {Pupil} pupil
 * @param {QuizRemote} [remote]
 * @returns {Child}
 */
function nameOf(pupil, remote) {
  const { name, status, attempt } = pupil;
  const face = h("bdi", { translate: "no" }, name);
  const notes = [
    (status === "playing" || status === "unfinished") && say(`report.${status}`),
    attempt > 1 && say("report.attempt", { attempt }),
  ];
  const words = h(
    "span",
    {},
    face,
    notes.map((note) => note && [" ", h("small", {}, note)]),
  );
  return remote ? personButton(remote, pupil, words) : words;
}

/**
 * @param {Pupil} pupil
 * @param {number} whole
 * @returns {Markup}
 */
function total({ points, solved }, whole) {
  const figure = h("b", {}, numeral(points));
  return h(
    "td",
    { class: "total" },
    figure,
    " ",
    h("small", {}, say("show.share", { part: solved, whole })),
  );
}

/**
 * @param {Pupil["results"][number]} result
 * @param {Puzzle} puzzle
 * @param {string} language
 * @returns {Markup} Its words say all that its colour does.
 */
function mark({ outcome, points, wrong_solves }, puzzle, language) {
  const words = outcome === "failed" || outcome === "passed" ? say(`report.${outcome}`) : UNPLAYED;
  const figure = outcome === "solved" ? numeral(points) : words;
  const typed = wrong_solves.map((text) => [" ", wrongAnswer(text, puzzle, language)]);
  return h("td", { class: outcome }, h("b", {}, figure), typed);
}

/**
 * @param {string} text
 * @param {Puzzle} puzzle
 * @param {string} language
 * @returns {Markup} One that is cut has all that was stored as a tooltip.
 */
export function wrongAnswer(text, { answer }, language) {
  const shown = shortened(text, answer.length + MOST_SURPLUS);
  const title = shown !== text && text;
  return h("q", { lang: language, dir: "auto", translate: "no", title }, shown);
}
