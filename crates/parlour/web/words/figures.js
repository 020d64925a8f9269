// Scores and places, as a tournament writes them.

import { say } from "./say.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/**
 * @param {number} points
 * @returns {string} Such as "½", "2½" or, in a tie-break, "4¼".
 */
export function halves(points) {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][Math.round((points - whole) * 4)];
  return whole === 0 && part ? part : `${whole}${part}`;
}

/**
 * @param {number} points
 * @returns {string} Such as "1 point" or "2½ points".
 */
export function pointsInWords(points) {
  const count = Math.ceil(points);
  return say("tournament.points", { count, points: halves(points) });
}

/**
 * @param {number} place
 * @returns {string} Such as "2nd".
 */
export function ordinal(place) {
  return say(`ordinal.${ORDINALS.select(place)}`, { place });
}
