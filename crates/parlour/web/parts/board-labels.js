// The choice of coordinates and move numbers, which this browser remembers.

/** @import { Markup } from "../dom.js" */
/** @import { Action, Match, StepView } from "../generated/api" */
/** @import { Labels } from "../games/grid/labels.js" */
/** @import { LiveTable } from "./live-table.js" */
import { listAll } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { say } from "../words/say.js";
import { linesOf } from "./lines.js";

/** @typedef {"coordinates" | "numbers"} Kind */

export class LabelChoice {
  #onChange;
  #usual;

  /**
   * @param {() => void} onChange
   * @param {Kind[]} [usual] What is shown to someone who has never chosen.
   */
  constructor(onChange, usual = []) {
    this.#onChange = onChange;
    this.#usual = usual;
  }

  /**
   * @param {Kind} kind
   * @returns {boolean}
   */
  has(kind) {
    return (recall(`labels.${kind}`) ?? `${this.#usual.includes(kind)}`) === "true";
  }

  /**
   * @param {Action[]} [line] The moves on the board.
   * @returns {Labels}
   */
  labels(line) {
    const numbered = this.has("numbers") ? line : undefined;
    return { coordinates: this.has("coordinates"), numbered };
  }

  /** @returns {Markup} */
  view() {
    /** @type {(kind: Kind) => Markup} */
    const box = (kind) => {
      const onchange = (/** @type {Event} */ { target }) => {
        remember(`labels.${kind}`, `${/** @type {HTMLInputElement} */ (target).checked}`);
        this.#onChange();
      };
      const input = h("input", { type: "checkbox", checked: this.has(kind), onchange });
      return h("label", { class: "check" }, input, say(`labels.${kind}`));
    };
    return h("div", { key: "labels", class: "row hint" }, box("coordinates"), box("numbers"));
  }
}

/** Labels a live table's board. A view has no order of moves, so numbers need the history. */
export class LiveLabels {
  choice = new LabelChoice(() => this.#match && this.follow(this.#match));
  /** @type {Match | undefined} */
  #match;
  /** @type {Pick<StepView, "notices">[]} From version 1 on. */
  #steps = [];
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Match} match The one that the board shows. */
  async follow(match) {
    if (match.id !== this.#match?.id) this.#steps = [];
    this.#match = match;
    const [{ id, version }, steps] = [match, this.#steps];
    if (version === steps.length + 1) steps.push({ notices: match.notices });
    if (version > steps.length && this.choice.has("numbers")) {
      const missed = listAll("GET /matches/{id}/history", { id, after: steps.length });
      // If it fails, the next move asks again.
      for (const step of await missed.catch(() => [])) steps[step.version - 1] = step;
    }
    if (match !== this.#match) return;
    this.#table.board?.label?.(this.choice.labels(linesOf(steps, match)[version - 1]));
  }
}
