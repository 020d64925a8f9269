// A board on the wall, drawn by its game's own painter.

/** @import { GridView } from "../../generated/api" */
/** @import { GameModule } from "../../types.js" */
import { h, render } from "../../dom.js";
import { Measured } from "../../fit.js";
import { stillScene } from "../../games/grid/scene.js";
import { proportionsOf } from "../../games/grid/style.js";
import { animate } from "../../motion.js";

const STROKE_MS = 260;
/** Bots move faster than an eye follows, so a board rests between two drawings. */
const REST_MS = 200;
/** Each frame paints a whole board again, so only this many move smoothly at once. */
const MOST_ANIMATED = 2;

let animated = 0;

export class SmallBoard extends Measured {
  #isBusy = false;
  #wanted;
  #scene;
  #canvas;

  /**
   * @param {GameModule} game
   * @param {GridView} view
   */
  constructor(game, view) {
    super();
    this.#wanted = view;
    this.#scene = stillScene(view);
    this.#canvas = game.canvas?.(() => this.#scene);
    render(this, h("span", { class: "grid", style: proportionsOf(view) }, this.#canvas));
  }

  /** @param {GridView} view */
  async show(view) {
    this.#wanted = view;
    if (this.#isBusy) return;
    this.#isBusy = true;
    // A move that had to wait is one of a run, and is not worth a stroke.
    for (let isAlone = true; this.#isBehind(); isAlone = false) {
      this.#scene = stillScene(this.#wanted);
      if (isAlone && animated < MOST_ANIMATED) await this.#stroke();
      else this.#canvas?.redraw();
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#isBusy = false;
  }

  /** @returns {boolean} */
  #isBehind() {
    return String(this.#wanted.board) !== String(this.#scene.view.board);
  }

  async #stroke() {
    animated += 1;
    await animate(STROKE_MS, (progress) => {
      Object.assign(this.#scene, { placing: progress, striking: progress });
      this.#canvas?.redraw();
    });
    animated -= 1;
  }
}

customElements.define("small-board", SmallBoard);
