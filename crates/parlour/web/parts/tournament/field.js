// Everyone else: who has come, then the standings and the round's boards.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { billingOf } from "../plain-table.js";
import { colourOf, markedName } from "../player.js";
import { roundName } from "../tournament-watch/results.js";
import { roundList } from "../tournament-watch/round-list.js";
import { standingsTable } from "../tournament-watch/standings-table.js";

/** A longer list is cut down to its first few and the viewer's own entry, until all is asked for. */
const MOST_UNCUT = 32;
const FIRST_FEW = 10;

export class Field {
  /** @type {Set<string>} The lists that have been asked for whole. */
  #whole = new Set();
  #redraw;
  /** @type {Markup | undefined} It holds a canvas, which need not be made again. */
  #billing;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  show(tournament) {
    const { round, status } = tournament;
    const parts = round > 0 ? this.#results(tournament) : this.#arrivals(tournament);
    return status !== "cancelled" && h("div", { class: "stack" }, parts);
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  #arrivals({ standings, you, game, format }) {
    const [some, more] = this.#cut(
      "arrivals",
      [...standings].reverse(),
      ({ id }) => id === you?.id,
    );
    const names = some.map((one) =>
      h("li", { key: one.id, class: `member seat-${colourOf(one.id)}` }, markedName(one)),
    );
    this.#billing ??= billingOf(game);
    const count = standings.length;
    return [
      count > 0 &&
        section(say("entrant.here", { count }), [
          h("ul", { class: "members", translate: "no" }, names),
          more,
        ]),
      h("div", { class: "card stack" }, this.#billing, h("p", {}, say(`entrant.about.${format}`))),
    ];
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  #results(tournament) {
    const ownId = tournament.you?.id;
    const [shown, more] = this.#cut("places", tournament.standings, ({ id }) => id === ownId);
    const [boards, moreBoards] = this.#cut("boards", tournament.pairings, ({ ids }) =>
      ids.some((id) => id === ownId),
    );
    const table = standingsTable(tournament, { ownId, shown });
    const list = roundList(tournament, boards, { ownId });
    return [
      section(say("tournament.standings"), [table, more]),
      section(roundName(tournament, tournament.round), [list, moreBoards]),
    ];
  }

  /**
   * @template T
   * @param {string} list
   * @param {T[]} all
   * @param {(item: T) => boolean} isOwn
   * @returns {[shown: T[], button: Child]}
   */
  #cut(list, all, isOwn) {
    if (all.length <= MOST_UNCUT || this.#whole.has(list)) return [all, null];
    const onclick = () => {
      this.#whole.add(list);
      this.#redraw();
    };
    const button = h("button", { key: list, onclick }, say("direct.all", { count: all.length }));
    return [all.filter((item, at) => at < FIRST_FEW || isOwn(item)), button];
  }
}

/**
 * @param {string} title
 * @param {Child} content
 * @returns {Markup}
 */
function section(title, content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), content);
}
