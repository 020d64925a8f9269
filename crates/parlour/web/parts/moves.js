// Sends moves to a table where others may be moving too.

/** @import { Action, Match } from "../types.js" */
import { get, Problem, post } from "../api.js";
import { say } from "../words/index.js";
import { seatNames } from "./seats.js";

const MOST_TRIES = 4;

/**
 * Takes effect only on the game as it was seen. Someone joining meanwhile does not spoil it.
 * @param {Match} seen
 * @param {"actions" | "host-actions"} route
 * @param {{action: Action, seat?: number}} body
 * @returns {Promise<Match>}
 */
export async function sendAsSeen(seen, route, body) {
  let { version } = seen;
  for (let tries = 1; ; tries++) {
    try {
      return await post(`matches/${seen.id}/${route}`, { ...body, version });
    } catch (error) {
      if (!isProblem(error, "stale_version") || tries === MOST_TRIES) throw error;
      const now = await get(`matches/${seen.id}`);
      if (JSON.stringify(now.view) !== JSON.stringify(seen.view)) throw error;
      version = now.version;
    }
  }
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
    if (body.action.type !== "buzz" || !isProblem(error, "not_your_turn")) throw error;
    /** @type {Match} */
    const now = await get(`matches/${seen.id}`);
    if (now.to_act.length !== 1) throw error;
    const [first] = now.to_act;
    const who = first === (body.seat ?? now.your_seats[0]) ? "mate" : "other";
    const detail = say(`problem.outbuzzed.${who}`, { name: seatNames(now)[first] });
    throw new Problem({ code: "outbuzzed", detail });
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {boolean}
 */
function isProblem(error, code) {
  return error instanceof Problem && error.code === code;
}
