// Who has joined, on the big screen. The latest are named, and the newest is greeted.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { say } from "../words/index.js";

/** More than a class, and few enough to read from the back of the room. */
const MOST_NAMED = 36;
const COLOURS = 7;

export class Arrivals {
  /** @type {Map<number, string>} In the order of their coming, which a class list does not give. */
  #names = new Map();

  /**
   * @param {{id: number, name: string}[]} present
   * @returns {boolean} Whether anyone is new.
   */
  note(present) {
    const ids = new Set(present.map(({ id }) => id));
    const isAnyNew = present.some(({ id }) => !this.#names.has(id));
    for (const id of this.#names.keys()) if (!ids.has(id)) this.#names.delete(id);
    for (const { id, name } of present) this.#names.set(id, name);
    return isAnyNew;
  }

  /** @returns {Child} */
  show() {
    const named = [...this.#names].slice(-MOST_NAMED);
    const count = this.#names.size - named.length;
    const [key, name] = named.at(-1) ?? [];
    if (!name) return h("p", { class: "awaiting" }, say("screen.awaiting"));
    const chips = named.map(([id, text]) =>
      h("li", { key: id, class: `member seat-${id % COLOURS}` }, h("bdi", {}, text)),
    );
    return [
      h("p", { key, class: "greeting" }, say("screen.welcome", { name })),
      h("ul", { class: "members", "aria-label": say("seat.list"), translate: "no" }, chips),
      count > 0 && h("p", { class: "awaiting" }, say("screen.more", { count })),
    ];
  }
}
