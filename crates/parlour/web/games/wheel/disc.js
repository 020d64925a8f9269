// The wheel itself. It is drawn once and turned by the compositor.

/** @import { Wedge } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { Measured } from "../../fit.js";
import { animate } from "../../motion.js";
import { play } from "../../sound.js";
import { capitals, numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { SharpCanvas } from "../canvas.js";
import { TICK } from "./sounds.js";

const TURN = 2 * Math.PI;
/** Shorter than the time that the server allows for a spin. */
const SPIN_MS = 3300;
/** With less room than this, it is left out. */
const SMALLEST_PIXELS = 56;
const PAINTS = ["#e9b949", "#e2725b", "#6fb3a0", "#f0d9a0", "#7fa8d9", "#d98fb0", "#a9c46c"];
const INK = "#241c10";
const PAPER = "#fffaf0";

/**
 * @param {Wedge} wedge
 * @returns {string}
 */
export function wedgeName(wedge) {
  return typeof wedge === "number" ? numeral(wedge) : say(`wheel.${wedge}`);
}

export class WheelDisc extends Measured {
  /** @type {Wedge[]} */
  #wedges = [];
  /** How far the wheel is turned clockwise. At 0 the first wedge is under the pointer. */
  #angle = 0;
  /** @type {number | null} */
  #resting = null;
  #face = new SharpCanvas((pen) => paint(pen, this.#wedges));
  #pointer = create("span", { class: "pointer" });

  connectedCallback() {
    super.connectedCallback();
    this.setAttribute("aria-hidden", "true");
  }

  /** @param {DOMRectReadOnly} size */
  resized(size) {
    super.resized(size);
    this.classList.toggle("cramped", size.height < SMALLEST_PIXELS);
  }

  /**
   * @param {Wedge[]} wedges
   * @param {number | null} index The wedge to rest on.
   */
  rest(wedges, index) {
    if (String(wedges) !== String(this.#wedges)) {
      this.#wedges = wedges;
      this.#face.redraw();
    }
    if (index !== null && index !== this.#resting) this.#turnTo((-index * TURN) / wedges.length);
    this.#resting = index;
    this.#label(index);
  }

  /**
   * Slows onto a wedge. Every spin lasts as long and goes about as far, so none gives its end away.
   * @param {number} index
   * @returns {Promise<void>}
   */
  async spin(index) {
    const width = TURN / this.#wedges.length;
    const from = this.#angle;
    const target = (-index + (Math.random() - 0.5) * 0.7) * width;
    const distance = 2 * TURN + ((((target - from) % TURN) + TURN) % TURN);
    let peg = Math.round(from / width);
    this.#label(null);
    await animate(SPIN_MS, (progress) => {
      this.#turnTo(from + distance * (1 - (1 - progress) ** 2.6));
      const passed = Math.round(this.#angle / width);
      if (passed !== peg) play(TICK);
      peg = passed;
      const flick = Math.max(0, this.#angle / width - passed - 0.35) / 0.15;
      this.#pointer.style.transform = `rotate(${progress === 1 ? 0 : -28 * flick}deg)`;
    });
    this.#resting = index;
    this.#label(index);
  }

  /** @param {number} angle */
  #turnTo(angle) {
    this.#angle = angle % TURN;
    this.#face.style.transform = `rotate(${this.#angle}rad)`;
  }

  /** @param {number | null} index */
  #label(index) {
    const wedge = index === null ? null : this.#wedges[index];
    const kind = typeof wedge === "number" && wedge < 10_000 ? "points" : "words";
    const hub = h("span", { class: "hub", "data-kind": kind }, wedge !== null && wedgeName(wedge));
    render(this, h("span", { class: "disc" }, this.#face, hub, this.#pointer));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Wedge[]} wedges
 */
function paint(pen, wedges) {
  // Fonts cannot be a fraction of a pixel, so the wheel is a thousand units wide.
  pen.scale(0.001, 0.001);
  pen.translate(500, 500);
  dot(pen, 0, 498, "#8a621b");
  dot(pen, 0, 490, "#d9ab4e");
  const width = TURN / wedges.length;
  for (const [index, wedge] of wedges.entries()) {
    pen.save();
    pen.rotate(index * width - TURN / 4);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 468, -width / 2, width / 2);
    pen.closePath();
    const special = { bankrupt: INK, lose_turn: PAPER };
    pen.fillStyle = typeof wedge === "number" ? paintOf(index, wedges.length) : special[wedge];
    pen.fill();
    pen.strokeStyle = "#241c1055";
    pen.lineWidth = 3;
    pen.stroke();
    const size = Math.min(typeof wedge === "number" ? 66 : 42, width * 270);
    pen.font = `700 ${size}px system-ui, sans-serif`;
    pen.fillStyle = wedge === "bankrupt" ? PAPER : INK;
    pen.textAlign = "right";
    pen.textBaseline = "middle";
    pen.fillText(typeof wedge === "number" ? `${wedge}` : capitals(wedgeName(wedge)), 426, 2, 245);
    pen.rotate(width / 2);
    dot(pen, 478, 9, PAPER);
    pen.restore();
  }
}

/**
 * The last wedge lies beside the first, so it never takes the first one's colour.
 * @param {number} index
 * @param {number} count
 * @returns {string}
 */
function paintOf(index, count) {
  const turn = index % PAINTS.length;
  const meetsFirst = index > 0 && index === count - 1 && turn === 0;
  return PAINTS[meetsFirst ? 2 : turn];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} radius
 * @param {string} colour
 */
function dot(pen, x, radius, colour) {
  pen.beginPath();
  pen.arc(x, 0, radius, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

customElements.define("wheel-disc", WheelDisc);
