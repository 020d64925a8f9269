// Gomoku: stones on the crossings of a ruled board.

/** @import { Game, GridView } from "../generated/api" */
/** @import { GameModule, Setup } from "../types.js" */
/** @import { Style } from "./grid/board.js" */
import { check, choice } from "../parts/fields.js";
import { numbersFrom } from "../parts/numbers.js";
import { say, sayEach } from "../words/index.js";
import { gridModule } from "./grid/module.js";
import { piece, ringLast } from "./grid/pieces.js";
import { marksOf } from "./grid/scene.js";
import { line, strike } from "./grid/strokes.js";

const STONE = 0.44;
/** @type {GridView} */
const SAMPLE = {
  goal: { line: 5 },
  board: [".......", ".X..O..", "..XO...", "..OXX..", ".XOOX..", "...O.X.", "......."],
  last: { row: 5, col: 5 },
  lines: [],
};

/** @type {Style} */
const style = {
  action: (cell) => ({ type: "place", ...cell }),
  paint(pen, colour, scene) {
    const [rows, cols] = [scene.view.board.length, scene.view.board[0].length];
    pen.strokeStyle = colour("edge-strong");
    pen.lineWidth = 0.03;
    for (let at = 0.5; at < rows; at++) line(pen, [0.5, at], [cols - 0.5, at], 1, 0);
    for (let at = 0.5; at < cols; at++) line(pen, [at, 0.5], [at, rows - 0.5], 1, 0);
    for (const { row, col, symbol, progress } of marksOf(scene)) {
      pen.globalAlpha = progress;
      piece(pen, colour, symbol, [col + 0.5, row + 0.5], STONE * (1.6 - 0.6 * progress));
    }
    pen.globalAlpha = 1;
    ringLast(pen, colour, scene, STONE + 0.03);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.14;
    for (const ends of scene.view.lines) strike(pen, ends, scene.striking);
    if (scene.ghost) {
      pen.globalAlpha = 0.45;
      piece(pen, colour, scene.ghost.symbol, [scene.ghost.col + 0.5, scene.ghost.row + 0.5], STONE);
    }
  },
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
  prompt: ({ view: { goal } }) =>
    say(goal.exact ? "grid.prompt.exact" : "grid.prompt.line", { line: goal.line }),
  rules({ view: { goal } }) {
    const line = say(goal.exact ? "gomoku.exactly" : "gomoku.or_more", { line: goal.line });
    return sayEach("rules.gomoku", { goal: line });
  },
  setup,
  optionsOf: ({ board, goal }) => ({ rows: board.length, cols: board[0].length, ...goal }),
};
