// The host's buttons: the one next step, and the means to mend anything.

/** @import { Child } from "../../dom.js" */
/** @import { Action } from "../../types.js" */
/** @import { Remote } from "./remote.js" */
import { h } from "../../dom.js";
import { say } from "../../words/index.js";
import { confirmed, openDialog } from "../dialog.js";
import { peopleIn, seatNames } from "../seats.js";
import { sharePanel } from "../share.js";
import { offerHostLink } from "./host-link.js";
import { askNewSeat, canResize } from "./seating.js";
import { shortcut } from "./shortcuts.js";

/**
 * @param {Remote} remote
 * @returns {Child[]}
 */
export function nextStep(remote) {
  const { id, status, party, view, seats } = remote.match;
  /** @type {(type: string, code?: string) => HTMLElement} */
  const next = (type, code = `host.${type}`) =>
    button(remote, code, () => remote.send({ type }), {
      class: "primary large",
      "data-key": "next",
      ...shortcut("next"),
    });
  if (status === "cancelled")
    return [h("a", { class: "button primary", href: "host" }, say("home.party"))];
  if (status === "finished") {
    // It has no key, so that one press too many cannot sweep the podium away.
    return [
      command(remote, { type: "play_again" }, { class: "primary large" }),
      h("a", { class: "button", href: `m/${id}/replay` }, say("match.replay")),
    ];
  }
  if (status === "open") {
    const isShort = seats.some(({ name, members }) => name === null || members?.length === 0);
    return [next("start"), h("p", { class: "hint" }, say(isShort ? "host.short" : "host.ready"))];
  }
  if (remote.can("continue")) return [next("continue", `wheel.do.continue.${view.next}`)];
  return [party?.paused ? next("resume") : h("p", { class: "cue" }, cue(remote))];
}

/**
 * @param {Remote} remote
 * @returns {string} What the host is waiting for.
 */
function cue({ match }) {
  if (match.view.phase === "toss_up") return say("host.cue.toss_up");
  const [seat] = match.to_act;
  if (seat === undefined || match.seats[seat].kind === "computer") return say("host.cue.wait");
  const name = seatNames(match)[seat];
  if (isAnswering(match.view)) return say("host.cue.listen", { name });
  return say(peopleIn(match.seats[seat]).length ? "host.cue.phones" : "host.cue.play", { name });
}

/**
 * @param {any} view
 * @returns {boolean} Whether an answer is all that can come now.
 */
export function isAnswering({ phase }) {
  return phase === "buzzed" || phase === "bonus_solving";
}

/**
 * @param {Remote} remote
 * @returns {Child[]} For an answer that was spoken.
 */
export function verdicts(remote) {
  const { status, view, party } = remote.match;
  const primary = isAnswering(view) && !party?.paused && "primary";
  return status === "playing"
    ? [gameCommand(remote, "accept_solve", { class: primary }), gameCommand(remote, "reject_solve")]
    : [];
}

/**
 * @param {Remote} remote
 * @returns {Child[]}
 */
export function remedies(remote) {
  const { status, party } = remote.match;
  if (status !== "playing") return [];
  const end = async () => (await sure("host.end")) && remote.send({ type: "end" });
  const clocks = party?.paused ? "resume" : "pause";
  return [
    command(remote, { type: "undo" }),
    button(remote, `host.clocks.${clocks}`, () => remote.send({ type: clocks }), {
      "data-key": "pause",
      ...shortcut("pause"),
    }),
    ...["skip_turn", "final_spin", "replace_puzzle", "give_up"].map((type) =>
      gameCommand(remote, type),
    ),
    button(remote, "host.end", end, { disabled: !remote.can("end") }),
  ];
}

/**
 * @param {Remote} remote
 * @returns {Child[]}
 */
export function roomControls(remote) {
  const { status, party, seats } = remote.match;
  if (!party || (status !== "open" && status !== "playing")) return [];
  const invite = async () => openDialog(say("host.invite"), sharePanel(remote.match));
  const cancel = async () => (await sure("host.cancel")) && remote.post("cancel");
  const rotate = () => remote.send({ type: "rotate", rotate: !remote.match.party?.rotate });
  return [
    status === "playing" && button(remote, "host.invite", invite),
    canResize(remote, 1) && button(remote, "plan.add", async () => askNewSeat(remote)),
    button(remote, "host.add", () => offerHostLink(remote.match.id)),
    command(remote, { type: party.locked ? "unlock" : "lock" }, { "data-key": "lock" }),
    seats.some(({ members }) => members) &&
      button(remote, "host.rotate", rotate, { "aria-pressed": `${party.rotate}` }),
    button(remote, "host.cancel", cancel),
  ];
}

/**
 * @param {string} code
 * @returns {Promise<boolean>}
 */
function sure(code) {
  return confirmed(say(`${code}.ask`), say(code), say("match.keep"));
}

/**
 * It keeps its place while it cannot be used, so that the host's hand can learn where it is.
 * @param {Remote} remote
 * @param {string} type
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLElement}
 */
function gameCommand(remote, type, attributes) {
  return command(remote, { type }, { disabled: !remote.can(type), ...attributes });
}

/**
 * @param {Remote} remote
 * @param {Action} action
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLElement}
 */
function command(remote, action, attributes) {
  const all = { ...shortcut(action.type), ...attributes };
  return button(remote, `host.${action.type}`, () => remote.send(action), all);
}

/**
 * @param {Remote} remote
 * @param {string} code
 * @param {() => Promise<unknown>} work
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLElement}
 */
function button(remote, code, work, attributes) {
  const onclick = () => remote.attempt(work);
  return h("button", { "data-key": code, onclick, ...attributes }, say(code));
}
