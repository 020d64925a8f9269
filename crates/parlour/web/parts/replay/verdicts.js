// The analysis in words. A proof is stated, and an opinion is what "the computer thinks".

/** @import { AnalysedPosition, Cell, Mistake } from "../../generated/api" */
/** @import { Turn } from "./turns.js" */
import { knows, say } from "../../words/say.js";

/** Chances that differ less from a half are called even. */
const EVEN = 0.08;
/** These reasons compare two positions, so they hold only if both are proved. */
const COMPARING = ["allowed_forced_win", "missed_forced_win"];

/**
 * @param {Turn} turn
 * @param {AnalysedPosition | undefined} position
 * @param {string[]} names
 * @returns {string} How things stand.
 */
export function outlook(turn, position, names) {
  if (!position) return say(turn.isTakenBack ? "outlook.taken_back" : "outlook.waiting");
  const { chance, proven, best } = position;
  const [name, other] = chance > 0.5 ? names : [names[1], names[0]];
  if (proven && chance === 0.5) return say(best ? "outlook.draw" : "outlook.drawn");
  if (proven) return say(best ? "outlook.win" : "outlook.won", { name, other });
  if (Math.abs(chance - 0.5) < EVEN) return say("outlook.even");
  const percent = Math.min(95, 5 * Math.round(20 * Math.max(chance, 1 - chance)));
  return say("outlook.ahead", { name, percent });
}

/**
 * @param {Mistake} mistake
 * @returns {string} What it cost.
 */
export function loss({ proven, before }) {
  return say(`lesson.threw.${proven ? before : "opinion"}`);
}

/**
 * @param {Mistake} mistake
 * @returns {string} In one short sentence.
 */
export function gist(mistake) {
  const code = `reason.${mistake.reason}`;
  const isFact = mistake.proven || !COMPARING.includes(mistake.reason);
  return isFact && knows(code) ? say(code) : loss(mistake);
}

/**
 * @param {Mistake} mistake
 * @returns {"mistake" | "slip" | "doubt"} A slip only hastens a loss, and a doubt is not proved.
 */
export function kindOf({ proven, before }) {
  if (!proven) return "doubt";
  return before === "loss" ? "slip" : "mistake";
}

/**
 * @param {Mistake} mistake
 * @param {string[]} names
 * @param {(cell: Cell) => string} nameOf
 * @returns {string} The fact behind it, which holds even where the verdict is an opinion.
 */
export function evidence({ reason, seat, args: { at, ways = [], turns, ending } }, names, nameOf) {
  const [one, two] = ways.map(nameOf);
  const code = `reason.${reason}.${one && one === two ? "stacked" : "how"}`;
  const facts = { name: names[seat], other: names[1 - seat], cell: at && nameOf(at), one, two };
  if (!knows(code)) return "";
  const [winner, loser] = reason.startsWith("missed")
    ? [facts.name, facts.other]
    : [facts.other, facts.name];
  const end = ending && say(`reason.ending.${ending}`, { winner, loser, turns });
  return [say(code, facts), end].filter(Boolean).join(" ");
}
