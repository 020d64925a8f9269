// Who will play: a quick choice for all seats, and a row for each.

/** @import { Markup } from "../../dom.js" */
/** @import { Game, NewSeat } from "../../generated/api" */
import { create, h, icon, render } from "../../dom.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";
import { seatShape } from "../seats.js";

/** @typedef {(typeof KINDS)[number]} Kind */
/** @typedef {{key: number, kind: Kind, name: string}} Plan */

const STYLES = /** @type {const} */ (["team", "open", "local"]);
export const KINDS = /** @type {const} */ ([...STYLES, "computer"]);
const USUAL_SEATS = 3;

export class SeatPlan {
  element = create("fieldset", { class: "stack" });
  /** @type {Kind} */
  #style = "team";
  #made = 0;
  #seats = Array.from({ length: USUAL_SEATS }, () => this.#newSeat());
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#draw();
  }

  /** @returns {NewSeat[]} */
  seats() {
    return this.#seats.map(({ kind, name }, seat) =>
      isNamed(kind) ? { kind, name: name.trim() || usualName(kind, seat) } : { kind },
    );
  }

  /**
   * @param {string} [name]
   * @returns {Plan}
   */
  #newSeat(name = "") {
    return { key: this.#made++, kind: this.#style, name };
  }

  #draw() {
    const onclick = () => {
      this.#seats.push(this.#newSeat());
      this.#draw();
    };
    const disabled = this.#seats.length >= this.#game.max_seats;
    render(
      this.element,
      h("legend", {}, say("plan.who")),
      h(
        "div",
        { class: "segments" },
        STYLES.map((style) => this.#styleChoice(style)),
      ),
      this.#seats.map((plan, seat) => this.#row(plan, seat)),
      h("button", { type: "button", disabled, onclick }, say("plan.add")),
    );
  }

  /**
   * @param {Kind} style
   * @returns {Markup}
   */
  #styleChoice(style) {
    const onchange = () => {
      this.#style = style;
      this.#seats = this.#seats.map(({ name }) => this.#newSeat(name));
      this.#draw();
    };
    const hint = say(`plan.style.${style}.hint`, { people: server.limits.party_people });
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "style", checked: style === this.#style, onchange }),
      h("span", { class: "face" }, h("b", {}, say(`plan.style.${style}`)), h("small", {}, hint)),
    );
  }

  /**
   * @param {Plan} plan
   * @param {number} seat
   * @returns {Markup}
   */
  #row(plan, seat) {
    /** @type {(part: "kind" | "name") => import("../../dom.js").Attributes} */
    const editing = (part) => ({
      "aria-label": say(`plan.${part}`, { number: seat + 1 }),
      oninput: (/** @type {Event} */ { target }) => {
        Object.assign(plan, { [part]: /** @type {HTMLInputElement} */ (target).value });
        this.#draw();
      },
    });
    const kinds = KINDS.map((value) =>
      h("option", { value, selected: value === plan.kind }, say(`plan.kind.${value}`)),
    );
    const name = { value: plan.name, placeholder: usualName(plan.kind, seat), dir: "auto" };
    const remove = {
      type: "button",
      class: "round",
      "aria-label": say("plan.remove", { number: seat + 1 }),
      disabled: this.#seats.length <= this.#game.min_seats,
      onclick: () => {
        this.#seats.splice(seat, 1);
        this.#draw();
      },
    };
    return h(
      "div",
      { key: plan.key, class: "seat-plan" },
      seatShape(seat),
      h("select", editing("kind"), kinds),
      isNamed(plan.kind) && h("input", { ...name, ...editing("name") }),
      h("button", remove, icon("M6 12h12")),
    );
  }
}

/**
 * @param {string} kind
 * @returns {kind is "team" | "local"}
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
