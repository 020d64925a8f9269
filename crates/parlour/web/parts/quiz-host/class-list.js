// Reads the names in a pasted class list.

import { capitals } from "../../words/locale.js";
import { say } from "../../words/say.js";

/** Such as "1.", "12)", "#3" or a bullet, before a name or in a cell of its own. */
const MARKER = /^(?:[#(]?\p{Nd}+(?:[.):]\s*|\s+(?:[-–]\s+)?|$)|[-–•*·]\s*)/u;
/** One line with more cells than a name has parts is a row of names. */
const MOST_PARTS = 3;
/** What a spreadsheet has above its names. */
const HEADING = /^(?:(?:first|last|full|given|family|pupil|student)s? ?|(?:sur)?names? ?)+:?$/i;

/**
 * @param {string} text One name a line. A spreadsheet's cells in one line are the parts of a name.
 * @returns {string[]}
 */
export function namesIn(text) {
  // One comma may part a surname from a first name, but more on a single line part people.
  const isRun = /^[^\r\n]*,[^\r\n]*,[^\r\n]*$/.test(text.trim());
  const rows = text
    .split(isRun ? "," : /[\r\n]+/)
    .map((line) =>
      line
        .split("\t")
        .map((cell) => cell.trim().replace(/\s+/g, " "))
        .filter(Boolean),
    )
    .filter((cells) => cells.length > 0);
  const isOneRow = rows.length === 1 && rows[0].length > MOST_PARTS;
  const lines = isOneRow ? rows[0] : rows.map((cells) => cells.join(" "));
  if (HEADING.test(lines[0] ?? "") || isOwnHeading(lines[0] ?? "")) lines.shift();
  // A class that goes by its numbers alone keeps them.
  if (lines.every((line) => /^\p{Nd}+$/u.test(line))) return lines;
  return lines.map((line) => line.replace(MARKER, "")).filter(Boolean);
}

/**
 * @param {string} line
 * @returns {boolean} Whether it is "Name", "Pupil" or "Pupils" in the page's language.
 */
function isOwnHeading(line) {
  const headings = ["field.name", "report.pupil", "report.rows"].map((code) => capitals(say(code)));
  return headings.includes(capitals(line.replace(/\s*:$/, "")));
}
