// The answer, covered until it is tapped, since others may see the host's screen.

import { fill, h } from "../../dom.js";
import { say } from "../../words/index.js";
import { shortcut } from "./shortcuts.js";

export class CoveredAnswer {
  /** @type {string | null} */
  #answer = null;
  #isOpen = false;
  element = h("button", {
    class: "answer",
    hidden: true,
    ...shortcut("answer"),
    onclick: () => this.#draw(!this.#isOpen),
  });

  /** @param {string | null} answer Each new one starts covered. */
  show(answer) {
    this.element.hidden = !answer;
    if (answer === this.#answer) return;
    this.#answer = answer;
    this.#draw(false);
  }

  /** @param {boolean} isOpen */
  #draw(isOpen) {
    this.#isOpen = isOpen;
    this.element.setAttribute("aria-expanded", `${isOpen}`);
    fill(this.element, isOpen ? h("bdi", {}, this.#answer) : say("host.answer"));
  }
}
