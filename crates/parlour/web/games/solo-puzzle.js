// Solo Puzzle.

/** @import { SoloView } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { say } from "../words/index.js";
import { describe, headline, rules } from "./solo-puzzle/commentary.js";
import { answers, hearts } from "./solo-puzzle/marks.js";
import { setup } from "./solo-puzzle/setup.js";
import { SoloStage } from "./solo-puzzle/stage.js";
import { puzzleTiles } from "./wheel/tiles.js";

const SAMPLE = {
  pattern: "Y_U C_N D_ IT",
  tiles: [" Y_U ", " C_N ", "D_ IT"].map((row) => [...row].map((face) => face.trim())),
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
  prompt: () => say("solo.prompt"),
  rules: ({ view }) => rules(view),
  headline: ({ view, result }) => headline(view, Boolean(result)),
  score: ({ view }) => ({ figure: say("solo.figure", view), note: say("wheel.banked") }),
  recap: answers,
  setup,
};
