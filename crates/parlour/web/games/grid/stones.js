// Black and white stones. Black is the first seat's.

/** @import { Markup } from "../../dom.js" */
import { icon } from "../../dom.js";

/**
 * @param {string} symbol `X` or `O`.
 * @returns {[ground: string, ink: string]} The names of its colour, and of the other's.
 */
export function stoneInks(symbol) {
  return symbol === "X" ? ["stone-0", "stone-1"] : ["stone-1", "stone-0"];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 * @param {string} symbol
 * @param {import("./strokes.js").Point} centre
 * @param {number} radius
 */
export function stone(pen, colour, symbol, centre, radius) {
  pen.fillStyle = colour(stoneInks(symbol)[0]);
  pen.strokeStyle = colour("stone-0");
  pen.lineWidth = radius * 0.08;
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/**
 * @param {number} seat
 * @returns {Markup}
 */
export function stoneIcon(seat) {
  return icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z", `icon stone stone-${seat}`);
}
