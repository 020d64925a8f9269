// The script of the pages that bring and edit puzzles. It stands alone, so that the first page need not carry them.

import { open as pack } from "./pages/pack.js";
import { open as packs } from "./pages/packs.js";
import { open as sharedPack } from "./pages/shared-pack.js";
import { start } from "./start.js";

void start({ pack, packs, "shared-pack": sharedPack }, []);
