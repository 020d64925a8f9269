// A test's own record of a Swiss, and the standings that follow from it by the published rules.

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** Someone who had not come yet, or did not turn up. */
const MISSED = { points: 0, isMissed: true };

export class Scorebook {
  /** For each round, what each entrant did in it. */
  #rounds = [];

  /** Writing a round's pairing again corrects it. */
  win(round, winner, loser) {
    this.#page(round).set(winner, { points: 1, opponent: loser });
    this.#page(round).set(loser, { points: 0, opponent: winner });
  }

  /** A bye, or a win over someone who did not turn up. */
  walkover(round, name) {
    this.#page(round).set(name, { points: 1 });
  }

  /** @returns {{name: string, place: number, points: number}[]} By place, then by name. */
  standings(names) {
    const merits = names.map((name) => [this.#points(name), ...this.#tieBreaks(name)]);
    const isAhead = (one, other) => one.map((value, at) => value - other[at]).find(Boolean) > 0;
    return names
      .map((name, at) => {
        const place = 1 + merits.filter((merit) => isAhead(merit, merits[at])).length;
        return { name, place, points: this.#points(name) };
      })
      .sort(byPlace);
  }

  #page(round) {
    this.#rounds[round - 1] ??= new Map();
    return this.#rounds[round - 1];
  }

  #outings(name) {
    return this.#rounds.map((round) => round.get(name) ?? MISSED);
  }

  #points(name) {
    return sum(this.#outings(name).map(({ points }) => points));
  }

  /** Buchholz cut 1, Buchholz and Sonneborn-Berger, where nobody misses the last round. */
  #tieBreaks(name) {
    const outings = this.#outings(name);
    // A round that was not played counts as one against someone with one's own points.
    const against = ({ opponent = name }) => this.#points(opponent);
    const missed = outings.filter(({ isMissed }) => isMissed);
    const cut = Math.min(...(missed.length > 0 ? missed : outings).map(against));
    const buchholz = sum(outings.map(against));
    return [buchholz - cut, buchholz, sum(outings.map((one) => one.points * against(one)))];
  }
}

export const byPlace = (one, other) =>
  one.place - other.place || one.name.localeCompare(other.name);
