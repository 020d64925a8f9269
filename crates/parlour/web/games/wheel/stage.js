// The show: board, wheel, commentary and the player's desk, played out notice by notice.

/** @import { Frame, Notice } from "../../types.js" */
import { fill, h } from "../../dom.js";
import { pause } from "../../motion.js";
import { seatNames } from "../../parts/seats.js";
import { play } from "../../sound.js";
import { say } from "../../words/index.js";
import { describe } from "./commentary.js";
import { WheelDesk } from "./desk.js";
import { WheelDisc } from "./disc.js";
import { BUZZ, CURTAIN, FANFARE, SLIDE } from "./sounds.js";
import { PuzzleTiles } from "./tiles.js";

export class WheelStage extends HTMLElement {
  #tiles = new PuzzleTiles();
  #disc = new WheelDisc();
  #desk = new WheelDesk();
  #caption = h("div", { class: "caption" });
  #commentary = h("p", { class: "commentary" });
  #facts = h("p", { class: "hint" });
  /** Counts frames, so that one which is overtaken in a replay leaves the board alone. */
  #shown = 0;

  connectedCallback() {
    const side = h("div", { class: "beside" }, this.#commentary, this.#desk, this.#facts);
    fill(this, this.#tiles, this.#caption, this.#disc, side);
  }

  /** @param {Frame} frame */
  async show({ view, notices, actions = [], match, isPassing }) {
    const mine = ++this.#shown;
    const names = match ? seatNames(match) : [];
    const told = (match && notices?.map((notice) => describe(notice, names))) || [];
    if (
      notices?.some((notice) => !notice.type.match(/^(joined|renamed|cancel_offered|rematch)$/))
    ) {
      this.#desk.offer(view, []);
      this.#commentary.textContent = "";
    }
    for (const notice of notices ?? []) {
      await this.#perform(notice, view);
      if (mine !== this.#shown) return;
    }

    this.#tiles.set(view);
    this.#disc.rest(view.wedges, view.wedge_index);
    this.#describe(view);
    if (told.some(Boolean)) this.#commentary.textContent = told.filter(Boolean).join(" ");
    this.#desk.offer(view, actions);
    this.dataset.phase = view.phase;
    if (isPassing) await pause(700);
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
        return play(CURTAIN);
    }
  }

  /** @param {any} view */
  #describe(view) {
    const theirs = { lang: view.language, dir: "auto" };
    fill(
      this.#caption,
      h("span", { class: "hint" }, say("wheel.round", view)),
      view.category && h("b", theirs, view.category),
      view.clue && h("span", { class: "clue", ...theirs }, view.clue),
    );
    const isInPlay = !["waiting", "round_over", "over"].includes(view.phase);
    const facts = [
      view.vowels && !view.vowels_left && say("wheel.no_vowels_left"),
      !view.consonants_left && say("wheel.no_consonants_left"),
      view.used?.length && say("wheel.used", { letters: view.used.join(" ") }),
    ];
    this.#facts.textContent = isInPlay ? facts.filter(Boolean).join(" ") : "";
  }
}

customElements.define("wheel-stage", WheelStage);
