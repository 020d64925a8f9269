// Each game's look, by its id.

/** @import { Style } from "../games/grid/style.js" */
import { style as fourInARow } from "../games/styles/four-in-a-row.js";
import { style as gomoku } from "../games/styles/gomoku.js";
import { style as ticTacToe } from "../games/styles/tic-tac-toe.js";
import { style as ultimate } from "../games/styles/ultimate.js";

/** A style is only ever handed its own game's views, which the types cannot follow from an id. */
export const STYLES = /** @type {Record<string, Style>} */ (
  /** @type {unknown} */ ({
    "tic-tac-toe": ticTacToe,
    "four-in-a-row": fourInARow,
    gomoku,
    ultimate,
  })
);
