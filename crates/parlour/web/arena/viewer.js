// Steps or plays through the chosen match.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Arena, Played } from "./record.js" */
import { create, h, icon, render } from "../dom.js";
import { PAUSE, PLAY, STEPPERS } from "../parts/steppers.js";
import { say } from "../words/say.js";
import { ArenaBoard } from "./board.js";
import { forfeitDetails } from "./forfeit.js";
import { positionsOf, resultOf, SYMBOLS } from "./record.js";
import { sides } from "./sides.js";
import { STYLES } from "./styles.js";

const BEAT_MS = 700;

export class Viewer {
  element = create("section", {
    class: "card arena-viewer",
    tabindex: -1,
    "aria-labelledby": "chosen",
  });
  #slider = create("input", {
    type: "range",
    "aria-label": say("arena.slider"),
    oninput: () => this.#stopAt(this.#slider.valueAsNumber),
  });
  #list = create("ol", { class: "arena-moves", "aria-label": say("replay.moves") });
  #numbering = create("input", { type: "checkbox", onchange: () => this.#go(this.#at) });
  #at = 0;
  /** Set while it plays itself. */
  #timer = 0;
  #match;
  #positions;
  #style;
  #board;

  /** @param {Arena} arena With at least one match. */
  constructor({ game, start, matches }) {
    this.#match = matches[0];
    this.#positions = [start];
    this.#style = STYLES[game];
    this.#board = new ArenaBoard(this.#style, start);
    document.addEventListener("keydown", (event) => {
      const stepper = STEPPERS.find(([, , key]) => key === event.key);
      const hasOwnKeys =
        event.target instanceof Element && event.target.matches("[type=range], select, pre");
      if (!stepper || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#stopAt(this.#at + stepper[3]);
    });
  }

  /** @param {Played} match It opens at its end, where a forfeit happened. */
  open(match) {
    this.#match = match;
    this.#positions = positionsOf(this.#positions[0], match);
    this.#slider.max = `${match.moves.length}`;
    this.#at = match.moves.length;
    this.#stopAt(this.#at);
  }

  /** The list may lie far below the board. */
  reveal() {
    this.element.focus({ preventScroll: true });
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  /** From where it stands, or from the start if that is the end. */
  #play() {
    const last = this.#match.moves.length;
    if (last === 0) return;
    this.#timer = setInterval(() => {
      if (this.#at + 1 === last) this.#stopAt(last);
      else this.#go(this.#at + 1);
    }, BEAT_MS);
    this.#go(this.#at === last ? 0 : this.#at);
  }

  /** @param {number} target */
  #stopAt(target) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#go(target);
  }

  /** @param {number} target */
  #go(target) {
    const next = Math.max(0, Math.min(this.#match.moves.length, target));
    const line = this.#match.steps.slice(0, next).map(({ last }) => this.#style.action(last));
    const numbered = this.#numbering.checked ? line : undefined;
    this.#board.show(this.#positions[next], next === this.#at + 1, numbered);
    this.#at = next;
    this.#draw();
    const [list, entry] = [this.#list, this.#list.children[Math.max(0, next - 1)]];
    if (entry instanceof HTMLElement) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
  }

  #draw() {
    const [match, caption] = [this.#match, this.#caption()];
    const { number, moves, opening } = match;
    this.#slider.value = `${this.#at}`;
    this.#slider.setAttribute("aria-valuetext", caption);
    render(
      this.#list,
      moves.map((_, turn) => this.#entry(turn)),
    );
    const rows = this.#positions[this.#at].board.join(" / ");
    render(
      this.element,
      h(
        "div",
        { class: "viewer-head" },
        h("h2", { id: "chosen" }, say("arena.match", { number: `${number}` })),
        h("p", { class: match.forfeit ? "refusal" : "report" }, resultOf(match)),
      ),
      h(
        "div",
        { class: "viewer-stage" },
        h("div", { role: "img", "aria-label": say("arena.board", { rows }) }, this.#board),
        h(
          "div",
          { class: "transport" },
          h("div", { class: "pair" }, this.#steppers()),
          this.#slider,
        ),
        h("p", { class: "caption", role: "status" }, caption),
      ),
      h(
        "div",
        { class: "stack viewer-notes" },
        h("p", {}, sides(match, this.#style)),
        forfeitDetails(match),
        h("label", { class: "check" }, this.#numbering, say("labels.numbers")),
        moves.length > 0 && [h("h3", {}, say("replay.moves")), this.#list],
        opening > 0 && h("p", { class: "hint" }, say("arena.opening", { count: opening })),
      ),
    );
  }

  /** @returns {string} */
  #caption() {
    const [{ moves, seats, opening }, turn] = [this.#match, this.#at - 1];
    if (turn < 0) return say(moves.length > 0 ? "replay.start" : "arena.no_moves");
    const move = say("arena.move", { cell: this.#nameOf(turn), written: moves[turn] });
    const facts = { number: turn + 1, all: moves.length, name: seats[turn % 2], move };
    return say(turn < opening ? "arena.given" : "arena.played", facts);
  }

  /**
   * @param {number} turn From 0.
   * @returns {string}
   */
  #nameOf(turn) {
    return this.#style.naming.name(this.#match.steps[turn].last);
  }

  /** @returns {Child} */
  #steppers() {
    const buttons = STEPPERS.map(([code, outline, , stride]) => {
      const onclick = () => this.#stopAt(this.#at + stride);
      return h("button", { "aria-label": say(code), onclick }, icon(outline));
    });
    const [code, outline] = this.#timer ? ["replay.pause", PAUSE] : ["replay.play", PLAY];
    const onclick = () => (this.#timer ? this.#stopAt(this.#at) : this.#play());
    // With a key, it keeps the focus when its name changes.
    const play = { key: "play", class: "primary", "aria-label": say(code), onclick };
    buttons.splice(STEPPERS.length / 2, 0, h("button", play, icon(outline)));
    return buttons;
  }

  /**
   * @param {number} turn From 0.
   * @returns {Markup}
   */
  #entry(turn) {
    const isGiven = turn < this.#match.opening;
    const attributes = {
      key: "move",
      class: `seat-${turn % 2}`,
      // Tab need not pass hundreds of them: the arrow keys move along.
      tabindex: turn === Math.max(0, this.#at - 1) ? 0 : -1,
      "aria-current": turn === this.#at - 1 && "true",
      "data-given": isGiven,
      onclick: () => this.#stopAt(turn + 1),
    };
    const symbol = SYMBOLS[turn % 2];
    const unseen = [this.#style.pieces?.name(symbol) ?? symbol, isGiven && say("arena.given.short")]
      .filter(Boolean)
      .join(", ");
    const face = [
      h("small", {}, `${turn + 1}.`),
      " ",
      h("span", { class: "cell-name" }, this.#nameOf(turn)),
    ];
    return h(
      "li",
      {},
      h("button", attributes, face, h("span", { class: "unseen" }, ` (${unseen})`)),
    );
  }
}
