// The list of a match's steps, with its mistakes marked.

/** @import { Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { isMove } from "./turns.js";
import { kindOf } from "./verdicts.js";

export class MoveList {
  #list = create("ol", { class: "moves", "aria-label": say("replay.moves") });
  #shown = -1;
  #turns;
  #choose;

  /**
   * @param {Turn[]} turns
   * @param {(index: number) => void} choose
   */
  constructor(turns, choose) {
    this.#turns = turns;
    this.#choose = choose;
  }

  /**
   * @param {number} at The turn that is shown.
   * @param {(turn: Turn) => Mistake | undefined} mistakeAt
   * @returns {HTMLElement}
   */
  view(at, mistakeAt) {
    const list = this.#list;
    const entries = this.#turns.map((turn, index) => {
      const attributes = {
        key: index,
        // Tab need not pass hundreds of them: the arrow keys move along.
        tabindex: index === at ? 0 : -1,
        "aria-current": `${index === at}`,
        onclick: () => {
          this.#shown = index;
          this.#choose(index);
        },
      };
      const number = isMove(turn) && h("small", {}, `${turn.line.length}. `);
      const text = h(turn.isTakenBack ? "s" : "span", {}, turn.text);
      return h("li", {}, h("button", attributes, number, text, tag(mistakeAt(turn))));
    });
    render(list, entries);
    // Neither news of the analysis nor a press on an entry may pull the list away from its reader.
    if (at !== this.#shown) {
      const entry = /** @type {HTMLElement} */ (list.children[at]);
      list.scrollTop = entry.offsetTop - entry.offsetHeight;
      const hasFocus = list.contains(document.activeElement);
      if (hasFocus) entry.querySelector("button")?.focus({ preventScroll: true });
    }
    this.#shown = at;
    return list;
  }
}

/**
 * @param {Mistake | undefined} mistake
 * @returns {import("../../dom.js").Child}
 */
function tag(mistake) {
  if (!mistake) return null;
  const [basis, code] = [mistake.proven ? "proved" : "opinion", kindOf(mistake)];
  return [" ", h("b", { class: "basis", "data-basis": basis }, say(`lesson.${code}`))];
}
