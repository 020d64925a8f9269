// Adds the wording that only the tournaments' script carries.

import { learn } from "./index.js";
import { tournament } from "./tournament.js";
import { tournamentHost } from "./tournament-host.js";
import { tournamentWatch } from "./tournament-watch.js";

learn(tournament, tournamentHost, tournamentWatch);
