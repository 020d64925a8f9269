// The ways in which a list can be read, side by side on their boards, to choose from.

/** @import { Markup } from "../../dom.js" */
/** @import { Board, ImportAlternative, ImportReport, Puzzle } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { Boards } from "./boards.js";
import { isSameList } from "./pairing.js";
import { picture } from "./puzzle-card.js";
import { languageLabel } from "./wheel.js";

const SAMPLES = 3;

export class Readings {
  #offers;

  /**
   * @param {ImportReport} report
   * @param {() => void} draw Called when boards have arrived.
   */
  constructor(report, draw) {
    const all = report.alternatives.length > 0 ? [offerOf(report), ...report.alternatives] : [];
    this.#offers = all
      .filter(({ count }) => count > 0)
      .map((offer) => ({ offer, boards: new Boards(offer.language) }));
    // Without their boards, the words still tell the readings apart.
    for (const { offer, boards } of this.#offers) boards.load(offer.puzzles).then(draw, () => {});
  }

  /** @returns {number} */
  get count() {
    return this.#offers.length;
  }

  /**
   * @param {(offer: ImportAlternative) => unknown} choose
   * @param {ImportReport} [inUse] Left out while the question is open.
   * @returns {Markup}
   */
  cards(choose, inUse) {
    const languages = new Set(this.#offers.map(({ offer }) => offer.language));
    const cards = this.#offers.map(({ offer, boards }) => {
      const language = languageLabel(offer.language);
      const about = { count: offer.count, language };
      const summary = say(languages.size > 1 ? "readings.in_language" : "packs.size", about);
      const code = inUse && isOfferOf(inUse, offer) ? "readings.used" : "readings.use";
      const button = {
        key: "choose",
        class: inUse ? undefined : "primary",
        "aria-label": say(`${code}.named`, { summary, sample: spoken(offer.puzzles[0]) }),
        onclick: () => choose(offer),
      };
      const samples = offer.puzzles.map((puzzle) => sample(puzzle, boards.of(puzzle)));
      return h(
        "li",
        { class: code === "readings.used" ? "card in-use" : "card" },
        h("div", {}, h("h2", {}, summary), h("button", button, say(code))),
        h("ol", {}, samples),
      );
    });
    const style = { "--widest": this.#widest() };
    const list = { class: "readings", "data-count": this.count, style };
    return h("ul", { ...list, "aria-label": say("readings.title") }, cards);
  }

  /** @returns {number} The most tiles in a row of any board that has arrived. */
  #widest() {
    const all = this.#offers.flatMap(({ offer, boards }) =>
      offer.puzzles.map((it) => boards.of(it)),
    );
    const rows = all.flatMap((board) => (board && "tiles" in board ? board.tiles : []));
    return Math.max(0, ...rows.map((row) => row.length));
  }
}

/**
 * Two readings may differ only in what is the category and what the clue, so each is named.
 * @param {Puzzle} puzzle
 * @param {Board | undefined} board
 * @returns {Markup}
 */
function sample({ answer, category, clue }, board) {
  const details = Object.entries({ category, clue }).map(
    ([field, text]) => text && h("span", { class: "hint" }, say(`readings.${field}`, { text })),
  );
  return h("li", {}, picture(board), h("b", { dir: "auto", translate: "no" }, answer), details);
}

/**
 * @param {ImportReport} report
 * @returns {ImportAlternative}
 */
function offerOf({ options, puzzles, language }) {
  return { options, puzzles: puzzles.slice(0, SAMPLES), count: puzzles.length, language };
}

/**
 * @param {ImportReport} report
 * @param {ImportAlternative} offer
 * @returns {boolean}
 */
function isOfferOf(report, { puzzles, count, language }) {
  const own = offerOf(report);
  return own.count === count && own.language === language && isSameList(own.puzzles, puzzles);
}

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function spoken({ answer, category, clue }) {
  const parts = Object.entries({ answer, category, clue }).filter(([, text]) => text);
  return parts.map(([field, text]) => say(`readings.${field}`, { text })).join(". ");
}
