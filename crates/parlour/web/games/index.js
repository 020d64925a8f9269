// Each game's part of the pages.

/** @import { GameModule } from "../types.js" */
import { fourInARow } from "./four-in-a-row.js";
import { gomoku } from "./gomoku.js";
import { soloPuzzle } from "./solo-puzzle.js";
import { ticTacToe } from "./tic-tac-toe.js";
import { ultimate } from "./ultimate.js";
import { wheel } from "./wheel.js";

const GAMES = {
  "tic-tac-toe": ticTacToe,
  "four-in-a-row": fourInARow,
  gomoku,
  ultimate,
  wheel,
  "solo-puzzle": soloPuzzle,
};

/**
 * A module is only ever handed its own game's views, which the types cannot follow from an id.
 * @param {string} id
 * @returns {GameModule}
 */
export function gameModule(id) {
  return /** @type {Record<string, GameModule>} */ (/** @type {unknown} */ (GAMES))[id];
}
