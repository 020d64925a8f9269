// Puzzle Wheel.

/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { WheelDisc } from "./wheel/disc.js";
import { WheelStage } from "./wheel/stage.js";
import { PuzzleTiles } from "./wheel/tiles.js";

export { describe, headline, prompt, score } from "./wheel/commentary.js";
export { setup } from "./wheel/setup.js";

const SAMPLE = {
  pattern: "G_OD L_CK",
  tiles: [" G_OD ", " L_CK "].map((row) => [...row].map((face) => face.trim())),
  wedges: [500, 300, "bankrupt", 800, 450, 650, 250, "lose_turn", 900, 350, 700, 400, 550, 1000],
};

/** @type {GameModule["createBoard"]} */
export const createBoard = () => new WheelStage();

/** @type {GameModule["picture"]} */
export function picture(view = SAMPLE) {
  const [tiles, disc] = [new PuzzleTiles(), new WheelDisc()];
  tiles.set(view);
  disc.rest(view.wedges, null);
  return h("span", { class: "wheel-picture", "aria-hidden": "true" }, tiles, disc);
}
