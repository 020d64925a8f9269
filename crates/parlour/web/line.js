// Keeps a socket open through sleep, lost networks and restarts, and asks where it cannot.

import { call } from "./api.js";
import { isRefusal } from "./problem.js";
import { server, serverNow } from "./session.js";
import { parseAnswer } from "./words/stand-ins.js";

const LONGEST_RETRY_MS = 2000;
/** A socket can die without a word. After this much silence, the server is asked. */
const QUIET_MS = 20_000;
/** It is asked sooner if a deadline passes with no news, since an outage moves deadlines on. */
const OVERDUE_MS = 2000;

/** @typedef {"live" | "lost" | "gone"} Connection */

/**
 * What a line follows.
 * @template State, Message
 * @typedef {object} Subject
 * @property {() => WebSocket} open
 * @property {(message: Message) => void} hear
 * @property {() => Promise<State>} read Without the socket.
 * @property {(state: State, isCheck: boolean) => void} take What was read. A check is made while
 *   the socket is open.
 * @property {(state: State) => boolean} wasMissed Whether a working socket would have told of it.
 * @property {() => string | null | undefined} deadline When there must be news.
 * @property {(state: Connection) => void} connection
 */

/** An upgrade always breaks the connection, so that is the time to ask. */
async function reloadIfUpgraded() {
  const now = await call("GET /server", { spectator: true }).catch(() => server);
  if (now.build !== server.build) location.reload();
}

/** @template State, Message */
export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #subject;

  /** @param {Subject<State, Message>} subject */
  constructor(subject) {
    this.#subject = subject;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lose());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    this.connect();
  }

  connect() {
    this.#hangUp();
    this.#socket = this.#subject.open();
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      if (this.#failures > 0) void reloadIfUpgraded();
      this.#failures = 0;
      this.#subject.connection("live");
      this.#subject.hear(parseAnswer(data));
      this.#checkLater();
    };
    this.#after(QUIET_MS / 4, () => this.#lose());
  }

  async #check() {
    const state = await this.#subject.read().catch(() => null);
    if (!state || this.#subject.wasMissed(state)) return this.#lose();
    this.#subject.take(state, true);
    // Had the socket closed meanwhile, the timer would be the one that reconnects.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#checkLater();
  }

  #checkLater() {
    const deadline = this.#subject.deadline();
    const left = deadline ? Math.max(0, Date.parse(deadline) - serverNow()) : Infinity;
    this.#after(Math.min(QUIET_MS, left + OVERDUE_MS), () => this.#check());
  }

  #lose() {
    this.#hangUp();
    const delay = Math.min(LONGEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#after(delay * (0.5 + Math.random() / 2), () => this.connect());
    // Where sockets are blocked, these requests alone keep the page going.
    this.#subject.read().then(
      (state) => {
        this.#subject.connection("live");
        this.#subject.take(state, false);
      },
      (error) => {
        const isGone = isRefusal(error, "not_found");
        if (isGone) this.#hangUp();
        if (this.#socket?.readyState === WebSocket.OPEN) return;
        this.#subject.connection(isGone ? "gone" : "lost");
      },
    );
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => unknown} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
