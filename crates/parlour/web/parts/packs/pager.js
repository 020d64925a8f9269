// Turns the pages of a list that is in memory, and too long to draw.

/** @import { Child, Markup } from "../../dom.js" */
import { create, h, icon, render } from "../../dom.js";
import { say } from "../../words/say.js";

export const BACK = "M14.5 6l-6 6 6 6";
export const FORWARD = "M9.5 6l6 6-6 6";

export class Pager {
  #page = 0;
  #number = create("input", {
    type: "number",
    min: 1,
    "aria-label": say("pager.page"),
    onchange: () => this.#turn(Math.trunc(Number(this.#number.value)) - 1),
  });
  #controls;
  #size;
  #draw;

  /**
   * @param {string} list Its name.
   * @param {number} size Items on a page.
   * @param {() => void} draw
   */
  constructor(list, size, draw) {
    this.#size = size;
    this.#draw = draw;
    this.#controls = create("nav", { class: "pager", "aria-label": say("pager.label", { list }) });
  }

  /** @param {number} size Items on a page from now on. The first one shown stays in view. */
  resize(size) {
    const first = this.#page * this.#size;
    this.#size = size;
    this.seek(first);
  }

  /** @param {number} index The item whose page the next `slice` gives. */
  seek(index) {
    this.#page = Math.floor(index / this.#size);
  }

  /**
   * @template T
   * @param {T[]} items
   * @returns {{shown: T[], controls: Child, onward: Child}} The items on this page, and what turns
   *   it. `onward` is for the foot of a page that is taller than the screen.
   */
  slice(items) {
    const count = items.length;
    const pages = Math.ceil(count / this.#size);
    this.#page = Math.max(0, Math.min(this.#page, pages - 1));
    const start = this.#page * this.#size;
    const last = Math.min(start + this.#size, count);
    Object.assign(this.#number, { max: pages, value: this.#page + 1 });
    render(
      this.#controls,
      h("span", { role: "status" }, say("pager.range", { first: start + 1, last, count })),
      this.#arrow("pager.previous", BACK, -1, start === 0),
      this.#number,
      this.#arrow("pager.next", FORWARD, 1, last === count),
    );
    const onclick = () => this.#goOnward();
    return {
      shown: items.slice(start, last),
      controls: pages > 1 && this.#controls,
      onward: last < count && h("button", { class: "onward", onclick }, say("pager.onward")),
    };
  }

  /** @param {number} page */
  #turn(page) {
    this.#page = page;
    this.#draw();
  }

  #goOnward() {
    this.#turn(this.#page + 1);
    this.#controls.querySelectorAll("button")[1].focus({ preventScroll: true });
    this.#controls.scrollIntoView();
  }

  /**
   * @param {string} code
   * @param {string} outline
   * @param {number} by
   * @param {boolean} isOff
   * @returns {Markup}
   */
  #arrow(code, outline, by, isOff) {
    const attributes = {
      class: "round",
      "aria-label": say(code),
      // A button that is `disabled` would drop the focus.
      "aria-disabled": `${isOff}`,
      "data-repeats": true,
      onclick: () => this.#turn(this.#page + by),
    };
    return h("button", attributes, icon(outline));
  }
}
