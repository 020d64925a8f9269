// A player's buttons: only what can be done now.

/** @import { Attributes, Child, Markup } from "../../dom.js" */
/** @import { Action, WheelView } from "../../generated/api" */
/** @import { Act } from "../../types.js" */
import { h, render } from "../../dom.js";
import { confirmed } from "../../parts/dialog.js";
import { seatShape } from "../../parts/seats.js";
import { raiseShield } from "../../press.js";
import { say } from "../../words/say.js";
import { AnswerBox } from "./answer-box.js";
import { forAlphabet } from "./commentary.js";
import { isForGame, isLetter, letterKeys } from "./keys.js";
import { outlineOf } from "./tiles.js";

/** @typedef {{seat: number, name: string}} Buzzer */
/** @typedef {"choices" | "buy" | "solve"} Mode */

/** Keys that come sooner than this after one for an answer are the rest of that answer. */
const TYPING_PAUSE_MS = 1500;

export class WheelDesk extends HTMLElement {
  /** @type {Action[]} */
  #actions = [];
  /** @type {Buzzer[]} */
  #buzzers = [];
  /** @type {Buzzer[]} All that this puzzle has had. One that is locked out keeps its place. */
  #row = [];
  /** @type {WheelView | null} */
  #view = null;
  /** @type {Mode} */
  #mode = "choices";
  /** Whether the keyboard was here when the buttons last went away. */
  #hadFocus = false;
  #typedAt = -Infinity;
  #answer = new AnswerBox();
  #act;

  /** @param {Act} act */
  constructor(act) {
    super();
    this.#act = act;
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#typed);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#typed);
  }

  /**
   * @param {WheelView} view
   * @param {Action[]} actions
   * @param {Buzzer[]} [buzzers] The seats to choose from, for someone who plays for several.
   */
  offer(view, actions, buzzers = []) {
    const isNew = JSON.stringify(actions) !== JSON.stringify(this.#actions);
    const { input } = this.#answer;
    const isPuzzleOver = !isSamePuzzle(view, this.#view);
    [this.#view, this.#actions, this.#buzzers] = [view, actions, buzzers];
    if (isPuzzleOver) [input.value, this.#row] = ["", []];
    if (buzzers.some(({ seat }) => !this.#row.some((it) => it.seat === seat))) this.#row = buzzers;
    // Nothing that someone else does takes away a box that is in use.
    const isInUse = this.#mode === "solve" || (input.isConnected && input.value !== "");
    if (isInUse && !isPuzzleOver && !this.#has("buzz")) this.#mode = "solve";
    else if (isNew || isPuzzleOver) this.#mode = "choices";
    this.#draw(isNew && this.#mode === "choices");
  }

  /** @param {Mode} mode */
  #enter(mode) {
    this.#mode = mode;
    this.#draw(true);
  }

  /** @param {boolean} mayTakeFocus */
  #draw(mayTakeFocus) {
    if (!this.#view) return;
    if (this.hasChildNodes()) this.#hadFocus = this.contains(document.activeElement);
    render(this, ...this.#controls(this.#view));
    const first = this.querySelector("input, button:enabled");
    if (!mayTakeFocus || !(first instanceof HTMLElement)) return;
    const isLost = this.#hadFocus && document.activeElement === document.body;
    const isWanted = this.#mode !== "choices" || first.matches("input, .buzzer") || isLost;
    // A space in the rest of an answer would press a button.
    const isSafe = first === this.#answer.input || !this.#isTyping();
    if (isWanted && isSafe) first.focus({ preventScroll: this.#mode !== "solve" });
  }

  /**
   * @param {WheelView} view
   * @returns {Child[]}
   */
  #controls(view) {
    const { phase, next } = view;
    const price = view.vowel_cost ?? view.vowel_price;
    const back = button("wheel.do.back", () => this.#enter("choices"));
    const isAnswerDue = this.#has("solve") && (phase === "buzzed" || phase === "bonus_solving");
    if (isAnswerDue || this.#mode === "solve") {
      const send = this.#has("solve") ? this.#solve : null;
      return [this.#answer.form(view, send, !isAnswerDue && back)];
    }
    if (this.#mode === "buy") return [this.#keys(view, "buy"), back];
    if (this.#has("buzz")) return [this.#buzzButtons()];

    /** @type {(type: "spin" | "continue" | "pass" | "give_up" | "play_on", code: string, className?: string) => Child} */
    const plain = (type, code, className) =>
      this.#has(type) && button(code, () => this.#act({ action: { type } }), className);
    const solve = this.#has("solve") && button("wheel.do.solve", () => this.#enter("solve"));
    if (this.#has("call")) return [this.#keys(view, "call", solve)];
    if (this.#has("buy") && phase === "bonus_choosing") return [this.#keys(view, "buy")];
    if (this.#has("play_on")) {
      return [
        plain("play_on", "wheel.do.play_on", "primary large"),
        plain("give_up", "wheel.do.agree"),
      ];
    }
    // They keep their places from turn to turn, so that a steady tap never lands on another.
    const buy = { type: "button", disabled: !this.#has("buy"), onclick: () => this.#enter("buy") };
    const others = [
      (this.#has("buy") || (this.#has("spin") && view.vowels !== "")) &&
        h("button", buy, say(price ? "wheel.do.buy" : "wheel.do.free", { price })),
      solve,
      plain("pass", "wheel.do.pass"),
      this.#has("give_up") && button("wheel.do.give_up", this.#giveUp, "quiet"),
    ];
    return [
      plain("spin", "wheel.do.spin", "primary large"),
      plain("continue", `wheel.do.continue.${next}`, "primary large"),
      others.some(Boolean) && h("div", { class: "turn-choices" }, others),
    ];
  }

  #giveUp = async () => {
    const asked = this.#view;
    const question = say("wheel.do.give_up.ask");
    const isSure = await confirmed(question, say("wheel.do.give_up"), say("match.keep.playing"));
    if (isSure && this.#view && isSamePuzzle(this.#view, asked)) {
      await this.#act({ action: { type: "give_up" } });
    }
  };

  /** @returns {Markup} */
  #buzzButtons() {
    if (this.#buzzers.length === 0) {
      return h("button", { class: "buzzer", ...this.#buzzing() }, say("wheel.do.buzz"));
    }
    const buttons = this.#row.map(({ seat, name: former }) => {
      const open = this.#buzzers.find((it) => it.seat === seat);
      const name = open?.name ?? former;
      const label = { class: `seat-${seat}`, "aria-label": say("wheel.do.buzz_for", { name }) };
      const use = open ? this.#buzzing(seat) : { disabled: true };
      const attributes = { key: seat, ...label, "data-buzzes": seat + 1, ...use };
      return h("button", attributes, seatShape(seat), h("bdi", {}, name));
    });
    return h("div", { class: "buzzers" }, buttons);
  }

  /**
   * A buzz goes as the finger lands, not as it lifts. A click with no pointer is a key's.
   * @param {number} [seat]
   * @returns {Record<string, (event: MouseEvent) => unknown>}
   */
  #buzzing(seat) {
    const buzz = () => this.#act({ action: { type: "buzz" }, seat });
    return {
      onpointerdown: (event) => {
        if (event.button !== 0) return;
        raiseShield(event);
        void buzz();
      },
      // The press would otherwise end on whatever takes the button's place.
      ontouchend: (event) => event.preventDefault(),
      onclick: (event) => event.detail === 0 && buzz(),
    };
  }

  /**
   * @param {WheelView} view
   * @param {"call" | "buy"} type
   * @param {Child} [after] Shares the last row.
   * @returns {Markup}
   */
  #keys(view, type, after) {
    const { letters, vowels, phase } = view;
    const isAny = phase === "final_letter";
    const shown = [...letters].filter((it) => isAny || vowels.includes(it) === (type === "buy"));
    /** @type {(letter: string) => [string, Attributes]} */
    const key = (letter) => {
      const disabled = !this.#actions.some((it) => "letter" in it && it.letter === letter);
      return [letter, { disabled, onclick: () => this.#act({ action: { type, letter } }) }];
    };
    const kind = (isAny && "letters") || (type === "buy" ? "vowels" : "consonants");
    return letterKeys(view, say(forAlphabet(view, `wheel.${kind}`)), shown.map(key), after);
  }

  /** @param {string} text */
  #solve = async (text) => {
    this.#typedAt = -Infinity;
    const { input } = this.#answer;
    if (!(await this.#act({ action: { type: "solve", text } }))) return;
    // In the bonus round the next try may be on its way already.
    if (input.value !== text) return;
    if (this.#view?.phase === "bonus_solving") return input.select();
    input.value = "";
    this.#enter("choices");
  };

  /** A letter on a real keyboard is the same as its button. */
  #typed = (/** @type {KeyboardEvent} */ event) => {
    if (!isForGame(event)) return;
    if (event.key === "Escape" && this.#mode !== "choices") {
      this.#typedAt = -Infinity;
      return this.#enter("choices");
    }
    const isForAnswer = event.target === this.#answer.input || this.#isTyping();
    if (isForAnswer && event.key.length === 1) this.#typedAt = event.timeStamp;
    const isElsewhere = event.target instanceof HTMLInputElement || !this.querySelector(".keys");
    if (isForAnswer || isElsewhere || !isLetter(event)) return;
    const type = this.#mode === "buy" || !this.#has("call") ? "buy" : "call";
    void this.#act({ action: { type, letter: event.key } });
  };

  /** @returns {boolean} */
  #isTyping() {
    return performance.now() - this.#typedAt < TYPING_PAUSE_MS;
  }

  /**
   * @param {Action["type"]} type
   * @returns {boolean}
   */
  #has(type) {
    return this.#actions.some((action) => action.type === type);
  }
}

/**
 * @param {string} code
 * @param {() => unknown} onclick
 * @param {string} [className]
 * @returns {Markup}
 */
function button(code, onclick, className) {
  return h("button", { type: "button", class: className, onclick }, say(code));
}

/**
 * @param {WheelView} view
 * @param {WheelView | null} earlier
 * @returns {boolean} Whether one puzzle is in play in both.
 */
function isSamePuzzle(view, earlier) {
  const isInPlay = view.phase !== "round_over" && view.phase !== "over";
  return isInPlay && earlier !== null && outlineOf(view) === outlineOf(earlier);
}

customElements.define("wheel-desk", WheelDesk);
