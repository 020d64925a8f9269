// The show: board, wheel, commentary and the player's desk, played out notice by notice.

/** @import { Notice, WheelView } from "../../generated/api" */
/** @import { Act, Frame } from "../../types.js" */
/** @import { Effects, Puzzle } from "./tiles.js" */
import { h, render } from "../../dom.js";
import { pause } from "../../motion.js";
import { isTableTalk } from "../../parts/narration.js";
import { seatNames } from "../../parts/seats.js";
import { play } from "../../sound.js";
import { say } from "../../words/say.js";
import { caption } from "./caption.js";
import { describe, forAlphabet } from "./commentary.js";
import { WheelDesk } from "./desk.js";
import { WheelDisc } from "./disc.js";
import { BUZZ, CLAIM, CURTAIN, DING, FANFARE, SLIDE } from "./sounds.js";
import { puzzleTiles, reveal, turnedBetween } from "./tiles.js";

/** The server allows no time to watch these. */
const INSTANT = ["tile_turned", "buzzed", "picked", "score_set"];

export class WheelStage extends HTMLElement {
  /** @type {WheelView | null} What the words around the board are about. */
  #view = null;
  /** @type {Puzzle | null} The board, which runs ahead of them while tiles turn. */
  #puzzle = null;
  /** @type {Effects} */
  #effects = new Map();
  #commentary = "";
  #disc = new WheelDisc();
  /** Counts frames, so that one which is overtaken in a replay leaves the board alone. */
  #shown = 0;
  #desk;

  /** @param {Act} [act] */
  constructor(act) {
    super();
    this.#desk = new WheelDesk(act ?? (async () => false));
  }

  /** @param {Frame<WheelView>} frame */
  async show({ view, notices = [], lastHeard, actions = [], seats = [], match, isPassing }) {
    const mine = ++this.#shown;
    const names = match ? seatNames(match) : [];
    if (this.#view && notices.some((notice) => interrupts(notice, view))) {
      this.#desk.offer(view, []);
      this.#commentary = "";
      this.#draw();
    }
    for (const notice of notices) {
      await this.#perform(notice, view, mine);
      if (mine !== this.#shown) return;
    }

    const isTurning = this.#puzzle && notices.some(({ type }) => type === "tile_turned");
    const turned = isTurning && this.#puzzle ? turnedBetween(this.#puzzle, view) : [];
    const told = match ? (lastHeard ?? notices).map((notice) => describe(notice, names)) : [];
    this.#commentary = told.filter(Boolean).join(" ") || this.#commentary;
    this.#effects = new Map(turned.map((at) => [at.join(" "), "turning"]));
    this.#view = this.#puzzle = view;
    this.#draw();
    this.#disc.rest(view.wedges, view.wedge_index);
    const buzzers = seats.map((seat) => ({ seat, name: names[seat] }));
    this.#desk.offer(view, actions, buzzers);
    if (isPassing && notices.some(({ type }) => !INSTANT.includes(type))) await pause(700);
  }

  /**
   * @param {Notice} notice
   * @param {WheelView} view The view after the whole step.
   * @param {number} frame
   * @returns {Promise<void>}
   */
  async #perform(notice, view, frame) {
    /** @param {"slowly" | "quickly"} pace */
    const turnTiles = (pace) =>
      reveal(this.#puzzle ?? view, view, pace, (puzzle, effects) => {
        if (frame !== this.#shown) return;
        [this.#puzzle, this.#effects] = [puzzle, effects];
        this.#draw();
      });
    switch (notice.type) {
      case "spun":
        await this.#disc.spin(notice.index);
        if (typeof notice.wedge === "string") play(notice.wedge === "bankrupt" ? SLIDE : BUZZ);
        return;
      case "final_spin":
        return this.#disc.spin(notice.index);
      case "tile_turned":
        return play(DING);
      case "buzzed":
        return play(CLAIM);
      case "picks_shown":
      case "called":
      case "bought":
        return notice.count ? turnTiles("slowly") : play(BUZZ);
      case "solved":
        play(FANFARE);
        return turnTiles("quickly");
      case "given_up":
        return turnTiles("quickly");
      case "wrong_solve":
      case "timed_out":
        return play(BUZZ);
      case "round_began":
      case "toss_up_began":
      case "bonus_began":
        return play(CURTAIN);
    }
  }

  #draw() {
    const [view, puzzle] = [this.#view, this.#puzzle];
    if (!view || !puzzle) return;
    const facts = factsOf(view).map((fact) => fact && h("span", {}, `${fact} `));
    const news = h(
      "div",
      {},
      h("p", { class: "commentary" }, this.#commentary),
      h("p", { class: "hint facts", translate: "no" }, facts),
    );
    const words = caption(view, say(`wheel.segment.${view.segment}`, view));
    this.dataset.segment = view.segment;
    this.dataset.phase = view.phase;
    render(
      this,
      h("div", { class: "puzzle-side" }, puzzleTiles(puzzle, this.#effects), words),
      h(
        "div",
        { class: "play-side" },
        // Only a round is played with the wheel.
        view.segment === "round" && this.#disc,
        h("div", { class: "beside" }, h("fit-box", { class: "news-box" }, news), this.#desk),
      ),
    );
  }
}

/**
 * @param {Notice} notice
 * @param {WheelView} view
 * @returns {boolean} Whether the buttons go away. A buzzer often must not.
 */
function interrupts(notice, { phase }) {
  if (notice.type === "wrong_solve") return phase !== "bonus_solving";
  return !isTableTalk(notice) && !["tile_turned", "score_set"].includes(notice.type);
}

/**
 * @param {WheelView} view
 * @returns {(string | false)[]}
 */
function factsOf(view) {
  /** @type {(code: string, letters?: string[] | null) => string | false} */
  const list = (code, letters) => !!letters?.length && say(code, { letters: letters.join(" ") });
  if (view.phase === "bonus_choosing" || view.phase === "bonus_solving") {
    const given = view.used?.filter((letter) => !view.picks.includes(letter));
    return [list("wheel.given", given), list("wheel.picks", view.picks)];
  }
  if (!view.round_in_play) return [];
  const points = view.final_value;
  return [
    points !== null && say(forAlphabet(view, "wheel.final_value"), { points }),
    view.vowels !== "" && !view.vowels_left && say("wheel.no_vowels_left"),
    !view.consonants_left && say(forAlphabet(view, "wheel.no_consonants_left")),
    list("wheel.used", view.used),
  ];
}

customElements.define("wheel-stage", WheelStage);
