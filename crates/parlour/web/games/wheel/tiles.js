// The puzzle board. Tiles light up and turn one by one, from the difference of two states.

/** @import { Markup } from "../../dom.js" */
/** @import { WheelView } from "../../generated/api" */
import { h } from "../../dom.js";
import { Measured } from "../../fit.js";
import { isStill, pause } from "../../motion.js";
import { play } from "../../sound.js";
import { DIRECTION, LANGUAGE } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { DING } from "./sounds.js";

/**
 * @typedef {Pick<WheelView, "tiles" | "pattern"> &
 *   Partial<Pick<WheelView, "direction" | "language" | "runs_on">>} Puzzle
 */

/** @typedef {Map<string, "lit" | "turning">} Effects By a tile's row and column. */

const HIDDEN = "_";
const EACH_TILE_MS = 280;
const LONGEST_REVEAL_MS = 2200;

/**
 * As wide as its parent, unless the style sheet gives it less height than that needs.
 * @param {Puzzle} puzzle
 * @param {Effects} [effects]
 * @returns {Markup}
 */
export function puzzleTiles({ tiles, pattern, direction, language, runs_on = [] }, effects) {
  const rows = tiles.map((faces, row) => {
    const cells = faces.map((face, col) => {
      const kind = face ? `tile ${effects?.get(`${row} ${col}`) ?? ""}` : "no-tile";
      return h("span", { class: kind.trim() }, face !== HIDDEN && face);
    });
    return h("span", { class: runs_on.includes(row) ? "tile-row runs-on" : "tile-row" }, cells);
  });
  const attributes = {
    role: "img",
    "aria-label": spoken(pattern),
    "data-pattern": pattern,
    translate: "no",
    style: { "--rows": tiles.length, "--cols": Math.max(...tiles.map((row) => row.length)) },
  };
  return h(
    "puzzle-tiles",
    attributes,
    h("span", { class: "wall", dir: direction, lang: language }, rows),
  );
}

/**
 * @param {Pick<WheelView, "round" | "category" | "tiles"> & {segment?: string}} view
 * @returns {string} What tells one puzzle from the next, and stays as its tiles turn.
 */
export function outlineOf({ segment, round, category, tiles }) {
  return JSON.stringify([segment, round, category, tiles.map((row) => row.map(Boolean))]);
}

/**
 * @param {Puzzle} before
 * @param {Puzzle} after
 * @returns {[row: number, col: number][]} The tiles that only `after` shows.
 */
export function turnedBetween(before, after) {
  return after.tiles.flatMap((faces, row) =>
    faces.flatMap((face, col) =>
      before.tiles[row]?.[col] === HIDDEN && face !== HIDDEN ? [[row, col]] : [],
    ),
  );
}

/**
 * @param {Puzzle} before
 * @param {Puzzle} after
 * @param {"slowly" | "quickly"} pace
 * @param {(puzzle: Puzzle, effects: Effects) => void} draw
 * @returns {Promise<void>}
 */
export async function reveal(before, after, pace, draw) {
  const [turned, isSlow] = [turnedBetween(before, after), pace === "slowly"];
  const gap = Math.min(isSlow ? EACH_TILE_MS : 40, LONGEST_REVEAL_MS / turned.length);
  const shown = { ...before, tiles: before.tiles.map((faces) => [...faces]) };
  /** @type {Effects} */
  const effects = new Map(isSlow ? turned.map((at) => [at.join(" "), "lit"]) : []);
  for (const [index, [row, col]] of turned.entries()) {
    if (isSlow && (index === 0 || !isStill())) play(DING);
    if (isStill()) break;
    draw(shown, effects);
    await pause(gap);
    shown.tiles[row][col] = after.tiles[row][col];
    effects.set(`${row} ${col}`, "turning");
  }
  draw(after, isStill() ? new Map() : effects);
  if (turned.length) await pause(250);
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

/**
 * @param {string} code A message of a few words with gaps.
 * @param {number} [margin] Empty cells on either side.
 * @returns {Puzzle} A picture of a puzzle, with a word on each row.
 */
export function samplePuzzle(code, margin = 1) {
  const pattern = say(code);
  const words = pattern.split(" ").map((word) => [...word]);
  const width = Math.max(...words.map(({ length }) => length)) + 2 * margin;
  const tiles = words.map((word) => {
    const start = (width - word.length) >> 1;
    return Array.from({ length: width }, (_, at) => word[at - start] ?? "");
  });
  return { pattern, tiles, direction: DIRECTION, language: LANGUAGE };
}

customElements.define("puzzle-tiles", class extends Measured {});
