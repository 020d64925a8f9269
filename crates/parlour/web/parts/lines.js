// Which moves are on a board at each step of its match.

/** @import { Action, Match, StepView } from "../generated/api" */
import { gameModule } from "../games/index.js";

/**
 * @param {Pick<StepView, "notices">[]} steps From version 1 on.
 * @param {Match} match
 * @returns {Action[][]} For each step, the moves in order. Steps with one board share one list.
 */
export function linesOf(steps, { game, opening = [] }) {
  const { cells } = gameModule(game);
  /** @type {Action[][]} */
  const lines = [];
  let line = opening;
  for (const { notices } of steps) {
    for (const notice of notices) {
      if (notice.type === "placed" && cells) {
        line = [...line, cells.action({ row: notice.row, col: notice.col })];
      }
      if ("to" in notice && notice.to) line = lines[notice.to - 1] ?? line;
    }
    lines.push(line);
  }
  return lines;
}
