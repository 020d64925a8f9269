// Puzzles as the server lays them out.

/** @import { Board, Puzzle } from "../../generated/api" */
import { call } from "../../api.js";
import { Problem } from "../../problem.js";

export class Boards {
  /** @type {WeakMap<Puzzle, Board>} */
  #known = new WeakMap();

  /** @param {string} language */
  constructor(language) {
    this.language = language;
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Board | undefined} Nothing until it has been loaded.
   */
  of(puzzle) {
    return this.#known.get(puzzle);
  }

  /** @param {Puzzle[]} wanted At most 50. */
  async load(wanted) {
    const puzzles = wanted.filter((puzzle) => !this.#known.has(puzzle));
    if (puzzles.length === 0) return;
    const { items } = await call("POST /boards", {}, { language: this.language, puzzles });
    for (const [at, puzzle] of puzzles.entries()) this.#known.set(puzzle, items[at]);
  }

  /**
   * @param {Puzzle} typed
   * @returns {Promise<Puzzle>} As a pack would store it. Refused if it cannot be played.
   */
  async checked(typed) {
    await this.load([typed]);
    const board = /** @type {Board} */ (this.of(typed));
    if ("flaw" in board) throw flawOf(board);
    this.#known.set(board.puzzle, board);
    return board.puzzle;
  }
}

/**
 * @param {Extract<Board, {flaw: string}>} board
 * @returns {Problem} Why its puzzle cannot be played.
 */
export function flawOf({ reason, args, field }) {
  return new Problem({ reason, args: { ...args, field } });
}
