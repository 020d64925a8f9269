// Keeps a page up to date with one tournament and, for a wall, with the boards of its round.

/** @import { Match, Tournament } from "./generated/api" */
/** @import { Connection } from "./line.js" */
import { call, openSocket } from "./api.js";
import { Line } from "./line.js";

/**
 * @typedef {object} Audience
 * @property {(tournament: Tournament) => void} tournament Never given one older than the last.
 * @property {(match: Match) => void} [match] With `boards`. In no promised order.
 * @property {(state: Connection) => void} connection
 */

/** Without a socket each board costs a request, so only the top ones move. */
const MOST_BOARDS_READ = 8;

export class TournamentFeed {
  /** @type {Tournament | null} */
  #latest = null;
  #about;
  #audience;
  #hasBoards;
  #line;

  /**
   * It connects at once.
   * @param {string} id
   * @param {Audience} audience
   * @param {{boards?: boolean}} [options]
   */
  constructor(id, audience, { boards } = {}) {
    this.#about = { id };
    this.#audience = audience;
    this.#hasBoards = boards;
    this.#line = new Line({
      open: () =>
        openSocket("GET /tournaments/{id}/live", { ...this.#about, boards: boards || undefined }),
      hear: (/** @type {{tournament?: Tournament, match?: Match}} */ { tournament, match }) => {
        if (tournament) this.offer(tournament);
        if (match) audience.match?.(match);
      },
      read: () => call("GET /tournaments/{id}", this.#about),
      take: (tournament, isCheck) => {
        this.offer(tournament);
        if (!isCheck) this.#readBoards(tournament);
      },
      wasMissed: ({ version }) => version > (this.#latest?.version ?? 0),
      deadline: () => this.#latest?.next_round_at,
      connection: (state) => audience.connection(state),
    });
  }

  /** Starts afresh, also because a socket keeps the identity that it was opened with. */
  connect() {
    this.#line.connect();
  }

  /** @param {Tournament} tournament From any source. An older one than the latest is dropped. */
  offer(tournament) {
    if (tournament.version < (this.#latest?.version ?? 0)) return;
    this.#latest = tournament;
    this.#audience.tournament(tournament);
  }

  /** @returns {Promise<void>} Settles when the tournament has been read again, or could not be. */
  async refresh() {
    const tournament = await call("GET /tournaments/{id}", this.#about).catch(() => null);
    if (tournament) this.offer(tournament);
  }

  /** @param {Tournament} tournament */
  #readBoards({ pairings }) {
    const ids = this.#hasBoards ? pairings.flatMap(({ match }) => match ?? []) : [];
    for (const id of ids.slice(0, MOST_BOARDS_READ)) {
      call("GET /matches/{id}", { id }).then(this.#audience.match, () => {});
    }
  }
}
