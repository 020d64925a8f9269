// A board that is only looked at, drawn by its game's own painter.

/** @import { Labels } from "../games/grid/labels.js" */
/** @import { Style } from "../games/grid/style.js" */
/** @import { GridView } from "../generated/api" */
import { render } from "../dom.js";
import { Measured } from "../fit.js";
import { labelledGrid, paintLabels } from "../games/grid/labels.js";
import { stillScene } from "../games/grid/scene.js";
import { canvasFor, proportionsOf } from "../games/grid/style.js";
import { animate } from "../motion.js";

const STROKE_MS = 260;

export class ArenaBoard extends Measured {
  /** @type {Labels} */
  #labels = { coordinates: true };
  #scene;
  #canvas;

  /**
   * @param {Style} style
   * @param {GridView} start
   */
  constructor(style, start) {
    super();
    this.#scene = stillScene(start);
    this.#canvas = canvasFor(
      style,
      () => this.#scene,
      (pen, colour) => paintLabels(pen, colour, style, this.#scene, this.#labels),
    );
    for (const [name, value] of Object.entries(proportionsOf(start))) {
      this.style.setProperty(name, `${value}`);
    }
    render(this, labelledGrid(style, start, this.#labels, this.#canvas));
  }

  /**
   * @param {GridView} view
   * @param {boolean} isNext Whether it is one move on, which is then drawn as a stroke.
   * @param {Labels["numbered"]} numbered
   */
  show(view, isNext, numbered) {
    this.#labels.numbered = numbered;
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
