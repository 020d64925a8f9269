// Solo Puzzle.

/** @import { SoloView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { numeral } from "../words/locale.js";
import { say } from "../words/say.js";
import { describe, headline, rules } from "./solo-puzzle/commentary.js";
import { answers, hearts } from "./solo-puzzle/marks.js";
import { setup } from "./solo-puzzle/setup.js";
import { SoloStage } from "./solo-puzzle/stage.js";
import { puzzleTiles, samplePuzzle } from "./wheel/tiles.js";

const SAMPLE = {
  ...samplePuzzle("solo.sample"),
  misses: 1,
  most_misses: 5,
};

/** @type {GameModule<SoloView>} */
export const soloPuzzle = {
  createBoard: (act) => new SoloStage(act),
  picture(view) {
    // A quiz's board is blank before it starts, and private while others still solve it.
    const shown = view && view.phase !== "waiting" && view.phase !== "done" ? view : SAMPLE;
    const parts = [puzzleTiles(shown), hearts(shown)];
    return h("span", { class: "solo-picture", "aria-hidden": "true" }, parts);
  },
  describe,

  rules: ({ view }) => rules(view),
  headline: ({ view, result }) => headline(view, Boolean(result)),
  score: ({ view }) => ({ figure: numeral(view.points), note: say("wheel.banked") }),
  recap: answers,
  setup,
};
