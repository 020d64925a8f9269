// The host's buttons: the one next step, and the means to mend anything.

import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
/** @import { Attributes, Child, Item, Markup } from "../../dom.js" */
/** @import { Match } from "../../generated/api" */
/** @import { Remote } from "./remote.js" */
import { isHostSure } from "../hosting.js";
import { isLive, peopleIn, seatNames } from "../seats.js";
import { SharePanel } from "../share.js";
import { waysOut } from "../ways-out.js";
import { offerHostLink } from "./host-link.js";
import { wheelOf } from "./remote.js";
import { askNewSeat, canResize } from "./seating.js";
import { shortcut } from "./shortcuts.js";

/** @typedef {"accept_solve" | "reject_solve" | "skip_turn" | "final_spin"} GameOrder */

/**
 * @param {Remote} remote
 * @returns {Child}
 */
export function nextStep(remote) {
  const { id, status, party, seats } = remote.match;
  /** @type {(type: "start" | "continue" | "resume", code?: string) => Markup} */
  const next = (type, code = `host.${type}`) =>
    button(remote, code, () => remote.send({ type }), {
      class: "primary large",
      ...shortcut("next"),
    });
  if (status === "cancelled")
    return h("a", { class: "button primary", href: "host" }, say("home.party"));
  if (status === "finished") {
    // It has no key, so that one press too many cannot sweep the podium away.
    const again = command(remote, "play_again", { class: "primary" });
    const replay = h("a", { class: "button", href: `m/${id}/replay` }, say("match.replay"));
    return h("div", { key: "after", class: "row" }, again, replay);
  }
  if (status === "open") {
    const isShort = seats.some(({ name, members }) => name === null || members?.length === 0);
    return [next("start"), h("p", { class: "hint" }, say(isShort ? "host.short" : "host.ready"))];
  }
  if (remote.can("continue"))
    return next("continue", `wheel.do.continue.${wheelOf(remote.match)?.next}`);
  return party?.paused
    ? next("resume")
    : h("fit-box", { class: "cue" }, h("p", {}, cue(remote.match)));
}

/**
 * @param {Match} match
 * @returns {string} What the host is waiting for.
 */
function cue(match) {
  if (match.race) return say("host.cue.toss_up");
  const [seat] = match.to_act;
  if (seat === undefined || match.seats[seat].kind === "computer") return say("host.cue.wait");
  const name = seatNames(match)[seat];
  if (isAnswering(match)) return say("host.cue.listen", { name });
  return say(peopleIn(match.seats[seat]).length ? "host.cue.phones" : "host.cue.play", { name });
}

/**
 * @param {Match} match
 * @returns {boolean} Whether an answer is all that can come now.
 */
export function isAnswering(match) {
  const phase = wheelOf(match)?.phase;
  return phase === "buzzed" || phase === "bonus_solving";
}

/**
 * @param {Remote} remote
 * @returns {Markup[]} For an answer that was spoken.
 */
export function verdicts(remote) {
  const primary = isAnswering(remote.match) && !remote.match.party?.paused && "primary";
  return [
    gameCommand(remote, "accept_solve", { class: primary }),
    gameCommand(remote, "reject_solve"),
  ];
}

/**
 * @param {Remote} remote
 * @returns {Item[]}
 */
export function remedies(remote) {
  const { status, party } = remote.match;
  if (status !== "playing") return [];
  const type = party?.paused ? "resume" : "pause";
  return [
    command(remote, "undo"),
    button(remote, "host.pause", () => remote.send({ type }), {
      key: "pause",
      "aria-pressed": `${type === "resume"}`,
      ...shortcut("pause"),
    }),
    gameCommand(remote, "skip_turn"),
    gameCommand(remote, "final_spin"),
    puzzleCommand(remote, "replace_puzzle"),
    puzzleCommand(remote, "give_up"),
  ];
}

/**
 * @param {Remote} remote
 * @returns {Item[]}
 */
export function roomControls(remote) {
  const { id, status, party, seats } = remote.match;
  if (!party || !isLive(remote.match)) return [];
  const invite = async () => openDialog(say("host.invite"), new SharePanel().show(remote.match));
  const rotate = () => remote.send({ type: "rotate", rotate: !party.rotate });
  return [
    status === "playing" && button(remote, "host.invite", invite),
    canResize(remote, 1) && button(remote, "plan.add", async () => askNewSeat(remote)),
    button(remote, "host.add", async () => offerHostLink(id)),
    command(remote, party.locked ? "unlock" : "lock", { key: "lock" }),
    seats.some(({ members }) => members) &&
      button(remote, "host.rotate", rotate, { "aria-pressed": `${party.rotate}` }),
  ];
}

/**
 * @param {Remote} remote
 * @returns {Item}
 */
export function waysToEnd(remote) {
  /** @type {(code: string, yes: string, work: () => Promise<void>) => Markup} */
  const asking = (code, yes, work) =>
    button(remote, code, async () => (await isHostSure(say(`${code}.ask`), say(yes))) && work());
  return waysOut([
    remote.can("end") && asking("host.end", "host.end.now", () => remote.send({ type: "end" })),
    remote.match.can.includes("cancel") &&
      asking("host.cancel", "host.cancel", () => remote.post("cancel")),
  ]);
}

/**
 * It ends the puzzle, and so asks first if anyone has points on it.
 * @param {Remote} remote
 * @param {"replace_puzzle" | "give_up"} type
 * @returns {Markup}
 */
function puzzleCommand(remote, type) {
  const seen = remote.match;
  const points = wheelOf(seen)?.round_scores.reduce((sum, score) => sum + score) ?? 0;
  const ask = () => isHostSure(say(`host.${type}.ask`, { points }), say(`host.${type}`));
  const work = async () => (points === 0 || (await ask())) && remote.send({ type }, seen);
  return button(remote, `host.${type}`, work, { disabled: !remote.can(type) });
}

/**
 * It keeps its place while it cannot be used, so that the host's hand can learn where it is.
 * @param {Remote} remote
 * @param {GameOrder} type
 * @param {Attributes} [attributes]
 * @returns {Markup}
 */
function gameCommand(remote, type, attributes) {
  return command(remote, type, { disabled: !remote.can(type), ...attributes });
}

/**
 * @param {Remote} remote
 * @param {GameOrder | "undo" | "lock" | "unlock" | "play_again"} type
 * @param {Attributes} [attributes]
 * @returns {Markup}
 */
function command(remote, type, attributes) {
  return button(remote, `host.${type}`, () => remote.send({ type }), {
    ...shortcut(type),
    ...attributes,
  });
}

/**
 * @param {Remote} remote
 * @param {string} code
 * @param {() => Promise<unknown>} work
 * @param {Attributes} [attributes]
 * @returns {Markup}
 */
function button(remote, code, work, attributes) {
  return h("button", { onclick: () => remote.attempt(work), ...attributes }, say(code));
}
