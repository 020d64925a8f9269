// Scores, as a tournament writes them.

import { numeral } from "./locale.js";

/**
 * @param {number} points
 * @returns {string} Such as "½", "2½" or, in a tie-break, "4¼".
 */
export function halves(points) {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][Math.round((points - whole) * 4)];
  return whole === 0 && part ? part : `${numeral(whole)}${part}`;
}

/**
 * @param {number} score
 * @returns {{score: number, points: string}} A message's values: one for its plural, and one to show.
 */
export function scoreValues(score) {
  return { score, points: halves(score) };
}
