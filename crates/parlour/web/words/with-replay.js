// Adds the wording that only the replay's script carries.

import { learn } from "./index.js";
import { replay } from "./replay.js";
import { steppers } from "./steppers.js";

learn(replay, steppers);
