// Scores, as a tournament writes them.

import { DIRECTION, numeral } from "./locale.js";

/**
 * @param {number} points
 * @returns {string} Such as "½", "2½" or, in a tie-break, "4¼".
 */
export function halves(points) {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][Math.round((points - whole) * 4)];
  if (whole === 0 || !part) return part || numeral(whole);
  // A fraction has no direction of its own, and would stand before its whole.
  const figure = `${numeral(whole)}${part}`;
  return DIRECTION === "rtl" ? `\u2066${figure}\u2069` : figure;
}

/**
 * @param {number} score
 * @returns {{score: number, points: string}} A message's values: one for its plural, and one to show.
 */
export function scoreValues(score) {
  return { score, points: halves(score) };
}
