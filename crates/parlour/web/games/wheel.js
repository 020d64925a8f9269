// Puzzle Wheel.

/** @import { GameModule } from "../types.js" */
import { h } from "../dom.js";
import { check, choice } from "../parts/fields.js";
import { recall, remember } from "../preferences.js";
import { say } from "../words/index.js";
import { WheelDisc } from "./wheel/disc.js";
import { WheelStage } from "./wheel/stage.js";
import { PuzzleTiles } from "./wheel/tiles.js";

export { describe, headline, prompt, score } from "./wheel/commentary.js";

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

/** @type {NonNullable<GameModule["setup"]>} */
export function setup(game) {
  /** @type {[string, string][]} */
  const packs = game.options.pack.anyOf.map((/** @type {any} */ pack) => [pack.const, pack.title]);
  const rounds = ["1", "2", "3", "4", "5"].map((count) => [count, count]);
  return {
    main: [
      choice(say("wheel.pack"), "pack", packs, recall("pack") ?? navigator.language.slice(0, 2)),
    ],
    more: [
      choice(say("wheel.rounds"), "rounds", rounds, "3"),
      check(say("wheel.show_used"), "show_used"),
    ],
    options({ pack, rounds, show_used }) {
      remember("pack", pack);
      return { pack, rounds: Number(rounds), show_used: Boolean(show_used) };
    },
  };
}
