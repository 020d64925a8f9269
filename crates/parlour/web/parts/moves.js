// Sends moves to a table where others may be moving too.

/** @import { Action, Match } from "../types.js" */
import { get, Problem, post } from "../api.js";
import { say } from "../words/index.js";
import { seatNames } from "./seats.js";

/**
 * Takes effect only if the game has not moved since it was seen.
 * @param {Match} seen
 * @param {"actions" | "host-actions"} route
 * @param {{action: Action, seat?: number}} body
 * @returns {Promise<Match>}
 */
export function sendAsSeen({ id, version }, route, body) {
  return post(`matches/${id}/${route}`, { ...body, version });
}

/**
 * Takes effect whatever has happened since. A buzz that loses is told who won.
 * @param {Match} seen
 * @param {{action: Action, seat?: number}} body
 * @returns {Promise<Match>}
 */
export async function sendAtOnce(seen, body) {
  try {
    return await post(`matches/${seen.id}/actions`, body);
  } catch (error) {
    const isLate = error instanceof Problem && error.code === "not_your_turn";
    if (body.action.type !== "buzz" || !isLate) throw error;
    /** @type {Match} */
    const now = await get(`matches/${seen.id}`);
    const [first] = now.to_act;
    if (now.race || first === undefined) throw error;
    const who = first === (body.seat ?? now.your_seats[0]) ? "mate" : "other";
    const detail = say(`problem.outbuzzed.${who}`, { name: seatNames(now)[first] });
    throw new Problem({ code: "outbuzzed", detail });
  }
}
