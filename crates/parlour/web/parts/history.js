// A match's past, as the replay needs it.

/** @import { Action, Match, Mistake, StepView } from "../generated/api" */
import { listAll } from "../api.js";
import { gameModule } from "../games/index.js";
import { isRefusal } from "../problem.js";
import { say } from "../words/index.js";
import { isTableTalk, narrate } from "./narration.js";

/** @typedef {StepView & {text: string, line: Action[]}} Turn `line` leads to its board. */

const REVIEW_RETRY_MS = 2000;

/**
 * The opening position, then each step in which the game moved.
 * @param {Match} match
 * @returns {Promise<Turn[]>}
 */
export async function turnsOf(match) {
  const steps = await listAll("GET /matches/{id}/history", { id: match.id });
  const lines = linesOf(steps, match);
  const turns = steps.map((step, index) => {
    const notices = step.notices.filter((it) => !isTableTalk(it) && it.type !== "started");
    return { ...step, text: narrate(notices, match, gameModule(match.game)), line: lines[index] };
  });
  const start = say(match.opening?.length ? "replay.opening" : "replay.start");
  return [{ ...turns[0], text: start }, ...turns.slice(1).filter(({ text }) => text)];
}

/**
 * @param {StepView[]} steps From version 1 on.
 * @param {Match} match
 * @returns {Action[][]} For each step, the moves that are then on the board.
 */
function linesOf(steps, { game, opening = [] }) {
  const { actionAt } = gameModule(game);
  /** @type {Action[][]} */
  const lines = [];
  let line = opening;
  for (const { notices } of steps) {
    for (const notice of notices) {
      if (notice.type === "placed" && actionAt) {
        line = [...line, actionAt({ row: notice.row, col: notice.col })];
      }
      if ("to" in notice && notice.to) line = lines[notice.to - 1] ?? line;
    }
    lines.push(line);
  }
  return lines;
}

/**
 * Asks for as long as the server is busy or away.
 * @param {Match} match
 * @returns {Promise<Mistake[] | null>} Null if the server cannot give them.
 */
export async function mistakesOf({ id }) {
  for (;;) {
    try {
      return await listAll("GET /matches/{id}/review", { id });
    } catch (error) {
      if (!isRefusal(error, "busy", "rate_limited", "offline")) return null;
      await new Promise((resolve) => setTimeout(resolve, REVIEW_RETRY_MS));
    }
  }
}
