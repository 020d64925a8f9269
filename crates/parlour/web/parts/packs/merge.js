// A three-way merge of two sets of changes to one pack. It never drops what either side wrote.

/** @import { Pack, Puzzle } from "../../generated/api" */
import { append, FIELDS, isAlike, isSame, isSameList, pairUp, wordsOf } from "./pairing.js";

/**
 * @typedef {Pick<Pack, "name" | "language" | "shuffled" | "next"> & {puzzles: Puzzle[]}} Content
 * @typedef {number | string} Id A puzzle's index in the base, or the answer of one that was added.
 * @typedef {{puzzles: Map<Id, Puzzle>, unmoved: Set<Id>}} Side Its puzzles are in its order.
 */

const START = -1;

/**
 * A setting that both changed is as I have it, since mine is the later choice.
 * @param {Content} base
 * @param {Content} mine
 * @param {Content} theirs
 * @returns {Content}
 */
export function merge(base, mine, theirs) {
  /** @type {<Key extends keyof Content>(key: Key) => Content[Key]} */
  const latest = (key) => (mine[key] === base[key] ? theirs : mine)[key];
  const puzzles = mergePuzzles(base.puzzles, mine.puzzles, theirs.puzzles);
  // A start that I chose stays with its puzzle.
  const isChosen = mine.next !== base.next && mine.next !== theirs.next;
  const start = isChosen ? mine.puzzles[mine.next - 1]?.answer : undefined;
  const next = puzzles.findIndex(({ answer }) => answer === start) + 1 || latest("next");
  const [name, language, shuffled] = [latest("name"), latest("language"), latest("shuffled")];
  return { name, language, shuffled, next, puzzles };
}

/**
 * The puzzles that neither side moved are the frame, and the rest fill its gaps.
 * @param {Puzzle[]} base
 * @param {Puzzle[]} mine
 * @param {Puzzle[]} theirs
 * @returns {Puzzle[]}
 */
export function mergePuzzles(base, mine, theirs) {
  if (isSameList(base, theirs)) return mine;
  if (isSameList(base, mine)) return theirs;
  const [my, their] = [sideOf(base, mine), sideOf(base, theirs)];
  const frame = new Set([...my.unmoved].filter((id) => their.unmoved.has(id)));
  /** @param {Id} id */
  const isMine = (id) => my.puzzles.has(id) && !(my.unmoved.has(id) && their.puzzles.has(id));
  const myGaps = gapsOf(my, frame, isMine);
  const theirGaps = gapsOf(their, frame, (id) => !isMine(id));
  const order = [START, ...frame].flatMap((id) => {
    const [myRun, theirRun] = [myGaps.get(id) ?? [], theirGaps.get(id) ?? []];
    // What was there before comes ahead of what is new, and their additions were made first.
    const runs = typeof myRun[0] === "number" ? [myRun, theirRun] : [theirRun, myRun];
    return [id, ...runs.flat()];
  });
  return order.flatMap((id) => {
    const before = typeof id === "number" ? base[id] : undefined;
    return versions(before, my.puzzles.get(id), their.puzzles.get(id));
  });
}

/**
 * An edit outweighs a removal, and two edits of one field give two puzzles.
 * @param {Puzzle | undefined} base
 * @param {Puzzle | undefined} mine
 * @param {Puzzle | undefined} theirs
 * @returns {Puzzle[]}
 */
function versions(base, mine, theirs) {
  if (!mine || !theirs) {
    const left = mine ?? theirs;
    return left && !(base && isSame(base, left)) ? [left] : [];
  }
  const [before, merged] = [base ?? { category: "", answer: "" }, { ...mine }];
  for (const field of FIELDS) {
    if (theirs[field] === before[field] || theirs[field] === mine[field]) continue;
    if (mine[field] !== before[field]) return [theirs, mine];
    Object.assign(merged, { [field]: theirs[field] });
  }
  return [isSame(merged, mine) ? mine : merged];
}

/**
 * @param {Puzzle[]} base
 * @param {Puzzle[]} list
 * @returns {Side}
 */
function sideOf(base, list) {
  const origins = originsIn(base, list);
  /** @type {Map<Id, Puzzle>} */
  const puzzles = new Map();
  for (const [at, puzzle] of list.entries()) {
    let id = origins[at] < 0 ? puzzle.answer : origins[at];
    while (puzzles.has(id)) id = `${id}\n`;
    puzzles.set(id, puzzle);
  }
  return { puzzles, unmoved: new Set(longestRising(origins.filter((origin) => origin >= 0))) };
}

/**
 * @param {Puzzle[]} base
 * @param {Puzzle[]} list
 * @returns {number[]} For each of `list`, the index of the puzzle that it was, or -1.
 */
function originsIn(base, list) {
  const origins = pairUp(base, list, [(one) => wordsOf(one).join("\n"), (one) => one.answer]);
  // A corrected answer is known by its neighbour and its likeness.
  const taken = new Set(origins);
  for (const [at, { answer, clue }] of list.entries()) {
    if (origins[at] >= 0) continue;
    const origin = [(origins[at - 1] ?? -1) + 1, (origins[at + 1] ?? base.length) - 1].find(
      (near) => {
        const was = !taken.has(near) && base[near];
        return was && (isAlike(was.answer, answer) || (clue && clue === was.clue));
      },
    );
    origins[at] = origin ?? -1;
    taken.add(origins[at]);
  }
  return origins;
}

/**
 * @param {Side} side
 * @param {Set<Id>} frame
 * @param {(id: Id) => boolean} isPlaced Whether this side says where that puzzle goes.
 * @returns {Map<Id, Id[]>} What follows each puzzle of the frame.
 */
function gapsOf({ puzzles }, frame, isPlaced) {
  const gaps = new Map();
  /** @type {Id} */
  let last = START;
  for (const id of puzzles.keys()) {
    if (frame.has(id)) last = id;
    else if (isPlaced(id)) append(gaps, last, id);
  }
  return gaps;
}

/**
 * @param {number[]} numbers No two are equal.
 * @returns {number[]} A longest increasing subsequence, by patience sorting.
 */
function longestRising(numbers) {
  /** @type {number[]} The least last number of a subsequence of each length. */
  const ends = [];
  /** @type {Map<number, number | undefined>} */
  const previous = new Map();
  for (const number of numbers) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] < number) low = middle + 1;
      else high = middle;
    }
    ends[low] = number;
    previous.set(number, ends[low - 1]);
  }
  const rising = [];
  for (let last = ends.at(-1); last !== undefined; last = previous.get(last)) rising.push(last);
  return rising.reverse();
}
