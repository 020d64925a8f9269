// All of the pages' wording, keyed by code. A translation is another set of these tables.

import { accounts } from "./accounts.js";
import { cells } from "./cells.js";
import { grid } from "./grid.js";
import { packs } from "./packs.js";
import { pages } from "./pages.js";
import { party } from "./party.js";
import { refusals } from "./refusals.js";
import { learn } from "./say.js";
import { scores } from "./scores.js";
import { soloPuzzle } from "./solo-puzzle.js";
import { table } from "./table.js";
import { wheel } from "./wheel.js";

export * from "./say.js";

learn(pages, accounts, scores, table, cells, grid, wheel, soloPuzzle, packs, party, refusals);
