// Keeps a long list short, with a box to find a name in it.

/** @import { Child } from "../../dom.js" */
import { create, h } from "../../dom.js";
import { say } from "../../words/say.js";

/** A club's worth is shown whole. */
export const MOST_SHOWN = 20;

export class Finder {
  #isWhole = false;
  #box;
  #changed;

  /**
   * @param {string} label
   * @param {() => void} changed
   */
  constructor(label, changed) {
    const naming = { "aria-label": label, placeholder: label };
    this.#box = create("input", { type: "search", dir: "auto", ...naming, oninput: changed });
    this.#changed = changed;
  }

  /**
   * @template T
   * @param {T[]} all
   * @param {(item: T) => string[]} namesOf
   * @param {(some: T[]) => Child} draw
   * @returns {Child}
   */
  show(all, namesOf, draw) {
    const wanted = plain(this.#box.value.trim());
    const found = all.filter((item) => namesOf(item).some((name) => plain(name).includes(wanted)));
    const some = this.#isWhole ? found : found.slice(0, MOST_SHOWN);
    const onclick = () => {
      this.#isWhole = !this.#isWhole;
      this.#changed();
    };
    const label = say(this.#isWhole ? "direct.fewer" : "direct.all", { count: found.length });
    return [
      (all.length > MOST_SHOWN || this.#box.value !== "") && this.#box,
      some.length > 0 && draw(some),
      wanted && some.length === 0 && h("p", { class: "hint" }, say("direct.not_found")),
      found.length > MOST_SHOWN && h("button", { key: "whole", onclick }, label),
    ];
  }
}

/**
 * @param {string} text
 * @returns {string} With no capitals or accents.
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
