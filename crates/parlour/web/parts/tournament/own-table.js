// An entrant's matches, one after another at one table. No page is loaded between them, which
// would silence the sound and let the screen go dark.

/** @import { Child } from "../../dom.js" */
/** @import { Match, Tournament } from "../../generated/api" */
/** @import { Trimmings } from "../plain-table.js" */
/** @import { OwnBoard } from "./own-board.js" */
import { call } from "../../api.js";
import { create, h } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { play } from "../../sound.js";
import { say } from "../../words/say.js";
import { LiveTable } from "../live-table.js";
import { statusLine } from "../narration.js";
import { plainTable } from "../plain-table.js";
import { seatList } from "../seat-list.js";
import { SUMMONED } from "../summons.js";
import { terms } from "../terms.js";
import { allPairings } from "../tournament-watch/all-pairings.js";
import { lastRoundNote, roundTitle } from "../tournament-watch/results.js";
import { forfeitLine } from "./news.js";
import { ownBoard } from "./own-board.js";

/** How long a result stays before the standings come back. */
const RESULT_MS = 5000;
/** A result that was shown for less is told again at the next board. */
const GLIMPSE_MS = 1500;

export class OwnTable {
  element = create("div", { class: "entrant-table" });
  isShown = false;
  /** @type {LiveTable | undefined} */
  #table;
  /** @type {Tournament} */
  #tournament;
  /** @type {string | null} The match at the table, which stays a while after its end. */
  #id = null;
  #endedAt = Infinity;
  #lastResult = "";
  #timer = 0;
  #more;
  #changed;

  /**
   * @param {Tournament} tournament
   * @param {(latest: Tournament) => Child} more What follows the table's own controls.
   * @param {() => void} changed Called when it has stopped showing by itself.
   */
  constructor(tournament, more, changed) {
    this.#tournament = tournament;
    this.#more = more;
    this.#changed = changed;
  }

  /** @param {Tournament} tournament */
  take(tournament) {
    const [before, id] = [this.#tournament.you?.match, tournament.you?.match];
    this.#tournament = tournament;
    if (before && !id) void this.#fetch(before);
    if (id && id !== this.#id) this.#sitAt(id);
    if (id) this.isShown = true;
    if (!this.isShown) return;
    if (id || this.#isBetweenMatches()) {
      clearTimeout(this.#timer);
      this.#timer = 0;
    } else this.#timer ||= setTimeout(this.#rise, RESULT_MS);
    this.#table?.draw();
  }

  /** @param {string} id Its clock is running already, so nothing may stand in its way. */
  #sitAt(id) {
    const unseen = this.isShown && performance.now() - this.#endedAt < GLIMPSE_MS && this.#id;
    [this.#id, this.#endedAt, this.#lastResult] = [id, Infinity, ""];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
    play(SUMMONED);
    if (this.#table) this.#table.follow(id);
    else this.#table = new LiveTable(this.element, this.#arrange, false, id);
    void this.#fetch(id);
    if (unseen) void this.#recall(unseen, id);
  }

  /** @param {string} id Where sockets are swallowed, its start and end need not wait for one. */
  async #fetch(id) {
    const match = await read(id);
    if (match) this.#table?.feed.offer(match);
  }

  /**
   * @param {string} last
   * @param {string} next
   */
  async #recall(last, next) {
    const match = await read(last);
    if (!match) return;
    const result = (await this.#pastForfeit(match)) ?? statusLine(match, gameModule(match.game));
    if (next !== this.#id) return;
    this.#lastResult = say("entrant.last", { result });
    this.#table?.draw();
  }

  /**
   * @param {Match} match
   * @returns {Promise<string | null>} Its round may have passed with no update to tell of its end.
   */
  async #pastForfeit({ id, result, tournament: where }) {
    const { id: tournament, you, round } = this.#tournament;
    // A program's own forfeit is told by its match.
    const mayBeAbsence = result?.reason === "resignation" && !result.forfeit;
    if (!you || where?.round === round || !mayBeAbsence) return null;
    const boards = await allPairings(tournament, where?.round).catch(() => []);
    const board = boards.find(({ match }) => match === id);
    return board ? forfeitLine(board, board.ids.indexOf(you.id)) : null;
  }

  #rise = () => {
    clearTimeout(this.#timer);
    [this.#timer, this.isShown] = [0, false];
    this.#changed();
  };

  /** @returns {boolean} */
  #isBetweenMatches() {
    const board = ownBoard(this.#tournament);
    return board?.match === this.#id && board.isOpen;
  }

  /** @type {ConstructorParameters<typeof LiveTable>[1]} */
  #arrange = (table, first) => ({
    ...plainTable(table, first, (match, own) => this.#trim(match, own)),
    status: ({ id, result }) => {
      const board = ownBoard(this.#tournament);
      return result && board?.match === id ? forfeitLine(board, board.side) : null;
    },
    title: () => this.#tournament.name,
  });

  /**
   * @param {Match} match
   * @param {Trimmings} own
   * @returns {Trimmings}
   */
  #trim(match, own) {
    const isOver = match.status !== "playing";
    if (isOver) this.#endedAt = Math.min(this.#endedAt, performance.now());
    const last = this.#lastResult && h("p", { class: "hint" }, this.#lastResult);
    const board = ownBoard(this.#tournament);
    const isExtra = board && board.played >= this.#tournament.matches_per_pairing && board.isOpen;
    const extra = isExtra && h("p", { class: "hint" }, say("entrant.extra"));
    const tags = h("span", { class: "tags terms" }, terms({ ...match, tournament: undefined }));
    return {
      seating: [this.#billing(match), seatList(match, gameModule(match.game))],
      calls: [isOver ? this.#afterwards() : [own.calls, last], extra],
      controls: [tags, own.controls, this.#more(this.#tournament)],
    };
  }

  /**
   * @param {Match} match
   * @returns {Child} The round and, in a pairing of several matches, the score.
   */
  #billing({ id, tournament: where }) {
    const { you } = this.#tournament;
    const board = ownBoard(this.#tournament);
    const series = board?.match === id && board.length > 1 && board;
    const number = series && series.played + (you?.match === id ? 1 : 0);
    const words = [
      lastRoundNote(this.#tournament) || roundTitle(this.#tournament, where?.round),
      series ? say("entrant.match", { ...series, number }) : say("watch.board", { ...where }),
    ];
    const score = series && series.played > 0 && h("b", {}, scoreSoFar(series));
    return h("p", { class: "entrant-billing" }, h("span", {}, words.join(" · ")), score);
  }

  /** @returns {Child} */
  #afterwards() {
    const { you, paused } = this.#tournament;
    if (you?.match) return null;
    if (!this.#isBetweenMatches()) {
      return h("button", { class: "primary", onclick: this.#rise }, say("entrant.back"));
    }
    return h("p", { class: "hint" }, say(paused ? "entrant.next.paused" : "entrant.next_match"));
  }
}

/**
 * @param {OwnBoard} board
 * @returns {string}
 */
function scoreSoFar(board) {
  const lead = board.points[board.side] - board.points[1 - board.side];
  return say(`entrant.so_far.${lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"}`, board);
}

/**
 * @param {string} id
 * @returns {Promise<Match | null>}
 */
function read(id) {
  return call("GET /matches/{id}", { id }).catch(() => null);
}
