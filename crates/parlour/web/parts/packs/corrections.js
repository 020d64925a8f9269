// Ties the puzzles in the preview to the rows of the file, so that corrections outlive a reading.

/** @import { ImportReport, Puzzle, SkippedRow } from "../../generated/api" */
/** @import { Editor } from "./editor.js" */
import { append, FIELDS, isAlike, pairUp, wordsOf } from "./pairing.js";

/**
 * @typedef {Map<Puzzle, SkippedRow | undefined>} Rows In the file's order, each as it was read, and
 *   why it was skipped if it was.
 * @typedef {{row: Puzzle, skipped: SkippedRow, isFixed: boolean}} LeftOut
 */

export class Corrections {
  /** @type {Set<Puzzle>} Rows removed under earlier readings, which this one may not even have. */
  #removed = new Set();
  #rows;
  #editor;

  /**
   * @param {ImportReport} reading
   * @param {Editor} editor Holds the puzzles of `reading`.
   */
  constructor(reading, editor) {
    this.#rows = rowsOf(reading);
    this.#editor = editor;
  }

  /** @returns {LeftOut[]} */
  leftOut() {
    const listed = this.#listed();
    return [...this.#rows].flatMap(([row, skipped]) =>
      skipped ? [{ row, skipped, isFixed: listed.has(row) }] : [],
    );
  }

  /**
   * Asks for the puzzle, whose place is after that of the row before it.
   * @param {Puzzle} row
   */
  fix(row) {
    const [listed, rows] = [this.#listed(), [...this.#rows.keys()]];
    const earlier = rows.slice(0, rows.indexOf(row)).reverse();
    const neighbour = earlier.find((one) => listed.has(one));
    return this.#editor.add(row, neighbour ? Number(listed.get(neighbour)) + 1 : 0);
  }

  /**
   * Puts the puzzles of another reading in the editor, with what was fixed, edited, added, moved
   * and removed.
   * @param {ImportReport} reading
   */
  carryTo(reading) {
    const { puzzles, origins } = this.#editor;
    const [rows, listed] = [rowsOf(reading), this.#listed()];
    const removed = [...this.#rows.keys(), ...this.#removed].filter(
      (row) => !listed.has(row) && (this.#removed.has(row) || !this.#rows.get(row)),
    );
    const known = new Set([...this.#rows.keys(), ...removed, ...listed.keys()]);
    const successors = successorsOf([...known], [...rows.keys()], rows.size === this.#rows.size);
    /** @type {Set<string>} */
    const written = new Set();
    const kept = puzzles.flatMap((puzzle) => {
      const origin = origins.get(puzzle) ?? puzzle;
      const row = successors.get(origin);
      if (this.#rows.has(puzzle)) return row && !rows.get(row) ? [row] : [];
      const carried = row ? corrected(row, origin, puzzle) : puzzle;
      origins.set(carried, row ?? origin);
      written.add(carried.answer);
      return [carried];
    });
    this.#rows = rows;
    this.#removed = new Set(removed.map((row) => successors.get(row) ?? row));
    this.#editor.replace(this.#withNewRows(kept, written), reading.language);
  }

  /**
   * @param {Puzzle[]} kept
   * @param {Set<string>} written The answers that the person wrote, which need no second puzzle.
   * @returns {Puzzle[]} With the puzzles that only this reading has, each after the row before it.
   */
  #withNewRows(kept, written) {
    const listed = this.#listed(kept);
    /** @type {Map<number, Puzzle[]>} */
    const following = new Map();
    let last = -1;
    for (const [row, skipped] of this.#rows) {
      last = listed.get(row) ?? last;
      const isNew = !skipped && !listed.has(row) && !this.#removed.has(row);
      if (isNew && !written.has(row.answer)) append(following, last, row);
    }
    const rest = kept.flatMap((puzzle, at) => [puzzle, ...(following.get(at) ?? [])]);
    return [...(following.get(-1) ?? []), ...rest];
  }

  /**
   * @param {Puzzle[]} [puzzles]
   * @returns {Map<Puzzle, number>} The place of each row that has a puzzle among them.
   */
  #listed(puzzles = this.#editor.puzzles) {
    return new Map(puzzles.map((puzzle, at) => [this.#editor.origins.get(puzzle) ?? puzzle, at]));
  }
}

/**
 * @param {ImportReport} reading
 * @returns {Rows}
 */
function rowsOf({ puzzles, skipped }) {
  /** @type {Rows} */
  const rows = new Map();
  let next = 0;
  for (const row of skipped) {
    while (next < row.index) rows.set(puzzles[next++], undefined);
    rows.set({ answer: row.text, category: row.category ?? "", clue: row.clue }, row);
  }
  for (const puzzle of puzzles.slice(next)) rows.set(puzzle, undefined);
  return rows;
}

/**
 * @param {Puzzle[]} before
 * @param {Puzzle[]} after
 * @param {boolean} isAligned Whether both readings found as many rows, and so the same ones.
 * @returns {Map<Puzzle | undefined, Puzzle>} What each row of `before` is read as now.
 */
function successorsOf(before, after, isAligned) {
  const partners = pairUp(before, after, [
    (row) => wordsOf(row).join("\n"),
    // The columns may have changed roles.
    (row) => wordsOf(row).sort().join("\n"),
    (_, at) => (isAligned ? `${at}` : undefined),
    (row) => row.answer,
  ]);
  return new Map(after.map((row, at) => [before[partners[at]], row]));
}

/**
 * A correction follows its text into whichever field that has now. If the text is in none, the
 * puzzle stays as the person wrote it.
 * @param {Puzzle} row As it is read now.
 * @param {Puzzle} origin As it was read before.
 * @param {Puzzle} written What the person made of that.
 * @returns {Puzzle}
 */
function corrected(row, origin, written) {
  const puzzle = { ...row };
  for (const field of FIELDS.filter((one) => written[one] !== origin[one])) {
    const was = origin[field] ?? "";
    const moved = was && row[field] !== was && FIELDS.find((other) => row[other] === was);
    if (moved ? !written[field] : !isAlike(was, row[field] ?? "")) return written;
    Object.assign(puzzle, { [moved || field]: written[field] });
  }
  return puzzle;
}
