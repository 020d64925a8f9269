// The boards of the current round, or of an earlier one whose results are to be corrected.

/** @import { Child, Item } from "../../dom.js" */
/** @import { Pairing, RoundBoard } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { explain, refusalLine } from "../message.js";
import { allPairings } from "../tournament-watch/all-pairings.js";
import { correctionList } from "../tournament-watch/corrections.js";
import { roundName } from "../tournament-watch/results.js";
import { roundList } from "../tournament-watch/round-list.js";
import { Finder, MOST_SHOWN } from "./finder.js";
import { resultButton } from "./result.js";
import { standIn } from "./stand-in.js";

/** What needs the host comes first, then what holds the round up. */
const URGENCY = { real_board: 0, unbegun: 1, playing: 2, waiting: 2, done: 3, stopped: 3 };

export class Boards {
  /** @type {{round: number, boards?: Pairing[], readAt?: string} | null} */
  #earlier = null;
  #refusal = refusalLine();
  #menu = create("select", {
    "aria-label": say("direct.round.choice"),
    onchange: () => this.#turnTo(this.#menu.value),
  });
  #remote;
  #changed;
  #finder;

  /**
   * @param {TournamentRemote} remote
   * @param {() => void} changed
   */
  constructor(remote, changed) {
    this.#remote = remote;
    this.#changed = changed;
    this.#finder = new Finder(say("direct.find.board"), changed);
  }

  /** @returns {Item} */
  show() {
    const { tournament, firstMoves } = this.#remote;
    if (tournament.round === 0) return null;
    void this.#readEarlier();
    /** @type {RoundBoard[]} */
    const boards = this.#earlier ? (this.#earlier.boards ?? []) : tournament.pairings;
    // In a list that is shown whole, rows need not jump about with every first move.
    const isCut = boards.length > MOST_SHOWN;
    const urgency = (/** @type {RoundBoard} */ board) =>
      URGENCY[isCut && firstMoves.awaitedAt(board) ? "unbegun" : board.status];
    const ordered = [...boards].sort((one, other) => urgency(one) - urgency(other));
    const list = (/** @type {RoundBoard[]} */ some) => this.#list(some);
    const title = say("direct.boards");
    return h(
      "section",
      { class: "card stack direct-boards", "aria-label": title },
      h("div", { class: "direct-line" }, h("h2", {}, title), this.#roundChoice()),
      this.#wayBack(),
      this.#refusal,
      this.#finder.show(ordered, ({ entrants }) => entrants, list),
    );
  }

  /** @returns {Item} */
  corrections() {
    const { tournament } = this.#remote;
    if (tournament.corrections.length === 0) return null;
    const title = say("direct.corrections");
    const list = correctionList(tournament, tournament.corrections);
    return h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), list);
  }

  /**
   * @param {RoundBoard[]} boards
   * @returns {Child}
   */
  #list(boards) {
    const remote = this.#remote;
    const { tournament, firstMoves } = remote;
    const { id, you } = tournament;
    const own = boards.find(({ match }) => match && match === you?.match);
    // The host's own match is to be played, and so has no link to watch it.
    const ownRow = own && { ...own, match: null };
    const action = (/** @type {RoundBoard} */ board) => {
      const name = firstMoves.awaitedAt((board === ownRow && own) || board);
      const play = { class: "button primary", href: `t/${id}` };
      return [
        board === ownRow && h("a", play, say("direct.own_board")),
        resultButton(remote, board),
        name && h("p", { class: "direct-board-note" }, say("direct.unmoved", { name })),
        standIn(remote, board),
      ];
    };
    const rows = boards.map((board) => (board === own && ownRow) || board);
    return roundList(tournament, rows, { ownId: you?.id, action });
  }

  /** @returns {Child} */
  #roundChoice() {
    const { tournament } = this.#remote;
    const { round: current, phase } = tournament;
    const earlier = Array.from({ length: current - 1 }, (_, back) => {
      const round = current - 1 - back;
      return h("option", { key: round, value: round }, roundName(tournament, round));
    });
    const name = roundName(tournament, current);
    const title = phase === "over" ? name : say("direct.round.current", { name });
    const latest = h("option", { value: "" }, title);
    render(this.#menu, latest, earlier);
    return earlier.length > 0 && this.#menu;
  }

  /** @returns {Child} Play goes on while the host looks back, and may be waiting for them. */
  #wayBack() {
    if (!this.#earlier || this.#remote.tournament.phase === "over") return null;
    const onclick = () => {
      this.#turnTo("");
      this.#menu.focus();
    };
    return h("button", { onclick }, say("direct.round.back"));
  }

  /** @param {string} round Empty for the current one, whichever that is. */
  #turnTo(round) {
    this.#menu.value = round;
    this.#earlier = round ? { round: Number(round) } : null;
    render(this.#refusal);
    this.#changed();
  }

  /** An earlier round changes only with a correction or a name, and is read again only then. */
  async #readEarlier() {
    const [earlier, { id, corrections, standings }] = [this.#earlier, this.#remote.tournament];
    if (!earlier) return;
    const names = standings.map(({ name }) => name).sort();
    const state = JSON.stringify([corrections[0], names, this.#remote.connection]);
    if (earlier.readAt === state) return;
    earlier.readAt = state;
    try {
      const boards = await allPairings(id, earlier.round);
      if (earlier.readAt !== state) return;
      earlier.boards = boards;
      render(this.#refusal);
      this.#changed();
    } catch (error) {
      earlier.readAt = undefined;
      if (earlier === this.#earlier) render(this.#refusal, explain(error));
    }
  }
}
