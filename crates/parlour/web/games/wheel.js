// Puzzle Wheel.

/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { WheelDisc } from "./wheel/disc.js";
import { WheelStage } from "./wheel/stage.js";
import { PuzzleTiles } from "./wheel/tiles.js";

export { describe, headline, prompt, score } from "./wheel/commentary.js";
export { setup } from "./wheel/setup.js";

/** @type {Record<string, number>} In a toss-up the deadline is only that of the next tile. */
const SECONDS = { toss_up: 0, buzzed: 20, bonus_solving: 10 };

const SAMPLE = {
  pattern: "G_OD L_CK",
  tiles: [" G_OD ", " L_CK "].map((row) => [...row].map((face) => face.trim())),
  wedges: [500, 300, "bankrupt", 800, 450, 650, 250, "lose_turn", 900, 350, 700, 400, 550, 1000],
};

/** @type {GameModule["createBoard"]} */
export const createBoard = () => new WheelStage();

/** @type {NonNullable<GameModule["figures"]>} */
export const figures = (view) => ({ price: view.vowel_price });

/** @type {NonNullable<GameModule["isRace"]>} */
export const isRace = (view) => view.phase === "toss_up" || view.phase === "bonus_solving";

/** @type {NonNullable<GameModule["timeLimit"]>} */
export const timeLimit = (view) => SECONDS[view.phase];

/** @type {GameModule["picture"]} */
export function picture(view = SAMPLE) {
  const [tiles, disc] = [new PuzzleTiles(), new WheelDisc()];
  tiles.set(view);
  disc.rest(view.wedges, null);
  return h("span", { class: "wheel-picture", "aria-hidden": "true" }, tiles, disc);
}
