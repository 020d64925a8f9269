// Who will play: a quick choice for all seats, and a row for each.

/** @import { Game } from "../../types.js" */
import { fill, h, icon } from "../../dom.js";
import { say } from "../../words/index.js";
import { seatShape } from "../seats.js";

/** @typedef {{kind: string, name: string}} Plan */

const STYLES = ["team", "open", "local"];
export const KINDS = [...STYLES, "computer"];
const USUAL_SEATS = 3;

export class SeatPlan {
  #style = "team";
  /** @type {Plan[]} */
  #seats = Array.from({ length: USUAL_SEATS }, () => ({ kind: this.#style, name: "" }));
  #rows = h("div", { class: "stack" });
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const styles = STYLES.map((style) => {
      const onchange = () => {
        this.#style = style;
        for (const seat of this.#seats) seat.kind = style;
        this.#draw();
      };
      return h(
        "label",
        {},
        h("input", { type: "radio", name: "style", checked: style === this.#style, onchange }),
        h("b", {}, say(`plan.style.${style}`)),
        h("small", {}, say(`plan.style.${style}.hint`)),
      );
    });
    this.element = h(
      "fieldset",
      { class: "stack" },
      h("legend", {}, say("plan.who")),
      h("div", { class: "segments" }, ...styles),
      this.#rows,
    );
    this.#draw();
  }

  /** @returns {object[]} As the API takes them. */
  seats() {
    return this.#seats.map(({ kind, name }, seat) =>
      isNamed(kind) ? { kind, name: name.trim() || usualName(kind, seat) } : { kind },
    );
  }

  #draw() {
    const onclick = () => {
      this.#seats.push({ kind: this.#style, name: "" });
      this.#draw();
    };
    const disabled = this.#seats.length >= this.#game.max_seats;
    fill(
      this.#rows,
      ...this.#seats.map((plan, seat) => this.#row(plan, seat)),
      h("button", { type: "button", "data-key": "add", disabled, onclick }, say("plan.add")),
    );
  }

  /**
   * @param {Plan} plan
   * @param {number} seat
   * @returns {HTMLElement}
   */
  #row(plan, seat) {
    /** @type {(part: string) => Record<string, string>} */
    const labelled = (part) => ({
      "aria-label": say(`plan.${part}`, { number: seat + 1 }),
      "data-key": `${part}-${seat}`,
    });
    const kinds = KINDS.map((value) =>
      h("option", { value, selected: value === plan.kind }, say(`plan.kind.${value}`)),
    );
    const kind = h("select", labelled("kind"), ...kinds);
    kind.addEventListener("change", () => {
      plan.kind = kind.value;
      this.#draw();
    });
    const name =
      isNamed(plan.kind) &&
      h("input", {
        ...labelled("name"),
        value: plan.name,
        placeholder: usualName(plan.kind, seat),
        dir: "auto",
      });
    if (name) name.addEventListener("input", () => Object.assign(plan, { name: name.value }));
    const onclick = () => {
      this.#seats.splice(seat, 1);
      this.#draw();
    };
    const disabled = this.#seats.length <= this.#game.min_seats;
    const remove = { ...labelled("remove"), type: "button", class: "round", disabled, onclick };
    return h(
      "div",
      { class: "seat-plan" },
      seatShape(seat),
      kind,
      name,
      h("button", remove, icon("M6 12h12")),
    );
  }
}

/**
 * @param {string} kind
 * @returns {boolean}
 */
export function isNamed(kind) {
  return kind === "team" || kind === "local";
}

/**
 * @param {string} kind
 * @param {number} seat
 * @returns {string}
 */
export function usualName(kind, seat) {
  return kind === "team" ? say(`plan.team.${seat}`) : say("plan.player", { number: seat + 1 });
}
