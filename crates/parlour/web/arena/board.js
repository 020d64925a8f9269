// A board that is only looked at, drawn by its game's own painter.

/** @import { Style } from "../games/grid/style.js" */
/** @import { GridView } from "../generated/api" */
import { h, render } from "../dom.js";
import { Measured } from "../fit.js";
import { stillScene } from "../games/grid/scene.js";
import { canvasFor, proportionsOf } from "../games/grid/style.js";
import { style as fourInARow } from "../games/styles/four-in-a-row.js";
import { style as gomoku } from "../games/styles/gomoku.js";
import { style as ticTacToe } from "../games/styles/tic-tac-toe.js";
import { style as ultimate } from "../games/styles/ultimate.js";
import { animate } from "../motion.js";

/** A style is only ever handed its own game's views, which the types cannot follow from an id. */
const STYLES = /** @type {Record<string, Style>} */ (
  /** @type {unknown} */ ({
    "tic-tac-toe": ticTacToe,
    "four-in-a-row": fourInARow,
    gomoku,
    ultimate,
  })
);
const STROKE_MS = 260;

export class ArenaBoard extends Measured {
  #scene;
  #canvas;

  /**
   * @param {string} game
   * @param {GridView} start
   */
  constructor(game, start) {
    super();
    this.#scene = stillScene(start);
    this.#canvas = canvasFor(STYLES[game], () => this.#scene);
    for (const [name, value] of Object.entries(proportionsOf(start))) {
      this.style.setProperty(name, `${value}`);
    }
    render(this, h("span", { class: "grid" }, this.#canvas));
  }

  /**
   * @param {GridView} view
   * @param {boolean} isNext Whether it is one move on, which is then drawn as a stroke.
   */
  show(view, isNext) {
    const scene = stillScene(view);
    this.#scene = scene;
    if (!isNext) return this.#canvas.redraw();
    void animate(STROKE_MS, (progress) => {
      Object.assign(scene, { placing: progress, striking: progress });
      if (scene === this.#scene) this.#canvas.redraw();
    });
  }
}

customElements.define("arena-board", ArenaBoard);
