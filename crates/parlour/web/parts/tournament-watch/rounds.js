// Every round of a tournament so far. The current one comes with each update, and an earlier one is
// asked for once: when it has passed, and again only if a result in it is corrected.

/** @import { Correction, Pairing, RoundBoard, Tournament } from "../../generated/api" */
import { isRefusal } from "../../problem.js";
import { allPairings } from "./all-pairings.js";

/** Bots play several rounds in this time, and those are then asked for together. */
const REST_MS = 1000;

export class Rounds {
  /** @type {Map<number, RoundBoard[]>} As they were last seen, in an update or a reading. */
  #boards = new Map();
  /** @type {Map<number, Pairing[]>} Only a reading has all the corrections. */
  #read = new Map();
  /** @type {Set<number>} */
  #stale = new Set();
  /** @type {Tournament | null} */
  #latest = null;
  #isBusy = false;
  #changed;

  /** @param {() => void} changed Called after a reading. */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Tournament} tournament */
  follow(tournament) {
    const before = this.#latest;
    this.#latest = tournament;
    const { round, format, corrections } = tournament;
    this.#boards.set(round, tournament.pairings);
    this.#markStale(Math.max(1, before?.round ?? 1), round - 1);
    const known = new Set(before?.corrections.map(identity));
    const fresh = corrections.filter((correction) => !known.has(identity(correction)));
    // An update has only the latest, so if all of those are new, others may have been missed.
    if (known.size > 0 && fresh.length === corrections.length) this.#markStale(1, round);
    // In a knockout, another winner changes the next round too.
    for (const one of fresh) this.#markStale(one.round, format === "knockout" ? round : one.round);
    void this.#catchUp(tournament.id);
  }

  /** @returns {RoundBoard[][]} From the first round on, with the names that the entrants have now. */
  all() {
    const names = new Map(this.#latest?.standings.map(({ id, name }) => [id, name]));
    return Array.from({ length: this.#latest?.round ?? 0 }, (_, at) =>
      (this.#boards.get(at + 1) ?? []).map((board) => ({
        ...board,
        entrants: board.ids.map((id, side) => names.get(id) ?? board.entrants[side]),
      })),
    );
  }

  /** @returns {Correction[]} The newest first. */
  corrections() {
    return [...this.#read.values()]
      .flat()
      .flatMap(({ round, board, entrants, corrections }) =>
        corrections.map((correction) => ({ ...correction, round, board, entrants })),
      )
      .reverse()
      .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  #markStale(first, last) {
    for (let round = first; round <= last; round++) this.#stale.add(round);
  }

  /** @param {string} id */
  async #catchUp(id) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#stale.size > 0) {
      const wanted = [...this.#stale];
      this.#stale.clear();
      const only = wanted.length === 1 ? wanted[0] : undefined;
      const pairings = await allPairings(id, only).catch((error) => {
        // Asking again helps only with an outage.
        if (!isRefusal(error, "offline", "busy", "rate_limited")) return;
        for (const round of wanted) this.#stale.add(round);
      });
      if (pairings) this.#take(wanted, pairings);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.#isBusy = false;
  }

  /**
   * @param {number[]} rounds
   * @param {Pairing[]} pairings
   */
  #take(rounds, pairings) {
    for (const round of rounds) {
      const boards = pairings.filter((pairing) => pairing.round === round);
      this.#read.set(round, boards);
      if (round !== this.#latest?.round) this.#boards.set(round, boards);
    }
    this.#changed();
  }
}

/**
 * @param {Correction} correction
 * @returns {string}
 */
function identity({ round, board, at, to }) {
  return `${round} ${board} ${at} ${to}`;
}
