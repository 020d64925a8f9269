// The script of the replay. It stands alone, so that the first page need not carry it.

import { open as replay } from "./pages/replay.js";
import { start } from "./start.js";

void start({ replay }, []);
