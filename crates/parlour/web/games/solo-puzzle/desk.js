// What a player presses: the answer box and the letters, and then the way on.

/** @import { Attributes, Child, Item, Markup } from "../../dom.js" */
/** @import { Action, Notice, SoloAction, SoloView } from "../../generated/api" */
/** @import { Act } from "../../types.js" */
import { h, render } from "../../dom.js";
import { confirmed } from "../../parts/dialog.js";
import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { AnswerBox } from "../wheel/answer-box.js";
import { isForGame, isLetter, letterKeys } from "../wheel/keys.js";
import { outlineOf } from "../wheel/tiles.js";
import { describe } from "./commentary.js";
import { tally, verdict } from "./marks.js";

export class SoloDesk extends HTMLElement {
  /** @type {SoloView | null} */
  #view = null;
  /** @type {Action[]} */
  #actions = [];
  #remark = "";
  #isMiss = false;
  /** While an answer is typed the letters are covered: they look like its keyboard, but cost points. */
  #isAnswering = false;
  #isAskingToPass = false;
  /** @type {Map<string, Promise<unknown>>} The moves on their way, oldest first. */
  #pending = new Map();
  #answer = new AnswerBox();
  #act;

  /** @param {Act} act */
  constructor(act) {
    super();
    this.#act = act;
    for (const type of ["focus", "click", "input"]) {
      this.#answer.input.addEventListener(type, () => this.#setAnswering(true));
    }
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#typed);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#typed);
  }

  /**
   * @param {SoloView} view
   * @param {Action[]} actions
   * @param {Notice[]} notices What led here.
   */
  offer(view, actions, notices) {
    const isNew = stepOf(view) !== stepOf(this.#view);
    const couldPlay = this.#canPlay();
    this.#isMiss = !isNew && view.misses > (this.#view?.misses ?? 0);
    [this.#view, this.#actions] = [view, actions];
    if (isNew) {
      [this.#answer.input.value, this.#remark, this.#isAnswering] = ["", "", false];
      if (this.#isAskingToPass) document.querySelector("dialog")?.close();
    }
    this.#remark =
      notices
        .map((notice) => remarkOn(notice, view))
        .filter(Boolean)
        .pop() ?? this.#remark;
    this.#draw();
    if (couldPlay && !this.#canPlay()) this.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @returns {Item} It is shown apart from the keys, where no thumb lands on it. */
  passButton() {
    return this.#canPlay() && h("button", { onclick: this.#pass }, say("wheel.do.pass"));
  }

  #draw() {
    const view = this.#view;
    if (view) render(this, view.phase === "solving" ? this.#controls(view) : this.#outcome(view));
  }

  /**
   * @param {SoloView} view
   * @returns {Child}
   */
  #controls(view) {
    const canPlay = this.#canPlay();
    const hasAccents = canPlay && view.accents.length > 0;
    const isFull = !view.pattern.includes("_");
    const remark = this.#remark || say("solo.costs", view.costs);
    const look = { key: view.misses, class: this.#isMiss ? "commentary miss" : "commentary" };
    const news = h("p", look, remark, isFull && ` ${say("solo.full")}`);
    this.#answer.input.placeholder = say(hasAccents ? "solo.answer.strict" : "wheel.answer");
    return [
      h("fit-box", { class: "solo-news" }, news),
      canPlay && this.#answer.form(view, this.#solve, false, say("wheel.do.solve")),
      h(
        "div",
        { class: "solo-pads", style: { "--half": Math.ceil([...view.letters].length / 2) } },
        this.#letters(view),
        canPlay && this.#isAnswering && this.#cover(view),
      ),
      canPlay && h("p", { class: "hint solo-keyboard" }, say("solo.keyboard")),
    ];
  }

  /**
   * @param {SoloView} view
   * @returns {Markup}
   */
  #letters(view) {
    /** @type {(letter: string) => [string, Attributes]} */
    const key = (letter) => {
      const state =
        view.used.includes(letter) && (view.absent.includes(letter) ? "absent" : "found");
      const attributes = {
        "data-state": state,
        "aria-label": state && say(`solo.key.${state}`, { letter }),
        // Unlike `disabled`, this keeps the keyboard's place among the keys.
        "aria-disabled": state && "true",
        disabled: !this.#canPlay(),
        onclick: () => state || this.#send({ type: "call", letter }),
      };
      return [letter, attributes];
    };
    return letterKeys(view, say("wheel.letters"), [...view.letters].map(key));
  }

  /**
   * @param {SoloView} view
   * @returns {Markup} The accents, if they count, and the way back to the letters.
   */
  #cover(view) {
    /** @type {(letter: string) => [string, Attributes]} */
    const key = (letter) => {
      const attributes = {
        "data-repeats": true,
        // The box keeps the focus, and so a phone keeps its own keyboard up.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: () => this.#answer.insert(letter),
      };
      return [letter, attributes];
    };
    /** @param {MouseEvent} event With no `detail`, it came from a keyboard, which needs a place. */
    const onclick = ({ detail }) => {
      this.#setAnswering(false);
      if (detail === 0) /** @type {HTMLElement} */ (this.querySelector(".letter")).focus();
    };
    const back = h("button", { onclick }, say("solo.do.letters"));
    if (view.accents.length === 0) return h("div", { class: "keys" }, back);
    return letterKeys(view, say("solo.accents"), view.accents.map(key), back);
  }

  /**
   * @param {SoloView} view
   * @returns {Child}
   */
  #outcome(view) {
    const onclick = () => this.#send({ type: "continue" });
    const canGoOn = this.#actions.some(({ type }) => type === "continue");
    const texts = listed(view.wrong_solves.map((text) => say("quoted", { text })));
    const tried = h("p", { class: "hint" }, say("solo.tried", { texts }));
    return h(
      "div",
      { key: "outcome", class: "solo-outcome" },
      verdict(view),
      texts && h("fit-box", { class: "solo-news" }, tried),
      view.phase === "over" && !canGoOn && tally(view),
      canGoOn &&
        h("button", { class: "primary large", onclick }, say(`solo.do.continue.${view.phase}`)),
    );
  }

  /** @returns {boolean} */
  #canPlay() {
    return this.#view?.phase === "solving" && this.#actions.length > 0;
  }

  /** @param {boolean} isAnswering */
  #setAnswering(isAnswering) {
    this.#isAnswering = isAnswering;
    if (!isAnswering) this.#answer.input.blur();
    this.#draw();
  }

  /**
   * Quick presses wait their turn, but none is sent twice, or reaches a puzzle it was not meant for.
   * @param {SoloAction} action
   * @param {string} [step] The one that it is meant for.
   */
  #send(action, step = stepOf(this.#view)) {
    const name = JSON.stringify([step, action]);
    if (this.#pending.has(name)) return;
    const sent = Promise.all(this.#pending.values())
      .then(() => step === stepOf(this.#view) && this.#act({ action }))
      .finally(() => this.#pending.delete(name));
    this.#pending.set(name, sent);
  }

  /** @param {string} typed It stays in the box if it is wrong, as it may need only one letter mended. */
  #solve = (typed) => {
    const text = typed.trim();
    // After a wrong answer a letter is the likely next move, unless an accent was the fault.
    this.#isAnswering = Boolean(this.#view?.accents.length);
    if (this.#view?.wrong_solves.includes(text)) this.#remark = say("solo.answer.tried");
    else this.#send({ type: "solve", text });
    this.#draw();
  };

  #pass = async () => {
    const step = stepOf(this.#view);
    const [question, yes] = [say("solo.do.pass.ask"), say("wheel.do.pass")];
    this.#isAskingToPass = true;
    const isSure = await confirmed(question, yes, say("match.keep.playing"));
    this.#isAskingToPass = false;
    if (isSure) this.#send({ type: "pass" }, step);
  };

  /** A letter on a real keyboard is the same as its key, and Enter leads to the answer box. */
  #typed = (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    if (!this.#canPlay() || !isForGame(event) || !(target instanceof Element)) return;
    if (key === "Escape") return this.#setAnswering(false);
    if (target.matches("input, select")) return;
    if (isLetter(event)) return this.#send({ type: "call", letter: key });
    if (key !== "Enter" || target.matches("a, summary, button:not([data-state])")) return;
    event.preventDefault();
    this.#answer.input.focus();
  };
}

/**
 * @param {SoloView | null} view
 * @returns {string} What stays the same for as long as one puzzle is in one phase.
 */
function stepOf(view) {
  return view ? `${view.phase} ${outlineOf(view)}` : "";
}

/**
 * @param {Notice} notice
 * @param {SoloView} view
 * @returns {string | null} A wrong answer is still in the box, so it is not repeated.
 */
function remarkOn(notice, { strict }) {
  const code = strict ? "solo.answer.wrong.strict" : "solo.answer.wrong";
  if (notice.type === "wrong_solve") return say(code, notice);
  return notice.type === "called" ? describe(notice) : null;
}

customElements.define("solo-desk", SoloDesk);
