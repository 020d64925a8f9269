// Finds puzzles by their words, whatever the case and the accents.

/** @import { Puzzle } from "../../generated/api" */
import { wordsOf } from "./pairing.js";

/** @type {Record<string, string>} Capitals and signs that Unicode does not take apart. */
const PLAIN = Object.fromEntries(
  "ØO ŁL ĐD ÐD ĦH ŦT ÆAE ŒOE ҐГ ךכ םמ ןנ ףפ ץצ ىي یي کك ةه ـ ’' ‘' ʼ' ʻ'"
    .split(" ")
    .map((pair) => [pair[0], pair.slice(1)]),
);
const UNUSUAL = new RegExp(`[\\p{M}\\p{Cf}${Object.keys(PLAIN).join("")}]`, "gu");

/** @type {WeakMap<Puzzle, string>} A pack may have 50,000, and each key press searches them all. */
const foldedWords = new WeakMap();

/**
 * @param {string} typed
 * @returns {(puzzle: Puzzle) => boolean}
 */
export function searchFor(typed) {
  const sought = folded(typed).trim().replace(/\s+/g, " ");
  return (puzzle) => {
    if (!sought) return true;
    const words = foldedWords.get(puzzle) ?? folded(wordsOf(puzzle).join("\n"));
    foldedWords.set(puzzle, words);
    return words.includes(sought);
  };
}

/**
 * Capitals have fewer forms than small letters: ı and i are both I, and ς and σ both Σ.
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  const capitals = text.normalize("NFKD").toLowerCase().toUpperCase();
  return capitals.replace(UNUSUAL, (symbol) => PLAIN[symbol] ?? "");
}
