// The ways to play a pack in which one person answers every puzzle.

/** @import { Pack } from "../../generated/api" */
import { gameOf } from "../../session.js";
import { askOpponent } from "../new-match.js";

/**
 * @param {string} id A pack's.
 * @returns {string} The page that makes a quiz of it.
 */
export function quizPath(id) {
  return `quizzes?pack=${id}`;
}

/** @param {Pack} pack */
export function playAlone(pack) {
  askOpponent(gameOf("solo-puzzle"), { pack });
}
