// The rows that did not become puzzles, each with its reason and a second chance.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Corrections, LeftOut } from "./corrections.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { Pager } from "./pager.js";
import { skipText } from "./remarks.js";

const PAGE = 4;

export class Skipped {
  #corrections;
  #faultPager;
  #layoutPager;

  /**
   * @param {Corrections} corrections
   * @param {() => void} draw
   */
  constructor(corrections, draw) {
    this.#corrections = corrections;
    this.#faultPager = new Pager(say("skipped.title"), PAGE, draw);
    this.#layoutPager = new Pager(say("skipped.layout.title"), PAGE, draw);
  }

  /**
   * Headings and empty rows are nobody's mistake: they are folded away, and not counted.
   * @returns {{count: number, faults: Child, layout: Child}} `count` is of those not yet fixed.
   */
  describe() {
    const rows = this.#corrections.leftOut();
    const [faults, layout] = [true, false].map((wanted) =>
      rows.filter(({ skipped }) => ["unplayable", "repeat"].includes(skipped.kind) === wanted),
    );
    return {
      count: faults.filter(({ isFixed }) => !isFixed).length,
      faults: faults.length > 0 && this.#faults(faults),
      layout: layout.length > 0 && this.#layout(layout),
    };
  }

  /**
   * @param {LeftOut[]} rows
   * @returns {Markup}
   */
  #faults(rows) {
    const [title, { shown, controls }] = [say("skipped.title"), this.#faultPager.slice(rows)];
    const entries = shown.map((row) => this.#entry(row, "skipped.correct"));
    return h(
      "section",
      { class: "skipped card", "aria-label": title },
      h("div", { class: "list-head" }, h("h2", {}, title), controls),
      h("ul", {}, entries),
    );
  }

  /**
   * @param {LeftOut[]} rows
   * @returns {Markup}
   */
  #layout(rows) {
    const { shown, controls } = this.#layoutPager.slice(rows);
    const entries = shown.map((row) => this.#entry(row, "skipped.use"));
    return h(
      "details",
      { class: "skipped" },
      h("summary", {}, say("skipped.layout", { count: rows.length })),
      h("div", { class: "list-head" }, controls),
      h("ul", {}, entries),
    );
  }

  /**
   * @param {LeftOut} leftOut
   * @param {string} code The wording of its button.
   * @returns {Markup}
   */
  #entry({ row, skipped, isFixed }, code) {
    // A row's number is written as the spreadsheet writes it, with no thousands mark.
    const place = say(skipped.sheet ? "skipped.sheet_row" : "skipped.row", {
      sheet: skipped.sheet,
      row: `${skipped.row}`,
    });
    const onclick = () => this.#corrections.fix(row);
    const label = say(`${code}.named`, { place });
    // It stays a button once it has worked, and so keeps the focus.
    const action = isFixed
      ? h("button", { key: place, "aria-disabled": "true" }, say("skipped.added"))
      : h("button", { key: place, "aria-label": label, onclick }, say(code));
    const words = h(
      "div",
      {},
      h("p", { class: "excerpt", dir: "auto" }, skipped.text),
      h("p", { class: "hint" }, h("b", {}, place), ` · ${skipText(skipped)}`),
    );
    return h("li", {}, words, action);
  }
}
