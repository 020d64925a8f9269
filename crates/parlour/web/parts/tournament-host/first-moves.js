// Who is to move and has made no move yet, which is how a host sees that someone is not there.

/** @import { GridView, Match, RoundBoard } from "../../generated/api" */
import { spokenNames } from "../tournament-watch/results.js";

/** A round's matches begin in a burst, which is told as one change. */
const GATHER_MS = 300;

export class FirstMoves {
  /** @type {Map<string, {version: number, seat: number | undefined}>} By match. */
  #awaited = new Map();
  #isGathering = false;
  #changed;

  /** @param {() => void} changed Not called for any move after each side's first. */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Match} match */
  take(match) {
    const { id, version } = match;
    const [before, seat] = [this.#awaited.get(id), awaitedSeat(match)];
    if (before && before.version > version) return;
    this.#awaited.set(id, { version, seat });
    if (seat === before?.seat || this.#isGathering) return;
    this.#isGathering = true;
    setTimeout(() => {
      this.#isGathering = false;
      this.#changed();
    }, GATHER_MS);
  }

  forget() {
    this.#awaited.clear();
  }

  /**
   * @param {RoundBoard} board
   * @returns {string | undefined} A name.
   */
  awaitedAt(board) {
    const { status, match, played } = board;
    const seat = status === "playing" && match ? this.#awaited.get(match)?.seat : undefined;
    // The two change seats after each match.
    return seat === undefined ? undefined : spokenNames(board)[(seat + played) % 2];
  }
}

/**
 * @param {Match} match
 * @returns {number | undefined}
 */
function awaitedSeat({ to_act: [seat], seats, view, opening = [] }) {
  if (seat === undefined || seats[seat].kind === "computer") return undefined;
  const marks = /** @type {GridView} */ (view).board.join("").match(/[XO]/g) ?? [];
  return marks.length - opening.length < seats.length ? seat : undefined;
}
