// The rows that did not become puzzles, each with its reason and a second chance.

/** @import { Puzzle, Skipped } from "../../types.js" */
import { fill, h } from "../../dom.js";
import { say } from "../../words/index.js";
import { Pager } from "./pager.js";

const PAGE = 4;

/**
 * @param {Skipped[]} rows
 * @param {(puzzle: Puzzle) => Promise<boolean>} correct Gives whether it became a puzzle.
 * @returns {HTMLElement | null}
 */
export function skippedPanel(rows, correct) {
  if (rows.length === 0) return null;
  const title = say("skipped.title");
  /** @type {Set<Skipped>} */
  const added = new Set();
  const list = h("ul");
  const draw = () => fill(list, ...pager.slice(rows).map(entry));
  const pager = new Pager(title, PAGE, draw);

  /** @type {(row: Skipped, at: number) => HTMLElement} */
  const entry = (row, at) => {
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
    const action = added.has(row)
      ? h("span", { class: "tag", tabindex: -1, "data-key": at }, say("skipped.added"))
      : h("button", { "aria-label": label, "data-key": at, onclick }, say("skipped.correct"));
    const words = h(
      "div",
      {},
      h("p", { class: "excerpt", dir: "auto" }, row.text),
      h("p", { class: "hint" }, h("b", {}, place), ` · ${row.reason}`),
    );
    return h("li", {}, words, action);
  };
  draw();
  const head = h("div", { class: "list-head" }, h("h2", {}, title), pager.element);
  return h("section", { class: "skipped card", "aria-label": title }, head, list);
}
