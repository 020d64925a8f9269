// The notices, state and rules of Solo Puzzle, in words.

/** @import { Notice, SoloView } from "../../generated/api" */
import { say } from "../../words/say.js";

/**
 * @param {Notice} notice
 * @returns {string | null}
 */
export function describe(notice) {
  switch (notice.type) {
    case "called":
      return say(notice.count ? "solo.called" : "solo.called.none", notice);
    case "round_ended":
      return say(`solo.round_ended.${notice.outcome}`, notice);
    case "wrong_solve":
      return say(`solo.wrong_solve${"text" in notice && notice.text ? "" : ".private"}`, notice);
    case "round_began":
    case "answer_shown":
      return say(`solo.${notice.type}`, notice);
    default:
      return null;
  }
}

/**
 * @param {SoloView} view
 * @returns {number}
 */
export function solvedIn({ marks }) {
  return marks.filter(({ outcome }) => outcome === "solved").length;
}

/**
 * @param {SoloView} view
 * @param {boolean} isOver
 * @returns {string}
 */
export function headline(view, isOver) {
  // A host may end a live quiz before its last puzzle.
  const rounds = (view.paced && view.round) || view.rounds;
  if (isOver) return say("solo.tally", { solved: solvedIn(view), rounds });
  return say(view.phase === "waiting" ? "status.gathering" : "solo.round", view);
}

/**
 * @param {SoloView} view
 * @returns {string[]}
 */
export function rules({ costs, most_misses, strict }) {
  const topics = ["worth", "letters", "wrong", "misses", ...(strict ? ["strict"] : [])];
  return topics.map((topic) => say(`rules.solo.${topic}`, { ...costs, count: most_misses }));
}
