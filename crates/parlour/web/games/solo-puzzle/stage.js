// The board, what it is worth and the desk. Nothing waits for the tiles to turn, as a clock may run.

/** @import { Notice, SoloView } from "../../generated/api" */
/** @import { Act, Frame } from "../../types.js" */
/** @import { Effects, Puzzle } from "../wheel/tiles.js" */
import { h, render } from "../../dom.js";
import { confetti } from "../../parts/celebration.js";
import { LOST, play } from "../../sound.js";
import { numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { caption } from "../wheel/caption.js";
import { BUZZ, CURTAIN, FANFARE } from "../wheel/sounds.js";
import { outlineOf, puzzleTiles, reveal } from "../wheel/tiles.js";
import { SoloDesk } from "./desk.js";
import { hearts } from "./marks.js";

export class SoloStage extends HTMLElement {
  /** @type {SoloView | null} */
  #view = null;
  /** @type {Puzzle | null} The board, which lags while tiles turn. */
  #puzzle = null;
  /** @type {Effects} */
  #effects = new Map();
  /** Counts reveals, so that one which is overtaken leaves the board alone. */
  #reveals = 0;
  #isCelebrating = false;
  #desk;

  /** @param {Act} [act] */
  constructor(act) {
    super();
    this.#desk = new SoloDesk(act ?? (async () => false));
  }

  /** @param {Frame<SoloView>} frame */
  async show({ view, notices = [], lastHeard, actions = [] }) {
    const last = this.#view;
    const isSame = last !== null && outlineOf(last) === outlineOf(view);
    const before = isSame && notices.length > 0 ? this.#puzzle : null;
    this.#view = view;
    this.#isCelebrating = notices.some(isSolve) || (this.#isCelebrating && isSame);
    for (const notice of notices) sound(notice);
    if (!isSame || last.pattern !== view.pattern) this.#turnTiles(before, view);
    this.#desk.offer(view, actions, lastHeard ?? notices);
    this.#draw();
  }

  /**
   * @param {Puzzle | null} before With none, the board jumps.
   * @param {SoloView} view
   */
  #turnTiles(before, view) {
    const mine = ++this.#reveals;
    [this.#puzzle, this.#effects] = [before ?? view, new Map()];
    if (!before) return;
    void reveal(
      before,
      view,
      view.phase === "solving" ? "slowly" : "quickly",
      (puzzle, effects) => {
        if (mine !== this.#reveals) return;
        [this.#puzzle, this.#effects] = [puzzle, effects];
        this.#draw();
      },
    );
  }

  #draw() {
    const [view, puzzle] = [this.#view, this.#puzzle];
    if (!view || !puzzle) return;
    // The key makes a new figure a new element, which the style sheet sets moving.
    const figure = h("b", { key: view.worth }, numeral(view.worth));
    const gauges = h(
      "div",
      { class: "solo-gauges" },
      h("p", { class: "solo-worth" }, say("solo.worth"), " ", figure),
      hearts(view),
      this.#desk.passButton(),
    );
    this.dataset.phase = view.phase;
    render(
      this,
      h(
        "div",
        { class: "puzzle-side" },
        view.phase === "solving" && gauges,
        puzzleTiles(puzzle, this.#effects),
        caption(view),
      ),
      this.#desk,
      this.#isCelebrating && confetti(),
    );
  }
}

/**
 * @param {Notice} notice
 * @returns {boolean}
 */
function isSolve(notice) {
  return notice.type === "round_ended" && notice.outcome === "solved";
}

/** @param {Notice} notice A letter that is found is heard as its tiles turn. */
function sound(notice) {
  if (notice.type === "round_began") play(CURTAIN);
  else if (notice.type === "round_ended") play(isSolve(notice) ? FANFARE : LOST);
  else if (notice.type === "wrong_solve" || (notice.type === "called" && !notice.count)) play(BUZZ);
}

customElements.define("solo-stage", SoloStage);
