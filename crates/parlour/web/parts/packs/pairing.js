// Puzzles have no ids, so which one of a list became which of another is told from their words.

/** @import { Puzzle } from "../../generated/api" */

export const FIELDS = /** @type {const} */ (["answer", "category", "clue"]);

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  return one.answer === other.answer && one.category === other.category && one.clue === other.clue;
}

/**
 * @param {Puzzle[]} one
 * @param {Puzzle[]} other
 * @returns {boolean}
 */
export function isSameList(one, other) {
  return one.length === other.length && one.every((puzzle, at) => isSame(puzzle, other[at]));
}

/**
 * @param {string} one
 * @param {string} other
 * @returns {boolean} Whether half of them or more is the same at their ends, as after a correction.
 */
export function isAlike(one, other) {
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  return 2 * (start + end) >= Math.max(one.length, other.length);
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
export function wordsOf(puzzle) {
  return FIELDS.map((field) => puzzle[field] ?? "");
}

/**
 * Pairs puzzles whose keys are equal, trying each kind of key on those that are still unpaired.
 * @param {Puzzle[]} before
 * @param {Puzzle[]} after
 * @param {((puzzle: Puzzle, index: number) => string | undefined)[]} keys An empty one pairs nothing.
 * @returns {number[]} For each of `after`, its partner's index in `before`, or -1.
 */
export function pairUp(before, after, keys) {
  const partners = after.map(() => -1);
  for (const keyOf of keys) {
    const taken = new Set(partners);
    /** @type {Map<string | undefined, number[]>} */
    const waiting = new Map();
    for (let at = before.length - 1; at >= 0; at--) {
      const key = !taken.has(at) && keyOf(before[at], at);
      if (key) append(waiting, key, at);
    }
    for (const [at, puzzle] of after.entries()) {
      if (partners[at] < 0) partners[at] = waiting.get(keyOf(puzzle, at))?.pop() ?? -1;
    }
  }
  return partners;
}

/**
 * @template Key, Value
 * @param {Map<Key, Value[]>} groups
 * @param {Key} key
 * @param {Value} value
 */
export function append(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
