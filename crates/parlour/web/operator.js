// The script of the operator's page. It stands alone, so that the first page need not carry it.

import { open as operator } from "./pages/operator.js";
import { start } from "./start.js";

void start({ operator }, []);
