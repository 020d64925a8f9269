// Round pieces. The first seat's has a cross and the second's a ring, so colour is never all.

/** @import { Point } from "./strokes.js" */
import { inkOf } from "./scene.js";
import { mark } from "./strokes.js";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {string} symbol
 * @param {Point} centre
 * @param {number} radius
 */
export function piece(pen, colour, symbol, centre, radius) {
  pen.fillStyle = colour(inkOf(symbol));
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = colour("card");
  pen.lineWidth = radius * 0.16;
  mark(pen, symbol, centre, radius * 0.42);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {import("./scene.js").Scene} scene
 * @param {number} radius
 * @param {string} [ink]
 */
export function ringLast(
  pen,
  colour,
  { view, placing, hasOverlay },
  radius,
  ink = colour("brass"),
) {
  if (!view.last || placing < 1 || hasOverlay) return;
  pen.save();
  pen.strokeStyle = ink;
  pen.lineWidth = 0.09;
  pen.beginPath();
  pen.arc(view.last.col + 0.5, view.last.row + 0.5, radius, 0, 2 * Math.PI);
  pen.stroke();
  pen.restore();
}
