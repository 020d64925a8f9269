// What the file holds, and the positions and results that follow from it.

/** @import { Cell, GridView } from "../generated/api" */
import { say } from "../words/say.js";

/**
 * @typedef {object} Arena
 * @property {string} game
 * @property {string | number} seed
 * @property {number} move_time_ms
 * @property {boolean} complete
 * @property {GridView} start The empty board.
 * @property {Standing[]} standings
 * @property {Played[]} matches
 */

/**
 * @typedef {{place: number, name: string, points: number, wins: number, draws: number,
 *   losses: number, forfeits: number}} Standing
 */

/**
 * @typedef {object} Played
 * @property {number} number
 * @property {string[]} seats
 * @property {string[]} moves In the programs' own notation.
 * @property {number} opening How many of the moves were given.
 * @property {number[]} places
 * @property {"line" | "draw" | "timeout" | "illegal_move" | "crashed"} reason
 * @property {(Partial<GridView> & {last: Cell})[]} steps What each move changed, but for the board.
 * @property {Forfeit} [forfeit]
 */

/** @typedef {{seat: number, sent: string, answer: string | null, log: string, cause: string}} Forfeit */

export const SYMBOLS = ["X", "O"];

/**
 * @param {GridView} start
 * @param {Played} match
 * @returns {GridView[]} Before any move, then after each.
 */
export function positionsOf(start, { steps }) {
  const positions = [start];
  for (const [turn, step] of steps.entries()) {
    const [before, { row, col }] = [positions[turn], step.last];
    const board = before.board.map((marks, at) =>
      at === row ? marks.slice(0, col) + SYMBOLS[turn % 2] + marks.slice(col + 1) : marks,
    );
    positions.push({ ...before, ...step, board });
  }
  return positions;
}

/**
 * @param {Played} match
 * @param {number} seat
 * @returns {boolean}
 */
export function hasLost({ places }, seat) {
  return places[seat] > places[1 - seat];
}

/**
 * @param {Played} match
 * @returns {string}
 */
export function resultOf(match) {
  const { seats, reason } = match;
  const [winner, loser] = hasLost(match, 0) ? [seats[1], seats[0]] : seats;
  return say(`arena.result.${reason}`, { winner, loser });
}
