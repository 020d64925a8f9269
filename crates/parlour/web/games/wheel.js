// Puzzle Wheel.

/** @import { Wedge, WheelView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { describe, headline, prompt, rules, score } from "./wheel/commentary.js";
import { WheelDisc } from "./wheel/disc.js";
import { setup } from "./wheel/setup.js";
import { WheelStage } from "./wheel/stage.js";
import { puzzleTiles, samplePuzzle } from "./wheel/tiles.js";

const SAMPLE = {
  ...samplePuzzle("wheel.sample"),
  wedges: /** @type {Wedge[]} */ ([
    500,
    300,
    "bankrupt",
    800,
    450,
    650,
    250,
    "lose_turn",
    900,
    350,
    700,
    400,
    550,
    1000,
  ]),
};

/** @type {GameModule<WheelView>} */
export const wheel = {
  createBoard: (act) => new WheelStage(act),
  picture(view) {
    const [shown, disc] = [view ?? SAMPLE, new WheelDisc()];
    disc.rest(shown.wedges, null);
    return h("span", { class: "wheel-picture", "aria-hidden": "true" }, puzzleTiles(shown), disc);
  },
  describe,
  prompt,
  rules,
  headline,
  score,
  isRace: (view) => view.at_once,
  timeLimit: (view) => view.clock_seconds,
  setup,
};
