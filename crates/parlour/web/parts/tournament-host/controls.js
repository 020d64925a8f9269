// What the host can do to a tournament as a whole.

import { h } from "../../dom.js";
import { listed } from "../../words/locale.js";
import { phrase, say } from "../../words/say.js";
import { duration } from "../../words/time.js";
import { countdown } from "../countdown.js";
import { openDialog } from "../dialog.js";
import { screenLink } from "../hosting.js";
import { form } from "../message.js";
import { meter } from "../meter.js";
import { spokenName } from "../player.js";
import { fileLinks } from "../tournament-watch/files.js";
import { isBye } from "../tournament-watch/results.js";
/** @import { Child, Item, Markup } from "../../dom.js" */
/** @import { TournamentRemote } from "./remote.js" */
import { waysOut } from "../ways-out.js";
import { askToEnd } from "./ending.js";
import { activeCount, headlineOf, holdUpsOf } from "./progress.js";
import { roundsField } from "./settings.js";

/**
 * @param {TournamentRemote} remote
 * @returns {Markup} Where it stands, and the next step.
 */
export function controls(remote) {
  const { tournament } = remote;
  const { id, phase, status, pairings, next_round_at, paused, locked } = tournament;
  const played = pairings.filter((board) => !isBye(board));
  const done = played.filter(({ status }) => status === "done").length;
  const due = !paused && next_round_at && phrase("direct.due", { clock: countdown(next_round_at) });
  return h(
    "section",
    { key: "controls", class: "card stack desk-controls", "aria-label": say("host.controls") },
    h(
      "p",
      { class: "desk-progress" },
      h("b", { role: "status" }, headlineOf(tournament)),
      phase === "playing" &&
        played.length > 1 &&
        h("span", {}, say("direct.done", { done, count: played.length })),
      due && h("span", {}, due),
    ),
    phase === "playing" && meter(done, played.length),
    h("p", { class: "hint" }, holdUpsOf(tournament).join(" ")),
    lastRoundLine(remote),
    remote.isStalled ? stall(remote) : nextButton(remote),
    remote.refusalAt("controls"),
    h(
      "div",
      { class: "row" },
      status !== "cancelled" && screenLink(`t/${id}`),
      plainButton(remote, "pause"),
      plainButton(remote, locked ? "unlock" : "lock"),
      phase === "over" && status !== "cancelled" && records(remote.tournament),
    ),
    locked && phase !== "over" && h("p", { class: "hint" }, say("direct.door.locked")),
    phase === "check_in" && roundsLine(remote),
  );
}

/**
 * @param {TournamentRemote} remote Of a tournament that is not over.
 * @returns {Markup} What is seldom needed.
 */
export function running(remote) {
  const { phase } = remote.tournament;
  const hasBegun = phase !== "check_in";
  return h(
    "section",
    { class: "card stack direct-running", "aria-label": say("direct.running") },
    h("h2", {}, say("direct.running")),
    hasBegun && roundsLine(remote),
    advanceLine(remote),
    hasBegun && h("div", { class: "row" }, records(remote.tournament)),
  );
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item}
 */
function nextButton(remote) {
  const { format, round } = remote.tournament;
  /** @type {(label: string, work: () => Promise<unknown>) => Markup} */
  const main = (label, work) => remote.button("controls", label, work, { class: "primary large" });
  if (remote.can("resume")) return main(say("host.resume"), () => remote.send({ type: "resume" }));
  if (remote.can("start")) return main(say("host.start"), () => start(remote));
  const advance = () => remote.advanceFrom(round);
  // A knockout's rounds have names, and the headline has the next one's.
  const next = format === "knockout" ? say("host.start") : say("direct.next", { round: round + 1 });
  return remote.can("next_round") && main(next, advance);
}

/**
 * @param {TournamentRemote} remote
 * @returns {Markup} Who keeps the next round from being paired, and the way to bring each in.
 */
function stall(remote) {
  const { standings, round } = remote.tournament;
  const out = standings.filter(({ sits_out }) => sits_out);
  const names = listed(out.map(spokenName));
  const words = say("direct.stalled", { count: out.length, names, round: round + 1 });
  const buttons = out.map(({ id, name }) => {
    const send = () => remote.send({ type: "sit_in", entrant: id });
    return remote.button("controls", say("direct.stalled.in", { name }), send, {
      class: "primary",
    });
  });
  return h(
    "div",
    { key: "stall", class: "stack direct-stall" },
    h("p", { class: "caution", role: "alert" }, words),
    h("div", { class: "row" }, buttons),
  );
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item}
 */
function lastRoundLine(remote) {
  const { last_round, round, rounds } = remote.tournament;
  if (!last_round || !remote.can("set_last_round")) return null;
  const send = () => remote.send({ type: "set_last_round", last: false });
  const undo = round < rounds && remote.button("controls", say("direct.last.undo"), send);
  return line(h("b", { role: "status" }, say("direct.last")), undo);
}

/** @param {TournamentRemote} remote */
function start(remote) {
  const { tournament } = remote;
  const question = say(`direct.start.ask.${tournament.format}`, { count: activeCount(tournament) });
  return remote.sendIfSure({ type: "start" }, question, say("host.start"), "primary");
}

/**
 * @param {TournamentRemote} remote
 * @returns {Child}
 */
export function waysToEnd(remote) {
  const hasBegun = remote.tournament.phase !== "check_in";
  const label = say(hasBegun ? "host.end" : "direct.cancel");
  const cancel = () => remote.sendIfSure({ type: "end" }, say("direct.cancel.ask"), label);
  const end = hasBegun ? () => askToEnd(remote) : cancel;
  return (
    remote.can("end") && [waysOut([remote.button("end", label, end)]), remote.refusalAt("end")]
  );
}

/**
 * @param {TournamentRemote} remote
 * @param {"pause" | "lock" | "unlock"} type
 * @returns {Item}
 */
function plainButton(remote, type) {
  const send = () => remote.send({ type });
  // One key for both, so that the focus stays on the lock as it turns.
  const key = type === "unlock" ? "lock" : type;
  return remote.can(type) && remote.button("controls", say(`host.${type}`), send, { key });
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item}
 */
function advanceLine(remote) {
  const { advance: present, break_seconds } = remote.tournament;
  const advance = present === "auto" ? "host" : "auto";
  const code = present === "auto" && break_seconds === 0 ? "at_once" : present;
  const send = () => remote.send({ type: "set_advance", advance });
  const label = say(`direct.advance.to_${advance}`);
  return (
    remote.can("set_advance") &&
    line(
      say(`direct.advance.${code}`, { time: duration(break_seconds) }),
      remote.button("advance", label, send, { key: "advance" }),
      remote.refusalAt("advance"),
    )
  );
}

/**
 * @param {TournamentRemote} remote
 * @returns {Item}
 */
function roundsLine(remote) {
  const { rounds: count, suggested_rounds: suggested, phase } = remote.tournament;
  if (count === 0 || (phase === "check_in" && !remote.can("start"))) return null;
  const advice =
    suggested && say(suggested === count ? "direct.advice.taken" : "direct.advice", { suggested });
  const onclick = () => askRounds(remote);
  const change = remote.can("set_rounds") && h("button", { onclick }, say("direct.rounds.change"));
  return line([say("direct.rounds", { count }), " ", advice || null], change);
}

/** @param {TournamentRemote} remote */
function askRounds(remote) {
  const { rounds, suggested_rounds: suggested } = remote.tournament;
  const editor = form(
    async (fields) => {
      const [wanted, { round, phase }] = [Number(fields.rounds), remote.tournament];
      const action = /** @type {const} */ ({ type: "set_rounds", rounds: wanted });
      const isEnd = phase === "between_rounds" && wanted === round;
      if (!isEnd) await remote.send(action);
      else if (!(await remote.sendIfSure(action, say("direct.rounds.ask"), say("host.end.now")))) {
        return;
      }
      dialog.close();
    },
    roundsField(suggested ? say("direct.advice", { suggested }) : "", rounds),
    h("button", { class: "primary" }, say("save")),
  );
  const dialog = openDialog(say("direct.rounds.change"), editor);
}

/**
 * @param {Child} words How something stands.
 * @param {Item} button Changes it.
 * @param {HTMLElement} [refusal]
 * @returns {Markup}
 */
function line(words, button, refusal) {
  return h("div", { class: "direct-line" }, h("p", {}, words), button, refusal);
}

/**
 * @param {TournamentRemote["tournament"]} tournament
 * @returns {Markup[]}
 */
function records({ id, format }) {
  const label = say(format === "knockout" ? "watch.bracket" : "tournament.cross_table");
  return [h("a", { class: "button", href: `t/${id}/table` }, label), ...fileLinks(id)];
}
