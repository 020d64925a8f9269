// The answer, covered until it is tapped, since others may see the host's screen.

import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { shortcut } from "./shortcuts.js";

export class CoveredAnswer {
  /** @type {string | null} The one that was uncovered. Each new one starts covered. */
  #uncovered = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {string | null} answer
   * @returns {import("../../dom.js").Item}
   */
  show(answer) {
    if (answer !== this.#uncovered) this.#uncovered = null;
    const isOpen = this.#uncovered !== null;
    const onclick = () => {
      this.#uncovered = isOpen ? null : answer;
      this.#redraw();
    };
    const attributes = { key: "answer", class: "answer", "aria-expanded": `${isOpen}`, onclick };
    const face = isOpen ? h("bdi", { translate: "no" }, answer) : say("host.answer");
    return !!answer && h("button", { ...attributes, ...shortcut("answer") }, face);
  }
}
