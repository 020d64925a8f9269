// A canvas that stays sharp at any size, zoom and pixel density, in either theme.

import { create, render } from "../dom.js";

/**
 * @callback Paint
 * @param {CanvasRenderingContext2D} pen Scaled so that the canvas is one unit wide.
 * @param {(name: string) => string} colour The value of a CSS variable.
 * @returns {void}
 */

const darkTheme = matchMedia("(prefers-color-scheme: dark)");

export class SharpCanvas extends HTMLElement {
  #canvas = create("canvas");
  #sizes = new ResizeObserver(() => this.redraw());
  #paint;

  /** @param {Paint} paint */
  constructor(paint) {
    super();
    this.#paint = paint;
  }

  connectedCallback() {
    this.setAttribute("aria-hidden", "true");
    render(this, this.#canvas);
    this.#sizes.observe(this);
    darkTheme.addEventListener("change", this.redraw);
    // Zooming changes the pixel density, and may leave the size as it is.
    addEventListener("resize", this.redraw);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    darkTheme.removeEventListener("change", this.redraw);
    removeEventListener("resize", this.redraw);
  }

  redraw = () => {
    const width = Math.round(this.clientWidth * devicePixelRatio);
    const pen = this.#canvas.getContext("2d");
    if (!pen || width === 0) return;
    // Setting the size also clears the canvas and its state.
    this.#canvas.width = width;
    this.#canvas.height = Math.round(this.clientHeight * devicePixelRatio);
    pen.scale(width, width);
    const style = getComputedStyle(this);
    this.#paint(pen, (name) => style.getPropertyValue(`--${name}`));
  };
}

customElements.define("sharp-canvas", SharpCanvas);
