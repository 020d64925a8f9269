// The script of the tournaments' pages. It stands alone, so that the first page need not carry them.

import { open as tournament } from "./pages/tournament.js";
import { open as tournamentHost } from "./pages/tournament-host.js";
import { open as tournamentScreen } from "./pages/tournament-screen.js";
import { open as tournamentTable } from "./pages/tournament-table.js";
import { open as tournaments } from "./pages/tournaments.js";
import { start } from "./start.js";

const PAGES = {
  tournament,
  "tournament-host": tournamentHost,
  "tournament-screen": tournamentScreen,
  "tournament-table": tournamentTable,
  tournaments,
};

/** These hear of the viewer's match from the tournament itself. */
const UNDISTURBED = ["tournament", "tournament-screen"];

void start(PAGES, UNDISTURBED);
