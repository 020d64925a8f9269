// The wall of a round's boards. It shows as many as can be read, and only those cost anything.

/** @import { Markup } from "../../dom.js" */
/** @import { GridView, Match, RoundBoard, Tournament } from "../../generated/api" */
import { h, render } from "../../dom.js";
import { Measured } from "../../fit.js";
import { gameModule } from "../../games/index.js";
import { say } from "../../words/say.js";
import { fitted } from "../big-screen.js";
import { symbolOf } from "../seat-symbol.js";
import { isBye, isOpen } from "./results.js";
import { notesLine, sides } from "./sides.js";
import { SmallBoard } from "./small-board.js";

/**
 * The smallest tile that a room can read, in rem, by what it holds.
 * @type {Record<string, [width: number, height: number]>}
 */
const SMALLEST = { names: [14, 4], board: [10, 9.6], large: [11, 13.5] };
/** A board with more rows or columns is a large one. */
const FEW_CELLS = 9;

export class Wall extends Measured {
  /** @type {Map<number, Match>} The latest match at each board. */
  #matches = new Map();
  /** @type {Map<number, SmallBoard>} Of the boards on show. */
  #pictures = new Map();
  /** @type {number[]} The boards on show. One that finishes stays until the next turn. */
  #page = [];
  #room = { width: 0, height: 0 };
  #tournament;
  #resized;

  /**
   * @param {Tournament} tournament
   * @param {() => void} resized Called when it may hold another number of boards.
   */
  constructor(tournament, resized) {
    super();
    this.#tournament = tournament;
    this.#resized = resized;
  }

  /** @param {DOMRectReadOnly} size */
  resized({ width, height }) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.#room = { width: width / rem, height: height / rem };
    this.#rearrange();
  }

  #rearrange() {
    this.#draw();
    this.#resized();
  }

  /** @param {Tournament} tournament */
  follow(tournament) {
    if (tournament.round !== this.#tournament.round) {
      this.#page = [];
      this.#pictures.clear();
    }
    this.#tournament = tournament;
    this.#draw();
  }

  /** @param {Match} match It may come before the update that tells of it. */
  hear(match) {
    const number = match.tournament?.board ?? 0;
    const last = this.#matches.get(number);
    const isSame = last?.id === match.id;
    if (last && (isSame ? last.version >= match.version : isEarlier(match, last))) return;
    this.#matches.set(number, match);
    // The first one tells how large the boards are.
    if (!last && this.#matches.size === 1) return this.#rearrange();
    if (!this.#page.includes(number) || !this.#matchAt(number)) return;
    const picture = this.#pictures.get(number);
    if (picture && isSame && !match.result?.forfeit)
      void picture.show(/** @type {GridView} */ (match.view));
    else this.#draw();
  }

  /** @returns {boolean} Whether a board with a result to come is waiting for its turn. */
  hasMore() {
    const open = this.#boards().filter(isOpen);
    return this.isConnected && open.some(({ board }) => !this.#page.includes(board));
  }

  turn() {
    if (!this.hasMore()) return;
    this.#turnPast(this.#page.at(-1) ?? 0);
    this.#draw();
  }

  /** @param {number} last The number of a board. */
  #turnPast(last) {
    const boards = this.#boards();
    const open = boards.filter(isOpen);
    const size = this.#capacity();
    const later = open.filter(({ board }) => board > last);
    // The last page is filled up from the one before it.
    const start = later.length > 0 ? Math.max(0, open.length - Math.max(size, later.length)) : 0;
    const wanted = [...open.slice(start), ...boards.filter((board) => !isOpen(board))];
    this.#page = wanted
      .slice(0, size)
      .map(({ board }) => board)
      .sort((a, b) => a - b);
  }

  /** @returns {RoundBoard[]} */
  #boards() {
    return this.#tournament.pairings.filter((board) => !isBye(board));
  }

  /** @returns {"names" | "board" | "large"} */
  #kind() {
    if (!this.#boards().some(({ match }) => match)) return "names";
    const [match] = this.#matches.values();
    const rows = match && "goal" in match.view ? match.view.board : [""];
    return Math.max(rows.length, rows[0].length) > FEW_CELLS ? "large" : "board";
  }

  /** @returns {number[]} How many of the smallest tiles fit across, and down. */
  #most() {
    const [width, height] = SMALLEST[this.#kind()];
    const counts = [this.#room.width / width, this.#room.height / height];
    return counts.map((count) => Math.max(1, Math.floor(count)));
  }

  /** @returns {number} */
  #capacity() {
    const [across, down] = this.#most();
    return Math.min(this.#boards().length, across * down);
  }

  /** @returns {Record<string, number>} The grid in which the page's tiles are largest. */
  #grid() {
    const [width, height] = SMALLEST[this.#kind()];
    const grids = Array.from({ length: this.#most()[0] }, (_, at) => {
      const [across, down] = [at + 1, Math.ceil(this.#page.length / (at + 1))];
      const zoom = Math.min(this.#room.width / across / width, this.#room.height / down / height);
      return { "--across": across, "--down": down, "--zoom": zoom };
    });
    return grids.reduce((best, grid) => (grid["--zoom"] > best["--zoom"] ? grid : best));
  }

  /**
   * @param {number} number
   * @returns {Match | undefined}
   */
  #matchAt(number) {
    const match = this.#matches.get(number);
    return match?.tournament?.round === this.#tournament.round ? match : undefined;
  }

  #draw() {
    if (this.#room.width === 0) return;
    const shown = () => this.#boards().filter(({ board }) => this.#page.includes(board));
    if (shown().length !== this.#capacity()) this.#turnPast(0);
    for (const number of this.#pictures.keys()) {
      if (!this.#page.includes(number)) this.#pictures.delete(number);
    }
    const look = {
      "aria-label": say("watch.wall"),
      "data-kind": this.#kind(),
      style: this.#grid(),
    };
    render(
      this,
      h(
        "ul",
        look,
        shown().map((board) => this.#tile(board)),
      ),
    );
  }

  /**
   * @param {RoundBoard} board
   * @returns {Markup}
   */
  #tile(board) {
    const { round, board: number, entrants } = board;
    const match = board.match ? this.#matchAt(number) : undefined;
    // The sides alternate from one match to the next.
    const isSwapped = match?.seats.some(({ name }, seat) => name === entrants[1 - seat]);
    const symbols = match && (isSwapped ? [1, 0] : [0, 1]).map((seat) => symbolOf(match, seat));
    const forfeit = match?.result?.forfeit;
    const why = forfeit ? [say(`watch.forfeited.${forfeit.cause}`)] : [];
    const notes = notesLine(board, this.#tournament, say("watch.board", board), ...why);
    return h(
      "li",
      { key: `${round} ${number}`, "data-open": isOpen(board) },
      match
        ? this.#picture(number, match)
        : h("b", { class: "board-number", "aria-hidden": "true" }, `${number}`),
      fitted("nameplate", h("p", { class: "pairing" }, sides(board, symbols), notes)),
    );
  }

  /**
   * @param {number} number
   * @param {Match} match
   * @returns {SmallBoard}
   */
  #picture(number, match) {
    const view = /** @type {GridView} */ (match.view);
    const picture = this.#pictures.get(number) ?? new SmallBoard(gameModule(match.game), view);
    this.#pictures.set(number, picture);
    void picture.show(view);
    return picture;
  }
}

/**
 * @param {Match} match
 * @param {Match} other
 * @returns {boolean}
 */
function isEarlier(match, other) {
  return Date.parse(match.created_at) < Date.parse(other.created_at);
}

customElements.define("board-wall", Wall);
