// Gomoku's part of the pages.

/** @import { Game, GridView } from "../generated/api" */
/** @import { GameModule, Setup } from "../types.js" */
import { check, choice } from "../parts/fields.js";
import { numbersFrom } from "../parts/numbers.js";
import { say } from "../words/say.js";
import { gridModule } from "./grid/module.js";
import { style } from "./styles/gomoku.js";

/** @type {GridView} */
const SAMPLE = {
  goal: { line: 5 },
  board: [".......", ".X..O..", "..XO...", "..OXX..", ".XOOX..", "...O.X.", "......."],
  last: { row: 5, col: 5 },
  lines: [],
};

/**
 * @param {Game} game
 * @returns {Setup}
 */
function setup(game) {
  const numbers = ["rows", "cols", "line"].map((name) => {
    const { minimum, maximum, default: usual } = game.options[name];
    const values = numbersFrom(minimum ?? 0, maximum ?? 0);
    return choice(say(`gomoku.${name}`), name, values, `${usual}`);
  });
  return {
    main: null,
    more: [...numbers, check(say("gomoku.exact"), "exact")],
    options: async ({ rows, cols, line, exact }) => ({
      rows: Number(rows),
      cols: Number(cols),
      line: Number(line),
      exact: Boolean(exact),
    }),
  };
}

/** @type {GameModule<GridView>} */
export const gomoku = {
  ...gridModule(style, SAMPLE),
  prompt: ({ view: { goal } }) => [goal.exact ? "grid.prompt.exact" : "grid.prompt.line", goal],
  rules: ({ view: { goal } }) => [
    say("rules.gomoku.turns"),
    say(goal.exact ? "rules.gomoku.exact" : "rules.gomoku.or_more", goal),
  ],
  setup,
  file: "sgf",
  optionsOf: ({ board, goal }) => ({ rows: board.length, cols: board[0].length, ...goal }),
};
