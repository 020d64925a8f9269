// Sizes that the style sheet cannot work out: the oldest browsers have no container queries.

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (target instanceof Measured) target.resized(contentRect);
  }
});

/** Has `--width` and `--height` for its content. Its own size must not depend on them. */
export class Measured extends HTMLElement {
  connectedCallback() {
    sizes.observe(this);
  }

  disconnectedCallback() {
    sizes.unobserve(this);
  }

  /** @param {DOMRectReadOnly} size */
  resized({ width, height }) {
    this.style.setProperty("--width", `${width}px`);
    this.style.setProperty("--height", `${height}px`);
  }
}

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.53, 0.46, 0.4, 0.35];

/** Lowers its `--scale`, which its type follows, until what it holds fits. Nothing is cut instead. */
class FitBox extends HTMLElement {
  #changes = new MutationObserver(() => this.#fit());
  #room = new ResizeObserver(() => this.#fitSoon());

  connectedCallback() {
    this.#changes.observe(this, { subtree: true, childList: true });
    // A neighbour may take room from it, or give some back.
    for (const box of [this, this.parentElement]) if (box) this.#room.observe(box);
    addEventListener("resize", this.#fitSoon);
  }

  disconnectedCallback() {
    this.#changes.disconnect();
    this.#room.disconnect();
    removeEventListener("resize", this.#fitSoon);
  }

  /** The page around it may be about to change. */
  #fitSoon = () => requestAnimationFrame(() => this.#fit());

  #fit() {
    for (const scale of SCALES) {
      this.style.setProperty("--scale", `${scale}`);
      const content = /** @type {HTMLElement[]} */ ([...this.children]);
      // Not `scrollHeight`, which counts what an animation has moved.
      const height = content.reduce((sum, child) => sum + child.offsetHeight, 0);
      if (height <= this.clientHeight + 1) return;
    }
  }
}

customElements.define("measured-box", class extends Measured {});
customElements.define("fit-box", FitBox);
