// The script of every page but the replay, the operator's and those of packs, quizzes and tournaments.

import { PAGES } from "./pages/index.js";
import { start } from "./start.js";

/** A party's pages show nothing but the party. A match's page decides once it knows which it is. */
const TABLES = ["match", "host", "screen"];

void start(PAGES, TABLES);
