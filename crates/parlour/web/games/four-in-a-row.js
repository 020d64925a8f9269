// Four in a row's part of the pages.

/** @import { GridView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { sayEach } from "../words/say.js";
import { gridModule } from "./grid/module.js";
import { style } from "./styles/four-in-a-row.js";

/** @type {GridView} */
const SAMPLE = {
  goal: { line: 4 },
  board: [".......", ".......", "....X..", "...XO..", "..XOX..", ".XOOOX."],
  last: { row: 2, col: 4 },
  lines: [],
};

/** @type {GameModule<GridView>} */
export const fourInARow = {
  ...gridModule(style, SAMPLE),
  prompt: () => ["grid.prompt.column"],
  rules: () => sayEach("rules.four-in-a-row"),
  file: "txt",
};
