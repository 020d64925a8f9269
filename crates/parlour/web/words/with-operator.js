// Adds the wording that only the operator's script carries.

import { learn } from "./index.js";
import { operator } from "./operator.js";

learn(operator);
