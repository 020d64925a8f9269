// Keeps a page up to date with one match, through sleep, lost networks and restarts.

/** @import { Match, StepView } from "./generated/api" */
import { call, openSocket } from "./api.js";
import { isRefusal } from "./problem.js";
import { CLOCK_STEP_MS, checkClock, server, serverNow } from "./session.js";

const LONGEST_RETRY_MS = 2000;
/** A socket can die without a word. After this much silence, the server is asked. */
const QUIET_MS = 20_000;
/** It is asked sooner if a deadline passes with no news, since an outage moves deadlines on. */
const OVERDUE_MS = 2000;
/** Further behind than this, the page jumps to the present. */
const MOST_MISSED_STEPS = 12;

/**
 * @typedef {object} Audience
 * @property {(match: Match, missed: StepView[], isNews: boolean) => Promise<void>} present
 *   Calls never overlap. `missed` lies between the last match presented and this one.
 * @property {(state: "live" | "lost" | "gone") => void} connection
 */

/** An upgrade always breaks the connection, so that is the time to ask. */
async function reloadIfUpgraded() {
  const now = await call("GET /server", { spectator: true }).catch(() => server);
  if (now.build !== server.build) location.reload();
}

export class Feed {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Match | null} */
  #latest = null;
  /** @type {Match | null} */
  #presented = null;
  /** @type {Promise<void> | null} */
  #presenting = null;
  #failures = 0;
  #timer = 0;
  #id;
  #audience;
  #isSpectator;

  /**
   * @param {string} id
   * @param {Audience} audience
   * @param {boolean} [isSpectator] Reads as nobody, whoever is signed in.
   */
  constructor(id, audience, isSpectator) {
    this.#id = id;
    this.#isSpectator = isSpectator;
    this.#audience = audience;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lose());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    this.connect();
  }

  /** Starts afresh, also because a socket keeps the identity that it was opened with. */
  connect() {
    this.#hangUp();
    this.#socket = openSocket("GET /matches/{id}/live", this.#parameters());
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      if (this.#failures > 0) void reloadIfUpgraded();
      this.#failures = 0;
      this.#audience.connection("live");
      const message = JSON.parse(data);
      if (message.type === "match") this.offer(message.match);
      this.#checkLater();
    };
    this.#after(QUIET_MS / 4, () => this.#lose());
  }

  /** @param {string} id Another match, to follow from now on. */
  follow(id) {
    this.#id = id;
    this.#latest = null;
    this.#presented = null;
    this.connect();
  }

  /** @param {Match} match From any source. An older one than the latest is dropped. */
  offer(match) {
    if (match.id !== this.#id || match.version < (this.#latest?.version ?? 0)) return;
    const isOutOfStep = Math.abs(Date.parse(match.updated_at) - serverNow()) > CLOCK_STEP_MS;
    if (this.#latest && match.deadline !== this.#latest.deadline && isOutOfStep) {
      void checkClock().then((wasSet) => wasSet && this.connect());
    }
    this.#latest = match;
    this.#presenting ??= this.#present().finally(() => {
      this.#presenting = null;
      // One may have come since the loop ended.
      if (this.#latest && this.#latest !== this.#presented) this.offer(this.#latest);
    });
  }

  /** The newest version that is known, which the page may not show yet. */
  get latest() {
    return this.#latest;
  }

  /** @returns {Promise<void>} Settles when the page has caught up with all that is known. */
  async caughtUp() {
    await this.#presenting;
  }

  async #present() {
    while (this.#latest && this.#latest !== this.#presented) {
      const match = this.#latest;
      const since = this.#presented?.version ?? match.version;
      const count = match.version - since - 1;
      const missed = count > MOST_MISSED_STEPS ? [] : await this.stepsAfter(since, count);
      this.#presented = match;
      await this.#audience.present(match, missed, match.version > since);
    }
  }

  /**
   * @param {number} after A version.
   * @param {number} limit
   * @returns {Promise<StepView[]>} None if they cannot be had.
   */
  async stepsAfter(after, limit) {
    if (limit < 1) return [];
    const history = call("GET /matches/{id}/history", { ...this.#parameters(), after, limit });
    return (await history.catch(() => null))?.items ?? [];
  }

  /** @returns {import("./api.js").Parameters} */
  #parameters() {
    return { id: this.#id, spectator: this.#isSpectator || undefined };
  }

  /** @returns {Promise<Match>} */
  #read() {
    return call("GET /matches/{id}", this.#parameters());
  }

  async #check() {
    const match = await this.#read().catch(() => null);
    if (!match || match.version > (this.#latest?.version ?? 0)) return this.#lose();
    if (match.deadline !== this.#latest?.deadline) this.offer(match);
    // Had the socket closed meanwhile, the timer would be the one that reconnects.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#checkLater();
  }

  #checkLater() {
    const deadline = this.#latest?.deadline;
    const left = deadline ? Math.max(0, Date.parse(deadline) - serverNow()) : Infinity;
    this.#after(Math.min(QUIET_MS, left + OVERDUE_MS), () => this.#check());
  }

  #lose() {
    this.#hangUp();
    const delay = Math.min(LONGEST_RETRY_MS, 100 * 2 ** this.#failures++);
    this.#after(delay * (0.5 + Math.random() / 2), () => this.connect());
    // Where sockets are blocked, these requests alone keep the match going.
    this.#read().then(
      (match) => {
        this.#audience.connection("live");
        this.offer(match);
      },
      (error) => {
        const isGone = isRefusal(error, "not_found");
        if (isGone) this.#hangUp();
        if (this.#socket?.readyState === WebSocket.OPEN) return;
        this.#audience.connection(isGone ? "gone" : "lost");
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
