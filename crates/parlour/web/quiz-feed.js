// Keeps a page up to date with one quiz, and with the viewer's own attempt at it.

/** @import { HostQuiz, Match, Quiz } from "./generated/api" */
/** @import { Connection } from "./line.js" */
import { call, openSocket } from "./api.js";
import { Line } from "./line.js";
import { CLOCK_STEP_MS, checkClock, serverNow } from "./session.js";

/**
 * @template {Quiz} Q
 * @typedef {object} Audience
 * @property {(quiz: Q) => void} quiz Never given one that is older than the last.
 * @property {(match: Match) => void} [match] In no promised order.
 * @property {(state: Connection) => void} connection
 */

/** A match changes a moment after its quiz, so one reading may come too soon. */
const MATCH_READINGS = 2;

/** @template {Quiz | HostQuiz} [Q=Quiz] It is `HostQuiz` with `asHost`. */
export class QuizFeed {
  /** @type {Q | null} */
  #latest = null;
  #readingsDue = MATCH_READINGS;
  #id;
  #audience;
  #asHost;
  #line;

  /**
   * It connects at once.
   * @param {string} id
   * @param {Audience<Q>} audience
   * @param {{asHost?: boolean}} [options]
   */
  constructor(id, audience, { asHost = false } = {}) {
    this.#id = id;
    this.#audience = audience;
    this.#asHost = asHost;
    this.#line = new Line({
      open: () => openSocket("GET /quizzes/{id}/live", { id }),
      hear: (/** @type {{quiz?: Quiz, match?: Match}} */ { quiz, match }) => {
        if (quiz) this.offer(quiz);
        if (match) audience.match?.(match);
      },
      read: () => this.#read(),
      take: (quiz) => this.#take(quiz),
      wasMissed: ({ version }) => version > (this.#latest?.version ?? 0),
      deadline: () => {
        const quiz = this.#latest;
        return quiz?.phase === "solving" ? (quiz.deadline ?? quiz.closes_at) : null;
      },
      connection: (state) => audience.connection(state),
    });
  }

  /** Starts afresh, also because a socket keeps the identity that it was opened with. */
  connect() {
    this.#line.connect();
  }

  /** @param {Quiz} quiz From any source. An older one than the latest is dropped. */
  offer(quiz) {
    const last = this.#latest;
    if (last && (quiz.version - last.version || quiz.activity - last.activity) < 0) return;
    // The answer to a host's command lacks what only the host sees.
    if (this.#asHost && !("people" in quiz)) return void this.refresh();
    if (quiz.version !== last?.version || quiz.you?.match !== last.you?.match) {
      this.#readingsDue = MATCH_READINGS;
    }
    if (last && quiz.deadline !== last.deadline) void this.#checkClock(quiz);
    this.#latest = /** @type {Q} */ (quiz);
    this.#audience.quiz(this.#latest);
  }

  /** @returns {Promise<void>} Settles when the quiz has been read again, or could not be. */
  async refresh() {
    const quiz = await this.#read().catch(() => null);
    if (quiz) await this.#take(quiz);
  }

  /** @returns {Promise<Quiz>} */
  #read() {
    return call(this.#asHost ? "GET /quizzes/{id}/host" : "GET /quizzes/{id}", { id: this.#id });
  }

  /** @param {Quiz} quiz As it was read, and so without the match that a socket would send. */
  async #take(quiz) {
    if (this.#asHost && !("people" in quiz)) return;
    this.offer(quiz);
    const id = quiz.you?.match;
    if (!id || !this.#audience.match || this.#readingsDue <= 0) return;
    const match = await call("GET /matches/{id}", { id }).catch(() => null);
    if (!match) return;
    this.#readingsDue -= 1;
    this.#audience.match(match);
  }

  /** @param {Quiz} quiz With a new deadline, which should be a whole puzzle's time away. */
  async #checkClock({ deadline, seconds }) {
    if (!deadline || !seconds) return;
    const error = Date.parse(deadline) - seconds * 1000 - serverNow();
    if (Math.abs(error) > CLOCK_STEP_MS && (await checkClock())) this.connect();
  }
}
