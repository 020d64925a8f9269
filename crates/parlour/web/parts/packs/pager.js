// Turns the pages of a list that is in memory, and too long to draw.

import { h, icon } from "../../dom.js";
import { say } from "../../words/index.js";

export const BACK = "M14.5 6l-6 6 6 6";
export const FORWARD = "M9.5 6l6 6-6 6";

export class Pager {
  #page = 0;
  #range = h("span", { role: "status" });
  #number = h("input", { type: "number", min: 1, "aria-label": say("pager.page") });
  #previous = this.#step("pager.previous", BACK, -1);
  #next = this.#step("pager.next", FORWARD, 1);
  /** For the foot of a page that is taller than the screen. */
  onward = h("button", { class: "onward" }, say("pager.onward"));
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
    const attributes = { class: "pager", "aria-label": say("pager.label", { list }) };
    this.element = h("nav", attributes, this.#range, this.#previous, this.#number, this.#next);
    this.onward.addEventListener("click", () => {
      this.#turn(this.#page + 1);
      this.#next.focus({ preventScroll: true });
      this.element.scrollIntoView();
    });
    this.#number.addEventListener("change", () => {
      this.#turn(Math.trunc(Number(this.#number.value)) - 1);
    });
  }

  /** @param {number} index The item whose page the next `slice` gives. */
  seek(index) {
    this.#page = Math.floor(index / this.#size);
  }

  /**
   * @template T
   * @param {T[]} items
   * @returns {T[]} Those on this page.
   */
  slice(items) {
    const count = items.length;
    const pages = Math.ceil(count / this.#size);
    this.#page = Math.max(0, Math.min(this.#page, pages - 1));
    const start = this.#page * this.#size;
    const last = Math.min(start + this.#size, count);
    this.#range.textContent = say("pager.range", { first: start + 1, last, count });
    this.#number.max = `${pages}`;
    this.#number.value = `${this.#page + 1}`;
    // A button that is `disabled` would drop the focus.
    this.#previous.setAttribute("aria-disabled", `${start === 0}`);
    this.#next.setAttribute("aria-disabled", `${last === count}`);
    this.onward.hidden = last === count;
    this.element.hidden = pages < 2;
    return items.slice(start, last);
  }

  /** @param {number} page */
  #turn(page) {
    this.#page = page;
    this.#draw();
  }

  /**
   * @param {string} code
   * @param {string} outline
   * @param {number} by
   * @returns {HTMLElement}
   */
  #step(code, outline, by) {
    const onclick = () => this.#turn(this.#page + by);
    return h("button", { class: "round", "aria-label": say(code), onclick }, icon(outline));
  }
}
