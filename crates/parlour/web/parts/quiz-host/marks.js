// The grid of pupils by puzzles, with every wrong answer as it was typed.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Report } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/index.js";

/** @typedef {Report["participants"][number]} Pupil */

/** The list of the hardest has each answer in full. */
const LONGEST_HEADING = 28;

/**
 * @param {Report} report
 * @param {Pupil[]} pupils
 * @param {number[]} columns Places in `report.puzzles`.
 * @param {(pupil: Pupil) => void} [choose] With it, each name is a button.
 * @returns {Markup}
 */
export function marksTable({ puzzles, language }, pupils, columns, choose) {
  const shown = columns.map((index) => puzzles[index]);
  const headings = shown.map(({ number, answer }) =>
    h(
      "th",
      { key: number, scope: "col", title: answer },
      h("small", {}, say("report.number", { number })),
      " ",
      h("span", { lang: language, dir: "auto", translate: "no" }, shortened(answer)),
    ),
  );
  const rows = pupils.map((pupil) =>
    h(
      "tr",
      { key: pupil.id },
      h("th", { scope: "row" }, nameOf(pupil, choose)),
      pupil.status === "not_started"
        ? h("td", { class: "absent", colspan: columns.length + 1 }, say("report.not_started"))
        : [
            total(pupil, puzzles.length),
            columns.map((index) => mark(pupil.results[index], language)),
          ],
    ),
  );
  /** @type {(code: string, figure: (puzzle: Report["puzzles"][number]) => string) => Markup} */
  const summary = (code, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", colspan: 2 }, say(code)),
      shown.map((puzzle) =>
        h("td", {}, puzzle.played > 0 ? figure(puzzle) : say("report.unplayed")),
      ),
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
      summary("report.mean", (puzzle) => say("report.points", puzzle)),
    ),
  );
}

/**
 * @param {string} answer
 * @returns {string}
 */
function shortened(answer) {
  const letters = [...answer];
  if (letters.length <= LONGEST_HEADING) return answer;
  return `${letters
    .slice(0, LONGEST_HEADING - 1)
    .join("")
    .trimEnd()}…`;
}

/**
 * @param {Pupil} pupil
 * @param {(pupil: Pupil) => void} [choose]
 * @returns {Child}
 */
function nameOf(pupil, choose) {
  const { id, name, status, attempt } = pupil;
  const face = h("bdi", { translate: "no" }, name);
  const label = say("host.about", { deed: say("host.edit"), name });
  const notes = [
    status === "playing" && say("report.playing"),
    attempt > 1 && say("report.attempt", { attempt }),
  ];
  const words = h(
    "span",
    {},
    face,
    notes.map((note) => note && [" ", h("small", {}, note)]),
  );
  return choose
    ? h("button", { key: id, "aria-label": label, onclick: () => choose(pupil) }, words)
    : words;
}

/**
 * @param {Pupil} pupil
 * @param {number} whole
 * @returns {Markup}
 */
function total({ points, solved }, whole) {
  const figure = h("b", {}, say("report.points", { points }));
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
 * @param {string} language
 * @returns {Markup} Its words say all that its colour does.
 */
function mark({ outcome, points, wrong_solves }, language) {
  const figure = outcome === "solved" ? say("report.points", { points }) : say(`report.${outcome}`);
  const typed = wrong_solves.map((text) => [
    " ",
    h("q", { lang: language, dir: "auto", translate: "no" }, text),
  ]);
  return h("td", { class: outcome }, h("b", {}, figure), typed);
}
