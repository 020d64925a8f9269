// The best few of a tournament, while it goes on and on the podium. Never who is last.

/** @import { Child } from "../../dom.js" */
/** @import { Entrant, Tournament } from "../../generated/api" */
/** @import { Entry } from "../standings.js" */
import { h, icon } from "../../dom.js";
import { halves, scoreValues } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { TROPHY } from "../celebration.js";
import { colourOf, markedName, spokenName } from "../player.js";
import { hail, podiumOfBest, STEPS } from "../podium.js";
import { standings } from "../standings.js";
import { hasResults, hasScore, isBye } from "./results.js";

const MOST_LEADERS = 5;
const MOST_ON_A_STEP = 6;

/**
 * @param {Tournament} tournament
 * @returns {Entrant[]} In a knockout, one can get far on byes alone.
 */
function best(tournament) {
  const { standings: all, format } = tournament;
  const last = all.at(-1)?.place ?? 1;
  const isScored = hasResults(tournament) && all.some(({ points }) => points > 0);
  const ahead = all.filter(({ place }) => isScored && (place === 1 || place < last));
  return ahead.filter(({ points }) => points > 0 || format === "knockout");
}

/**
 * @param {Entrant} entrant
 * @returns {Entry}
 */
function entryOf(entrant) {
  const { id, place, points } = entrant;
  return {
    key: id,
    name: h("span", {}, markedName(entrant)),
    colour: colourOf(id),
    place,
    figure: halves(points),
  };
}

export class Leaders {
  /** @type {Entrant[]} */
  #shown = [];
  /** @type {Map<number, number>} How many rows each rose by when they last moved. */
  #climbs = new Map();
  /** @type {Entrant[]} All who have the most points. */
  #ahead = [];
  #isLeadNew = false;
  #isCrowned = false;
  #unshown = 0;

  /** @param {Tournament} first */
  constructor(first) {
    this.note(first);
    this.#climbs.clear();
    this.#isLeadNew = false;
  }

  /**
   * @param {Tournament} tournament
   * @returns {boolean} Whether someone has taken the lead.
   */
  note(tournament) {
    const all = best(tournament);
    const shown = all.slice(0, MOST_LEADERS);
    for (const [row, { id }] of shown.entries()) {
      const was = this.#shown.findIndex((one) => one.id === id);
      if (was !== row) this.#climbs.set(id, was < 0 ? 0 : was - row);
    }
    const ahead = all.filter(({ points }) => points === all[0].points);
    const isHeld = this.#ahead.length === 1 && this.#ahead[0].id === ahead[0]?.id;
    const { pairings } = tournament;
    const isByBye = pairings.some((board) => isBye(board) && board.ids[0] === ahead[0]?.id);
    const isTaken = ahead.length === 1 && !isHeld && !isByBye;
    this.#isCrowned =
      ahead.length === 1 && (!isByBye || pairings.some(hasScore) || (isHeld && this.#isCrowned));
    this.#isLeadNew = isTaken || (this.#isLeadNew && ahead[0]?.points === this.#ahead[0]?.points);
    const level = all.filter(({ points }) => points === shown.at(-1)?.points);
    this.#unshown = level.filter((one) => !shown.includes(one)).length;
    [this.#shown, this.#ahead] = [shown, ahead];
    return isTaken;
  }

  /** @returns {Child} */
  show() {
    const [first, second] = this.#ahead;
    if (!first) return h("p", { class: "awaiting" }, say("watch.lead.none"));
    const entries = this.#shown.map((entrant, row) => ({
      ...entryOf(entrant),
      // A row that moves is made anew, and so sets out from where it stood.
      key: `${entrant.id} ${row}`,
      climb: this.#climbs.get(entrant.id),
      isLeading: this.#isCrowned && row === 0,
    }));
    const state = second ? "shared" : (this.#isLeadNew && "taken") || "held";
    const news = say(`screen.lead.${state}`, { ...first, name: spokenName(first) });
    const [count, points] = [this.#unshown, scoreValues(this.#shown.at(-1)?.points ?? 0)];
    return [
      h("p", { key: news, class: state === "taken" ? "greeting lead-news" : "lead-news" }, news),
      standings(entries, say("screen.leaders")),
      count > 0 && h("p", { class: "also-level" }, say("watch.level", { count, ...points })),
    ];
  }
}

/**
 * @param {Tournament} tournament One that is over.
 * @returns {Entrant[]}
 */
export function champions(tournament) {
  return best(tournament).filter(({ place }) => place === 1);
}

/**
 * @param {Tournament} tournament One that is over.
 * @returns {string}
 */
export function verdict(tournament) {
  const names = champions(tournament).map(spokenName);
  return names.length > 0 ? hail(names) : tournament.name;
}

/**
 * @param {Tournament} tournament One that is over.
 * @param {(string | null)[]} remarks
 * @returns {Child}
 */
export function finale(tournament, ...remarks) {
  const { ending, format } = tournament;
  const placed = best(tournament).filter(({ place }) => place <= STEPS);
  const steps = [...new Set(placed.map(({ place }) => place))].map((place) =>
    placed.filter((entrant) => entrant.place === place),
  );
  const crowded = steps.find((step) => step.length > MOST_ON_A_STEP);
  const tribute = [
    crowded && say("watch.crowded", { ...crowded[0], count: crowded.length - MOST_ON_A_STEP }),
    placed.some((one, at) => wonTie(placed[at - 1], one)) &&
      format !== "knockout" &&
      say("watch.by_tie_break"),
    ...remarks,
    ending && ending !== "completed" && say(`tournament.ending.${ending}`),
  ]
    .filter(Boolean)
    .join(" ");
  if (placed.length === 0) {
    const thanks = h("p", { class: "victory" }, icon(TROPHY), say("watch.no_results"));
    return [thanks, h("p", { class: "awaiting" }, tribute)];
  }
  const entries = steps
    .flatMap((step) => step.slice(0, MOST_ON_A_STEP))
    .map((entrant) => ({
      ...entryOf(entrant),
      figure:
        format === "knockout" ? undefined : say("tournament.points", scoreValues(entrant.points)),
    }));
  return podiumOfBest(entries, tribute);
}

/**
 * @param {Entrant | undefined} one
 * @param {Entrant} next
 * @returns {boolean}
 */
function wonTie(one, next) {
  return one?.points === next.points && one.place < next.place;
}
