// Ultimate tic-tac-toe's part of the pages.

/** @import { UltimateView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { sayEach } from "../words/say.js";
import { gridModule } from "./grid/module.js";
import { style } from "./styles/ultimate.js";

const PLACES = [
  ["top-left", "top", "top-right"],
  ["left", "middle", "right"],
  ["bottom-left", "bottom", "bottom-right"],
];

/** @type {UltimateView} */
const SAMPLE = {
  goal: { line: 3 },
  board: [
    "X.O.O...X",
    ".XO...O..",
    "..X.X....",
    ".O.XO..X.",
    "..X.O...O",
    "O...OX...",
    "..X...O..",
    "X...O..X.",
    ".O.X.....",
  ],
  boards: ["X..", ".O.", "..."],
  playable: [{ row: 2, col: 2 }],
  sends_to: [],
  last: null,
  lines: [],
};

/** @type {GameModule<UltimateView>} */
export const ultimate = {
  ...gridModule(style, SAMPLE),
  prompt({ view }) {
    const [{ row, col }, other] = view.playable;
    return other ? ["ultimate.anywhere"] : ["ultimate.prompt", { board: PLACES[row][col] }];
  },
  rules: () => sayEach("rules.ultimate"),
};
