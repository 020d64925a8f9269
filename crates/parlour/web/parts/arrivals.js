// Who has joined, on the big screen. The latest are named, and the newest is greeted.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { say } from "../words/say.js";
import { colourOf, markedName, spokenName } from "./player.js";

/** More than a class, and few enough to read from the back of the room. */
const MOST_NAMED = 36;

/** @typedef {{id: number, name: string, bot?: boolean}} Arrival */

export class Arrivals {
  /** @type {Map<number, Arrival>} In the order of their coming, which a class list does not give. */
  #present = new Map();

  /**
   * @param {Arrival[]} present
   * @returns {boolean} Whether anyone is new.
   */
  note(present) {
    const ids = new Set(present.map(({ id }) => id));
    const isAnyNew = present.some(({ id }) => !this.#present.has(id));
    for (const id of this.#present.keys()) if (!ids.has(id)) this.#present.delete(id);
    for (const one of present) this.#present.set(one.id, one);
    return isAnyNew;
  }

  /** @returns {Child} */
  show() {
    const named = [...this.#present].slice(-MOST_NAMED);
    const count = this.#present.size - named.length;
    const [key, newest] = named.at(-1) ?? [];
    if (!newest) return h("p", { class: "awaiting" }, say("screen.awaiting"));
    const chips = named.map(([id, one]) =>
      h("li", { key: id, class: `member seat-${colourOf(id)}` }, markedName(one)),
    );
    return [
      h("p", { key, class: "greeting" }, say("screen.welcome", { name: spokenName(newest) })),
      h("ul", { class: "members", "aria-label": say("seat.list"), translate: "no" }, chips),
      count > 0 && h("p", { class: "awaiting" }, say("screen.more", { count })),
    ];
  }
}
