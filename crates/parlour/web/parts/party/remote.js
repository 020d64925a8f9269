// The host's line to the match: what the host is looking at, and the way to change it.

/** @import { HostAction, HostView, Match, WheelView } from "../../generated/api" */
/** @import { LiveTable } from "../live-table.js" */
import { call, callWithRetries } from "../../api.js";
import { outlineOf } from "../../games/wheel/tiles.js";

const VERDICTS = ["accept_solve", "reject_solve", "skip_turn"];
/** These are about the turn that the host was looking at, and must not fall on the next one. */
const ABOUT_THE_TURN = ["continue", ...VERDICTS, "replace_puzzle", "give_up", "play_again"];
const RETRY_MS = 1000;

/**
 * @param {Match} match
 * @returns {WheelView | null} Any game can be hosted, but only the wheel has a host's part.
 */
export function wheelOf({ view }) {
  return "wedges" in view ? view : null;
}

/**
 * @param {Match} match
 * @returns {string} Alike for two versions in which one seat is at one puzzle.
 */
function turnOf(match) {
  const view = wheelOf(match);
  return JSON.stringify([match.id, match.to_act, view && [view.round_in_play, outlineOf(view)]]);
}

export class Remote {
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #table;
  #latest;

  /**
   * @param {LiveTable} table
   * @param {Match} first
   */
  constructor(table, first) {
    this.#table = table;
    /** @type {HostView} */
    this.match = {
      ...first,
      answer: null,
      host_actions: [],
      seat_actions: [],
      host_devices: [],
      departed: [],
      retirable: [],
      wrong_solves: [],
    };
    this.#latest = this.match;
  }

  /**
   * @param {Match} match As the socket has it, which is without the host's secrets.
   * @returns {Promise<HostView>}
   */
  async catchUp(match) {
    const hosted = await call("GET /matches/{id}/host", { id: match.id }).catch(() => null);
    if (!hosted) setTimeout(() => this.#table.feed.connect(), RETRY_MS);
    // It may be a step ahead, and then the feed is about to follow.
    const fits = hosted && wheelOf(hosted)?.phase === wheelOf(match)?.phase;
    const { host_devices, departed, retirable } = hosted ?? this.#latest;
    const { answer, wrong_solves, host_actions, seat_actions } = fits
      ? hosted
      : { ...this.#latest, host_actions: [], seat_actions: [] };
    this.#latest = {
      ...match,
      answer,
      wrong_solves,
      host_actions,
      seat_actions,
      host_devices,
      departed,
      retirable,
    };
    return this.#latest;
  }

  /** The board has caught up, so the buttons may. */
  show() {
    this.match = this.#latest;
  }

  /** @returns {Promise<void>} Settles when no order is on its way, and the board has played out. */
  async caughtUp() {
    await this.#sending.catch(() => {});
    await this.#table.feed.caughtUp();
  }

  /**
   * @param {HostAction["type"]} type
   * @returns {boolean}
   */
  can(type) {
    return this.match.host_actions.some((action) => action.type === type);
  }

  /**
   * @param {HostAction} order
   * @param {Match} [seen] What the host was looking at, if not the latest.
   */
  async send(order, seen = this.match) {
    // Phones would otherwise play on with no clock, even after an undo has shown them the answer.
    const isHolding = order.type === "pause" || order.type === "undo";
    const action = isHolding ? { ...order, hold: true } : order;
    // Before the start, another host may delete a seat and so change the others' numbers.
    const isAsSeen = "seat" in order ? seen.status === "open" : ABOUT_THE_TURN.includes(order.type);
    // While tiles turn the page is a step behind, which does not matter if the turn is the same.
    const { latest } = this.#table.feed;
    const isSameTurn = VERDICTS.includes(order.type) && latest && turnOf(latest) === turnOf(seen);
    const { version } = isSameTurn ? latest : seen;
    const body = { action, version: isAsSeen ? version : undefined };
    await this.#follow(callWithRetries("POST /matches/{id}/host-actions", { id: seen.id }, body));
  }

  /**
   * @param {"cancel" | "resign"} route
   * @param {{seat?: number}} [body]
   */
  async post(route, body = {}) {
    await this.#follow(callWithRetries(`POST /matches/{id}/${route}`, { id: this.match.id }, body));
  }

  /** @param {Promise<Match>} answer */
  async #follow(answer) {
    this.#sending = answer.then((match) => this.#table.feed.offer(match));
    await this.#sending;
  }

  /** @param {() => Promise<unknown>} work */
  attempt(work) {
    return this.#table.attempt(work);
  }
}
