// The show: board, wheel, commentary and the player's desk, played out notice by notice.

/** @import { Frame, Notice } from "../../types.js" */
import { fill, h } from "../../dom.js";
import { pause } from "../../motion.js";
import { isTableTalk } from "../../parts/narration.js";
import { seatNames } from "../../parts/seats.js";
import { play } from "../../sound.js";
import { say } from "../../words/index.js";
import { describe } from "./commentary.js";
import { WheelDesk } from "./desk.js";
import { WheelDisc } from "./disc.js";
import { BUZZ, CLAIM, CURTAIN, DING, FANFARE, SLIDE } from "./sounds.js";
import { PuzzleTiles } from "./tiles.js";

/** The server allows no time to watch these. */
const INSTANT = ["tile_turned", "buzzed", "picked", "score_set"];

export class WheelStage extends HTMLElement {
  #tiles = new PuzzleTiles();
  #disc = new WheelDisc();
  #desk = new WheelDesk();
  #caption = h("div", { class: "caption" });
  #commentary = h("p", { class: "commentary" });
  #facts = h("p", { class: "hint facts" });
  /** Counts frames, so that one which is overtaken in a replay leaves the board alone. */
  #shown = 0;

  connectedCallback() {
    const side = h("div", { class: "beside" }, this.#commentary, this.#desk, this.#facts);
    fill(this, this.#tiles, this.#caption, this.#disc, side);
  }

  /** @param {Frame} frame */
  async show({ view, notices, actions = [], seats = [], match, isPassing }) {
    const mine = ++this.#shown;
    const names = match ? seatNames(match) : [];
    const told = (match && notices?.map((notice) => describe(notice, names))) || [];
    if (notices?.some((notice) => interrupts(notice, view))) {
      this.#desk.offer(view, []);
      this.#commentary.textContent = "";
    }
    for (const notice of notices ?? []) {
      await this.#perform(notice, view);
      if (mine !== this.#shown) return;
    }

    this.#tiles.set(
      view,
      notices?.some(({ type }) => type === "tile_turned"),
    );
    this.#disc.rest(view.wedges, view.wedge_index);
    this.#describe(view);
    if (told.some(Boolean)) this.#commentary.textContent = told.filter(Boolean).join(" ");
    this.#desk.offer(
      view,
      actions,
      seats.map((seat) => ({ seat, name: names[seat] })),
    );
    this.dataset.segment = view.segment;
    this.dataset.phase = view.phase;
    if (isPassing && notices?.some(({ type }) => !INSTANT.includes(type))) await pause(700);
  }

  /**
   * @param {Notice} notice
   * @param {any} view The view after the whole step.
   * @returns {Promise<void>}
   */
  async #perform(notice, view) {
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
        return notice.count ? this.#tiles.reveal(view, "slowly") : play(BUZZ);
      case "solved":
        play(FANFARE);
        return this.#tiles.reveal(view, "quickly");
      case "given_up":
        return this.#tiles.reveal(view, "quickly");
      case "wrong_solve":
      case "timed_out":
        return play(BUZZ);
      case "round_began":
      case "toss_up_began":
      case "bonus_began":
        return play(CURTAIN);
    }
  }

  /** @param {any} view */
  #describe(view) {
    const theirs = { lang: view.language, dir: "auto" };
    fill(
      this.#caption,
      h("span", { class: "hint" }, say(`wheel.segment.${view.segment}`, view)),
      view.category && h("b", theirs, view.category),
      view.clue && h("span", { class: "clue", ...theirs }, view.clue),
    );
    const isInPlay = !["waiting", "round_over", "over"].includes(view.phase);
    const facts = isInPlay ? factsOf(view) : [];
    fill(this.#facts, ...facts.map((fact) => fact && h("span", {}, `${fact} `)));
  }
}

/**
 * @param {Notice} notice
 * @param {any} view
 * @returns {boolean} Whether the buttons go away. A buzzer or a half-typed answer often must not.
 */
function interrupts(notice, { phase }) {
  if (notice.type === "wrong_solve") return phase !== "bonus_solving";
  return !isTableTalk(notice) && !["tile_turned", "score_set"].includes(notice.type);
}

/**
 * @param {any} view
 * @returns {(string | false)[]}
 */
function factsOf(view) {
  /** @type {(code: string, letters: string[] | null) => string | false} */
  const list = (code, letters) => !!letters?.length && say(code, { letters: letters.join(" ") });
  if (view.segment === "bonus") {
    const given = view.used.filter((/** @type {string} */ one) => !view.picks.includes(one));
    return [list("wheel.given", given), list("wheel.picks", view.picks)];
  }
  if (view.segment !== "round") return [];
  return [
    view.final_value !== null && say("wheel.final_value", { points: view.final_value }),
    view.vowels && !view.vowels_left && say("wheel.no_vowels_left"),
    !view.consonants_left && say("wheel.no_consonants_left"),
    list("wheel.used", view.used),
  ];
}

customElements.define("wheel-stage", WheelStage);
