// Sends moves to a table where others may be moving too.

/** @import { Match } from "../generated/api" */
/** @import { Move } from "../types.js" */
import { call, callWithRetries } from "../api.js";
import { isRefusal, Problem } from "../problem.js";
import { seatNames } from "./seats.js";

/**
 * Takes effect only if the game has not moved since it was seen.
 * @param {Match} seen
 * @param {Move} move
 * @returns {Promise<Match>}
 */
export function sendAsSeen({ id, version }, move) {
  return callWithRetries("POST /matches/{id}/actions", { id }, { ...move, version });
}

/**
 * Takes effect whatever has happened since. A buzz that loses is told who won.
 * @param {Match} seen
 * @param {Move} move
 * @returns {Promise<Match>}
 */
export async function sendAtOnce({ id }, move) {
  try {
    return await callWithRetries("POST /matches/{id}/actions", { id }, move);
  } catch (error) {
    if (move.action.type !== "buzz" || !isRefusal(error, "not_your_turn")) throw error;
    const now = await call("GET /matches/{id}", { id });
    const [first] = now.to_act;
    if (now.race || first === undefined) throw error;
    const who = first === (move.seat ?? now.your_seats[0]) ? "mate" : "other";
    throw new Problem({ reason: "outbuzzed", args: { case: who, name: seatNames(now)[first] } });
  }
}
