// A player's buttons: only what can be done now.

/** @import { Action } from "../../types.js" */
/** @import { Child } from "../../dom.js" */
import { fill, h } from "../../dom.js";
import { seatShape } from "../../parts/seats.js";
import { say } from "../../words/index.js";

/** @typedef {{seat: number, name: string}} Buzzer */

export class WheelDesk extends HTMLElement {
  /** @type {Action[]} */
  #actions = [];
  /** @type {Buzzer[]} */
  #buzzers = [];
  /** @type {any} */
  #view = null;
  /** @type {"choices" | "buy" | "solve"} */
  #mode = "choices";
  /** Whether the keyboard was here when the buttons last went away. */
  #hadFocus = false;
  /** An answer that was not sent, kept for when a host's pause has taken its box away. */
  #draft = "";

  connectedCallback() {
    document.addEventListener("keydown", this.#typed);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#typed);
  }

  /**
   * @param {any} view
   * @param {Action[]} actions
   * @param {Buzzer[]} [buzzers] The seats to choose from, for someone who plays for several.
   */
  offer(view, actions, buzzers = []) {
    const isSame =
      JSON.stringify([actions, buzzers]) === JSON.stringify([this.#actions, this.#buzzers]);
    if (!isSamePuzzle(view, this.#view)) this.#draft = "";
    this.#view = view;
    // A half-typed answer survives a step that changes nothing for this player.
    if (isSame) return;
    this.#actions = actions;
    this.#buzzers = buzzers;
    this.#draw("choices");
  }

  /** @param {"choices" | "buy" | "solve"} mode */
  #draw(mode) {
    if (this.hasChildNodes()) this.#hadFocus = this.contains(document.activeElement);
    this.#mode = mode;
    const back = this.#button("wheel.do.back", () => this.#draw("choices"));
    if (mode === "buy") fill(this, this.#keys("buy", "wheel.vowels"), back);
    else if (mode === "solve") fill(this, this.#answerForm(back));
    else fill(this, ...this.#choices());
    const first = this.querySelector("input, button");
    const isUrgent = first?.matches("input, .buzzer");
    const isWanted =
      mode !== "choices" ||
      isUrgent ||
      (this.#hadFocus && document.activeElement === document.body);
    if (isWanted && first instanceof HTMLElement) first.focus({ preventScroll: mode !== "solve" });
  }

  /** @returns {Child[]} */
  #choices() {
    /** @type {(type: string, code: string, className?: string) => Child} */
    const plain = (type, code, className) =>
      this.#has(type) && this.#button(code, () => this.#send({ type }), className);
    const solve = this.#has("solve") && this.#button("wheel.do.solve", () => this.#draw("solve"));
    const { phase, next } = this.#view;
    if (this.#has("buzz")) return this.#buzzButtons();
    if (solve && (phase === "buzzed" || phase === "bonus_solving")) return [this.#answerForm()];
    if (this.#has("call")) {
      const label = phase === "final_letter" ? "wheel.letters" : "wheel.consonants";
      return [this.#keys("call", label), solve];
    }
    if (this.#has("buy") && phase === "bonus_choosing") return [this.#keys("buy", "wheel.vowels")];
    if (this.#has("play_on")) {
      return [
        plain("play_on", "wheel.do.play_on", "primary large"),
        plain("give_up", "wheel.do.agree"),
      ];
    }
    const isFree = this.#view.round_scores[this.#view.turn] < this.#view.vowel_price;
    const buy = isFree ? "wheel.do.free" : "wheel.do.buy";
    return [
      plain("spin", "wheel.do.spin", "primary large"),
      plain("continue", `wheel.do.continue.${next}`, "primary large"),
      this.#has("buy") && this.#button(buy, () => this.#draw("buy")),
      solve,
      plain("pass", "wheel.do.pass"),
      plain("give_up", "wheel.do.give_up", "quiet"),
    ];
  }

  /** @returns {HTMLElement[]} */
  #buzzButtons() {
    if (this.#buzzers.length === 0) {
      return [h("button", { class: "buzzer", ...this.#buzzing() }, say("wheel.do.buzz"))];
    }
    return this.#buzzers.map(({ seat, name }) => {
      const label = { class: `seat-${seat}`, "aria-label": say("wheel.do.buzz_for", { name }) };
      const attributes = { ...label, "data-buzzes": seat + 1, ...this.#buzzing(seat) };
      return h("button", attributes, seatShape(seat), h("bdi", {}, name));
    });
  }

  /**
   * A buzz goes as the finger lands, not as it lifts. A click with no pointer is a key's.
   * @param {number} [seat]
   * @returns {Record<string, (event: MouseEvent) => unknown>}
   */
  #buzzing(seat) {
    const buzz = () => this.#send({ type: "buzz", seat });
    return {
      onpointerdown: (event) => event.button === 0 && buzz(),
      // The press would otherwise end on whatever takes the button's place.
      ontouchend: (event) => event.preventDefault(),
      onclick: (event) => event.detail === 0 && buzz(),
    };
  }

  /**
   * @param {"call" | "buy"} type
   * @param {string} label
   * @returns {HTMLElement}
   */
  #keys(type, label) {
    const { letters, vowels, direction, language } = this.#view;
    const shown = [...letters].filter(
      (letter) =>
        this.#view.phase === "final_letter" || vowels.includes(letter) === (type === "buy"),
    );
    const keys = shown.map((letter) => {
      const disabled = !this.#actions.some((action) => action.letter === letter);
      return h("button", { disabled, onclick: () => this.#send({ type, letter }) }, letter);
    });
    const attributes = {
      class: "keys",
      role: "group",
      "aria-label": say(label),
      dir: direction,
      lang: language,
    };
    return h("div", attributes, ...keys);
  }

  /**
   * @param {HTMLElement} [back]
   * @returns {HTMLElement}
   */
  #answerForm(back) {
    /** @type {HTMLInputElement} */
    const input = h("input", {
      "aria-label": say("wheel.answer"),
      placeholder: say("wheel.answer"),
      lang: this.#view.language,
      dir: "auto",
      value: this.#draft,
      oninput: () => {
        this.#draft = input.value;
      },
      maxlength: 500,
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#draft = "";
      this.#send({ type: "solve", text: input.value });
      // Ready for the next try.
      if (this.#view.phase === "bonus_solving") input.select();
    };
    const submit = h("button", { class: "primary" }, say("wheel.submit"));
    return h("form", { class: "stack", onsubmit }, input, h("div", { class: "row" }, submit, back));
  }

  /** A letter on a real keyboard is the same as its button. */
  #typed = (/** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.repeat || document.querySelector("dialog")) return;
    if (event.key === "Escape" && this.#mode !== "choices") return this.#draw("choices");
    const isElsewhere = event.target instanceof HTMLInputElement || !this.querySelector(".keys");
    if (isElsewhere || !/^\p{L}$/u.test(event.key)) return;
    this.#send({ type: this.#mode === "buy" ? "buy" : "call", letter: event.key });
  };

  /**
   * @param {string} code
   * @param {() => void} onclick
   * @param {string} [className]
   * @returns {HTMLElement}
   */
  #button(code, onclick, className) {
    const label = say(code, { price: this.#view.vowel_price });
    return h("button", { type: "button", class: className, onclick }, label);
  }

  /**
   * @param {string} type
   * @returns {boolean}
   */
  #has(type) {
    return this.#actions.some((action) => action.type === type);
  }

  /** @param {Action} action */
  #send(action) {
    this.dispatchEvent(new CustomEvent("act", { detail: action, bubbles: true }));
  }
}

/**
 * @param {any} view
 * @param {any} earlier
 * @returns {boolean}
 */
function isSamePuzzle(view, earlier) {
  return ["segment", "round", "category"].every((key) => view[key] === earlier?.[key]);
}

customElements.define("wheel-desk", WheelDesk);
