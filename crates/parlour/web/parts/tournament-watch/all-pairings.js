// Every pairing of a tournament, with its matches.

/** @import { Pairing } from "../../generated/api" */
import { listAll } from "../../api.js";

/**
 * @param {string} id
 * @param {number} [round] Only that round's.
 * @returns {Promise<Pairing[]>} By round, then by board.
 */
export function allPairings(id, round) {
  return listAll("GET /tournaments/{id}/pairings", { id, round });
}
