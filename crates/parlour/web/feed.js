// Keeps a page up to date with one match.

/** @import { Match, StepView } from "./generated/api" */
/** @import { Connection } from "./line.js" */
import { call, openSocket } from "./api.js";
import { Line } from "./line.js";
import { CLOCK_STEP_MS, checkClock, serverNow } from "./session.js";

/** Further behind than this, the page jumps to the present. */
const MOST_MISSED_STEPS = 12;

/**
 * @typedef {object} Audience
 * @property {(match: Match, missed: StepView[], isNews: boolean) => Promise<void>} present
 *   Calls never overlap. `missed` lies between the last match presented and this one.
 * @property {(state: Connection) => void} connection
 */

export class Feed {
  /** @type {Match | null} */
  #latest = null;
  /** @type {Match | null} */
  #presented = null;
  /** @type {Promise<void> | null} */
  #presenting = null;
  #line;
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
    this.#line = new Line({
      open: () => openSocket("GET /matches/{id}/live", this.#parameters()),
      hear: (/** @type {{match?: Match}} */ { match }) => match && this.offer(match),
      read: () => call("GET /matches/{id}", this.#parameters()),
      take: (match, isCheck) => {
        if (!isCheck || match.deadline !== this.#latest?.deadline) this.offer(match);
      },
      wasMissed: ({ version }) => version > (this.#latest?.version ?? 0),
      deadline: () => this.#latest?.deadline,
      connection: (state) => audience.connection(state),
    });
  }

  /** Starts afresh, also because a socket keeps the identity that it was opened with. */
  connect() {
    this.#line.connect();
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
      if (match.id !== this.#id) continue;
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
}
