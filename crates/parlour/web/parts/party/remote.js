// The host's line to the match: the latest that the host knows, and the way to change it.

/** @import { Action, Hosted, Match } from "../../types.js" */
/** @import { LiveTable } from "../live-table.js" */
import { get, post } from "../../api.js";
import { attempt } from "../message.js";
import { sendAsSeen } from "../moves.js";

/** These are about the turn that the host was looking at, and must not fall on the next one. */
const ABOUT_THE_TURN = ["continue", "accept_solve", "reject_solve", "skip_turn", "play_again"];
/** Phones would otherwise play on with no clock, even after an undo has shown them the answer. */
const HOLDING = ["pause", "undo"];
const RETRY_MS = 1000;

export class Remote {
  #table;

  /**
   * @param {LiveTable} table
   * @param {Match} first
   */
  constructor(table, first) {
    this.#table = table;
    /** @type {Hosted} */
    this.match = {
      ...first,
      answer: null,
      host_actions: [],
      seat_actions: [],
      host_devices: [],
      departed: [],
    };
  }

  /** @param {Match} match As the socket has it, which is without the host's secrets. */
  async catchUp(match) {
    /** @type {Hosted | null} */
    const hosted = await get(`matches/${match.id}/host`).catch(() => null);
    if (!hosted) setTimeout(() => this.#table.feed.connect(), RETRY_MS);
    // It may be a step ahead, and then the feed is about to follow.
    const fits = hosted && hosted.view.phase === match.view.phase;
    this.match = {
      ...match,
      answer: (fits ? hosted : this.match).answer,
      host_actions: fits ? hosted.host_actions : [],
      seat_actions: fits ? hosted.seat_actions : [],
      host_devices: (hosted ?? this.match).host_devices,
      departed: (hosted ?? this.match).departed,
    };
  }

  /**
   * @param {string} type
   * @returns {boolean}
   */
  can(type) {
    return this.match.host_actions.some((action) => action.type === type);
  }

  /**
   * @param {Action} order
   * @param {Match} [seen] What the host was looking at, if not the latest.
   */
  async send(order, seen = this.match) {
    const { type, seat } = order;
    const action = HOLDING.includes(type) ? { ...order, hold: true } : order;
    // Before the start, another host may delete a seat and so change the others' numbers.
    const isAsSeen = seat === undefined ? ABOUT_THE_TURN.includes(type) : seen.status === "open";
    const sending = isAsSeen
      ? sendAsSeen(seen, "host-actions", { action })
      : post(`matches/${this.match.id}/host-actions`, { action });
    this.#table.feed.offer(await sending);
  }

  /**
   * @param {"cancel" | "resign"} route
   * @param {{seat?: number}} [body]
   */
  async post(route, body) {
    this.#table.feed.offer(await post(`matches/${this.match.id}/${route}`, body));
  }

  /** @param {() => Promise<unknown>} work Any refusal is shown under the status line. */
  async attempt(work) {
    const { refusal } = this.#table;
    await attempt(refusal, work);
    if (refusal.textContent) refusal.scrollIntoView({ block: "nearest" });
  }
}
