// The rows that did not become puzzles, each with its reason and a second chance.

/** @import { Markup } from "../../dom.js" */
/** @import { Puzzle, SkippedRow } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/index.js";
import { Pager } from "./pager.js";

const PAGE = 4;

/**
 * @param {SkippedRow[]} rows
 * @param {(puzzle: Puzzle) => Promise<boolean>} correct Gives whether it became a puzzle.
 * @returns {HTMLElement | null}
 */
export function skippedPanel(rows, correct) {
  if (rows.length === 0) return null;
  const title = say("skipped.title");
  /** @type {Set<SkippedRow>} */
  const added = new Set();
  const panel = create("section", { class: "skipped card", "aria-label": title });
  const draw = () => {
    const { shown, controls } = pager.slice(rows);
    const head = h("div", { class: "list-head" }, h("h2", {}, title), controls);
    render(panel, head, h("ul", {}, shown.map(entry)));
  };
  const pager = new Pager(title, PAGE, draw);

  /** @type {(row: SkippedRow) => Markup} */
  const entry = (row) => {
    // A row's number is written as the spreadsheet writes it, with no thousands mark.
    const place = say(row.sheet ? "skipped.sheet_row" : "skipped.row", {
      sheet: row.sheet,
      row: `${row.row}`,
    });
    const onclick = async () => {
      const puzzle = { answer: row.text, category: row.category ?? "", clue: row.clue };
      if (await correct(puzzle)) added.add(row);
      draw();
    };
    const label = say("skipped.correct.named", { place });
    // It stays a button once it has worked, and so keeps the focus.
    const action = added.has(row)
      ? h("button", { key: place, "aria-disabled": "true" }, say("skipped.added"))
      : h("button", { key: place, "aria-label": label, onclick }, say("skipped.correct"));
    const words = h(
      "div",
      {},
      h("p", { class: "excerpt", dir: "auto" }, row.text),
      h("p", { class: "hint" }, h("b", {}, place), ` · ${row.reason}`),
    );
    return h("li", {}, words, action);
  };
  draw();
  return panel;
}
