// An entrant's matches, one after another at one table. No page is loaded between them, which
// would silence the sound and let the screen go dark.

/** @import { Child } from "../../dom.js" */
/** @import { Match, Tournament } from "../../generated/api" */
/** @import { Trimmings } from "../plain-table.js" */
import { call } from "../../api.js";
import { create, h } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { play } from "../../sound.js";
import { say } from "../../words/index.js";
import { LiveTable } from "../live-table.js";
import { statusLine } from "../narration.js";
import { plainTable } from "../plain-table.js";
import { seatList } from "../seat-list.js";
import { SUMMONED } from "../summons.js";
import { terms } from "../terms.js";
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
    if (!match || next !== this.#id) return;
    this.#lastResult = say("entrant.last", { result: statusLine(match, gameModule(match.game)) });
    this.#table?.draw();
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
    const tags = h("span", { class: "tags terms" }, terms({ ...match, tournament: undefined }));
    return {
      seating: [this.#billing(match), seatList(match, gameModule(match.game))],
      calls: isOver ? this.#afterwards() : [own.calls, last],
      controls: [tags, own.controls, this.#more(this.#tournament)],
    };
  }

  /**
   * @param {Match} match
   * @returns {Child} The round and, in a pairing of several matches, the score.
   */
  #billing({ id, tournament: where }) {
    const { rounds, you } = this.#tournament;
    const board = ownBoard(this.#tournament);
    const series = board?.match === id && board.length > 1 && board;
    const number = series && series.played + (you?.match === id ? 1 : 0);
    const words = [
      say("tournament.round", { round: where?.round, rounds }),
      series ? say("entrant.match", { ...series, number }) : say("entrant.board", { ...where }),
    ];
    const score = series && h("b", {}, say("entrant.so_far", series));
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
 * @param {string} id
 * @returns {Promise<Match | null>}
 */
function read(id) {
  return call("GET /matches/{id}", { id }).catch(() => null);
}
