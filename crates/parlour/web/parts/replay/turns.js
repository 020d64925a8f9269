// What a replay steps through: a match's past, or a line that the computer would play.

/** @import { Action, Match, Notice, View } from "../../generated/api" */
import { listAll } from "../../api.js";
import { gameModule } from "../../games/index.js";
import { say } from "../../words/say.js";
import { linesOf } from "../lines.js";
import { isTableTalk, narrate } from "../narration.js";
import { seatNames } from "../seats.js";

/**
 * @typedef {object} Turn
 * @property {string} text
 * @property {View} view
 * @property {Notice[]} notices
 * @property {Action[]} line The moves on its board.
 * @property {number} version Of the match. In a line, that of the turn which it sets out from.
 * @property {number} since The version at which its board came about.
 * @property {boolean} isTakenBack
 * @property {number[]} [remaining_ms]
 */

/**
 * The opening position, then each step in which the game moved.
 * @param {Match} match
 * @returns {Promise<Turn[]>}
 */
export async function turnsOf(match) {
  const steps = await listAll("GET /matches/{id}/history", { id: match.id });
  const lines = linesOf(steps, match);
  const standing = lines[lines.length - 1];
  const turns = steps.map((step, index) => {
    const notices = step.notices.filter((it) => !isTableTalk(it) && it.type !== "started");
    const [text, line] = [narrate(notices, match, gameModule(match.game)), lines[index]];
    const isTakenBack = line.some((move, at) => move !== standing[at]);
    return { ...step, text, line, since: lines.indexOf(line) + 1, isTakenBack };
  });
  const start = say(match.opening?.length ? "replay.opening" : "replay.start");
  return [{ ...turns[0], text: start }, ...turns.slice(1).filter(({ text }) => text)];
}

/**
 * @param {Match} match
 * @param {Turn} from
 * @param {boolean} isCorrection Whether its first move takes the place of a mistake.
 * @returns {Promise<Turn[]>} That position, then each move of the best line from it.
 */
export async function bestLineFrom(match, from, isCorrection) {
  const query = { id: match.id, version: from.since };
  const steps = await listAll("GET /matches/{id}/analysis/line", query);
  const [names, { cells }] = [seatNames(match), gameModule(match.game)];
  const turns = steps.map(({ view, notices }, index) => {
    const code = index > 0 ? "line.next" : isCorrection ? "line.better" : "line.first";
    const sentences = notices.map((notice) =>
      notice.type === "placed"
        ? say(code, { name: names[notice.seat], cell: cells?.naming.name(notice) })
        : say(`line.${notice.type}`),
    );
    const line = [...from.line, ...steps.slice(0, index + 1).map(({ action }) => action)];
    return { ...from, view, notices, line, text: sentences.join(" ") };
  });
  return [{ ...from, notices: [], text: say("line.start") }, ...turns];
}

/**
 * @param {Turn} turn
 * @returns {boolean} Whether it put a mark on the board.
 */
export function isMove({ notices }) {
  return notices.some(({ type }) => type === "placed");
}
