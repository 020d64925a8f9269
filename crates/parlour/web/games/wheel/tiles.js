// The puzzle board. Tiles light up and turn one by one, from the difference of two states.

import { fill, h } from "../../dom.js";
import { isStill, pause } from "../../motion.js";
import { play } from "../../sound.js";
import { say } from "../../words/index.js";
import { DING } from "./sounds.js";

/** @typedef {{tiles: string[][], pattern: string, direction?: string, language?: string}} Puzzle */

const HIDDEN = "_";
const EACH_TILE_MS = 280;
const LONGEST_REVEAL_MS = 2200;

export class PuzzleTiles extends HTMLElement {
  /** @type {string[]} */
  #faces = [];
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} [isTurning] Whether new letters turn over. Nothing waits for them.
   */
  set({ tiles, pattern, direction, language }, isTurning) {
    const before = this.#faces;
    const rows = tiles.map((row) => h("span", { class: "tile-row" }, ...row.map(cell)));
    this.#faces = tiles.flat();
    this.#cells = /** @type {HTMLElement[]} */ (rows.flatMap((row) => [...row.children]));
    for (const [at, face] of this.#faces.entries()) {
      if (isTurning && before[at] !== face) this.#cells[at].classList.add("turning");
    }
    const wall = h("span", { class: "wall", dir: direction, lang: language }, ...rows);
    wall.style.setProperty("--rows", String(tiles.length));
    wall.style.setProperty("--cols", String(tiles[1].length));
    fill(this, wall);
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", spoken(pattern));
    this.dataset.pattern = pattern;
  }

  /**
   * Turns the tiles that `puzzle` shows and this board does not.
   * @param {Puzzle} puzzle
   * @param {"slowly" | "quickly"} pace
   * @returns {Promise<void>}
   */
  async reveal(puzzle, pace) {
    const faces = puzzle.tiles.flat();
    const turned = [...faces.keys()].filter(
      (at) => this.#faces[at] === HIDDEN && faces[at] !== HIDDEN,
    );
    const gap = Math.min(pace === "slowly" ? EACH_TILE_MS : 40, LONGEST_REVEAL_MS / turned.length);
    if (pace === "slowly") for (const at of turned) this.#cells[at].classList.add("lit");
    for (const at of turned) {
      if (pace === "slowly" && (at === turned[0] || !isStill())) play(DING);
      await pause(gap);
      const face = cell(faces[at]);
      face.classList.add("turning");
      this.#cells[at].replaceWith(face);
    }
    if (turned.length) await pause(250);
    this.set(puzzle);
  }
}

/**
 * @param {string} face
 * @returns {HTMLElement}
 */
function cell(face) {
  return h("span", { class: face ? "tile" : "no-tile" }, face !== HIDDEN && face);
}

/**
 * @param {string} pattern
 * @returns {string} The board for a screen reader: a whole word as it is, others tile by tile.
 */
function spoken(pattern) {
  if (!pattern) return say("wheel.board.empty");
  const words = pattern.split(" ").map((word) => {
    const parts = word.match(/\P{M}\p{M}*/gu) ?? [];
    return word.includes(HIDDEN) ? parts.join(" ").replaceAll(HIDDEN, say("wheel.blank")) : word;
  });
  return say("wheel.board", { words: words.join("; ") });
}

customElements.define("puzzle-tiles", PuzzleTiles);
