// What every game on a board of cells gives the pages.

/** @import { GridView, Notice } from "../../generated/api" */
/** @import { GameModule } from "../../types.js" */
/** @import { Style } from "./style.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { GridBoard } from "./board.js";
import { stillScene } from "./scene.js";
import { canvasFor, proportionsOf } from "./style.js";

/**
 * @template {GridView} V
 * @param {Style<V>} style
 * @param {V} sample
 * @returns {Pick<GameModule<V>, "createBoard" | "picture" | "describe" | "cells" | "canvas">}
 */
export function gridModule(style, sample) {
  return {
    createBoard: (act) => new GridBoard(style, sample, act),
    picture(view = sample) {
      const canvas = canvasFor(style, () => stillScene(view));
      const box = { class: "grid-picture", style: proportionsOf(view) };
      return h("measured-box", box, h("span", { class: "grid" }, canvas));
    },
    canvas: (scene) => canvasFor(style, scene),
    describe: (notice, names) => describe(notice, names, style.naming),
    cells: style,
  };
}

/**
 * @param {Notice} notice
 * @param {string[]} names
 * @param {Style["naming"]} naming
 * @returns {string | null}
 */
function describe(notice, names, naming) {
  if (notice.type === "drawn") return say("grid.drawn");
  if (notice.type === "won") return say("grid.won", { name: names[notice.seat] });
  if (notice.type !== "placed") return null;
  return say("grid.placed", { name: names[notice.seat], cell: naming.name(notice) });
}
