// Entering and correcting a board's result. A dialog is drawn once, so no update touches it.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Correction, Pairing, RoundBoard, Tournament, TournamentHostAction } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { h } from "../../dom.js";
import { halves } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { field } from "../fields.js";
import { form } from "../message.js";
import { correctionList } from "../tournament-watch/corrections.js";
import { isBye, isOpen, roundName, score, spokenNames } from "../tournament-watch/results.js";

/** A pairing of up to this many matches has a button for each score, and a longer one a menu. */
const LONGEST_WITH_BUTTONS = 2;
/** @type {Record<string, string>} By a board's status. Only one that is in play is stepped into. */
const DEEDS = { real_board: "enter", stopped: "enter", done: "correct" };

/**
 * @param {TournamentRemote} remote
 * @param {RoundBoard | Pairing} board
 * @returns {Markup | null} Nothing for a bye.
 */
export function resultButton(remote, board) {
  if (isBye(board) || !remote.can("set_result")) return null;
  const deed = say(`direct.result.${DEEDS[board.status] ?? "decide"}`);
  const attributes = {
    key: "result",
    class: board.status === "real_board" && "primary",
    "aria-label": say("host.about", { deed, name: titleOf(board) }),
    onclick: () => askResult(remote, board),
  };
  return h("button", attributes, deed);
}

/**
 * @param {RoundBoard} board
 * @returns {string}
 */
function titleOf(board) {
  const [first, second] = spokenNames(board);
  return say("direct.pairing", { first, second });
}

/**
 * @param {TournamentRemote} remote
 * @param {RoundBoard | Pairing} board
 */
function askResult(remote, board) {
  const { tournament } = remote;
  const { entrants, length, status, points } = board;
  const absences = [...entrants, say("direct.absent.both")].map((name, side) =>
    h("button", { name: "absent", value: `${side}` }, h("bdi", {}, name)),
  );
  const place = say("watch.place", { ...board, round: roundName(tournament, board.round) });
  const state =
    status === "done" ? say("direct.result.stands", { place, score: score(points) }) : place;
  const corrections = correctionsOf(tournament, board);
  const editor = form(
    async (fields) => {
      const action = actionOf(board, fields, isOpenNow(remote.tournament, board));
      const question = questionOf(remote.tournament, board, action);
      if (!question) await remote.send(action);
      else if (!(await remote.sendIfSure(action, question, say("direct.result.sure")))) return;
      dialog.close();
    },
    h("p", { class: "hint" }, state),
    scoreChoice(board, length),
    // A knockout's extra matches may have come of a wrong result.
    length > tournament.matches_per_pairing &&
      group("direct.result.no_extra", scoreChoice(board, tournament.matches_per_pairing, false)),
    group("direct.absent", h("div", { class: "row" }, absences)),
    corrections.length > 0 && correctionList(tournament, corrections),
  );
  editor.classList.add("direct-result");
  const dialog = openDialog(titleOf(board), editor);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard | Pairing} board
 * @returns {Correction[]}
 */
function correctionsOf({ corrections }, board) {
  if ("corrections" in board) return board.corrections.map((one) => ({ ...board, ...one }));
  return corrections.filter((one) => one.round === board.round && one.board === board.board);
}

/**
 * @param {string} code
 * @param {Child} controls
 * @returns {Markup}
 */
function group(code, controls) {
  return h("fieldset", {}, h("legend", {}, say(code)), controls);
}

/**
 * @param {RoundBoard} board
 * @param {number} total The points to share.
 * @param {boolean} [mayBeLevel]
 * @returns {Markup}
 */
function scoreChoice({ entrants, points }, total, mayBeLevel = true) {
  const all = Array.from({ length: 2 * total + 1 }, (_, at) => [total - at / 2, at / 2]);
  const scores = all.filter(([first, second]) => mayBeLevel || first !== second);
  if (total <= LONGEST_WITH_BUTTONS) {
    const buttons = scores.map((pair) =>
      h("button", { name: "outcome", value: `${pair}` }, outcomeOf(entrants, pair)),
    );
    return h("div", { class: "direct-scores" }, buttons);
  }
  const isWhole = points[0] + points[1] === total;
  const options = scores.map((pair) => {
    const selected = pair[0] === (isWhole ? points[0] : total / 2);
    return h("option", { value: `${pair}`, selected }, outcomeOf(entrants, pair));
  });
  const name = `of_${total}`;
  return h(
    "div",
    { class: "joined" },
    field(say("direct.result.score", { count: total }), h("select", { name }, options)),
    h("button", { class: "primary", name: "menu", value: name }, say("save")),
  );
}

/**
 * @param {string[]} names
 * @param {number[]} points
 * @returns {string} Such as "Ada won 1½–½", whichever side she had.
 */
function outcomeOf(names, [first, second]) {
  const [more, less] = [Math.max(first, second), Math.min(first, second)].map(halves);
  const name = names[first > second ? 0 : 1];
  const code = first === second ? "direct.result.draw" : "direct.result.won";
  return say(code, { count: first + second, name, more, less });
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard} board As it was when its dialog opened.
 * @returns {RoundBoard | undefined} As it is now, if its round is still the current one.
 */
function latestOf({ pairings }, { round, board }) {
  return pairings.find((one) => one.round === round && one.board === board);
}

/**
 * @param {Tournament} tournament
 * @param {RoundBoard} board
 * @returns {boolean}
 */
function isOpenNow(tournament, board) {
  const now = latestOf(tournament, board);
  return now !== undefined && isOpen(now);
}

/**
 * @param {RoundBoard} board
 * @param {Record<string, string>} fields
 * @param {boolean} isUndecided Someone who leaves a pairing half played keeps what they won in it.
 * @returns {TournamentHostAction}
 */
function actionOf({ round, board, ids, length }, fields, isUndecided) {
  const { absent, menu, outcome = fields[menu] } = fields;
  const result = /** @type {const} */ ({ type: "set_result", round, board });
  if (!absent) return { ...result, points: JSON.parse(`[${outcome}]`) };
  const side = Number(absent);
  if (isUndecided && side in ids) return { type: "forfeit", entrant: ids[side], round };
  return { ...result, points: [side === 1 ? length : 0, side === 0 ? length : 0], forfeit: true };
}

/**
 * A result can be corrected again, so there is a question only where more is at stake.
 * @param {Tournament} tournament
 * @param {RoundBoard} board
 * @param {TournamentHostAction} action
 * @returns {string | null}
 */
function questionOf(tournament, board, action) {
  const now = latestOf(tournament, board);
  if (now?.status === "playing" || now?.status === "waiting") {
    if (action.type !== "forfeit") return say("direct.result.ask.playing");
    return say("direct.absent.ask", { name: board.entrants[board.ids.indexOf(+action.entrant)] });
  }
  if (isOpen(board) && !isOpenNow(tournament, board)) return say("direct.result.ask.ended");
  if (tournament.format !== "knockout" || now || action.type !== "set_result") return null;
  const [first, second] = action.points;
  const winner = first === second ? null : Number(second > first);
  return winner === board.winner ? null : say("direct.result.ask.knockout");
}
