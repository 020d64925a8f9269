// Makes a quiz, and goes to the page that its host needs first.

/** @import { HostQuiz, NewQuiz, Report } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { leadScreens } from "../../language.js";
import { ensurePlayer, goTo, server } from "../../session.js";
import { say } from "../../words/say.js";

/** @param {NewQuiz} plan */
export async function createQuiz(plan) {
  await ensurePlayer();
  await leadScreens();
  const { id, pace } = await callWithRetries("POST /quizzes", {}, plan);
  await goTo(`q/${id}/${pace === "host" ? "screen" : "host"}`);
}

/**
 * A quiz like this one, of the puzzles that went worst.
 * @param {HostQuiz} quiz
 * @param {Report} report
 */
export async function createRevision(quiz, report) {
  const { pace, language, strict } = quiz;
  const puzzles = report.to_revise.map((index) => {
    const { category, answer, clue } = report.puzzles[index];
    return { category, answer, clue: clue ?? undefined };
  });
  const names = quiz.names?.map(({ name }) => name);
  const timing = pace === "host" ? { seconds: quiz.seconds } : { own_order: quiz.own_order };
  await createQuiz({
    name: revisionName(quiz.name),
    pace,
    language,
    strict,
    puzzles,
    names,
    ...timing,
  });
}

/**
 * @param {string} name
 * @returns {string} A revision of a revision does not say so twice.
 */
function revisionName(name) {
  // Not as a value, which could gain marks of direction that a name may not hold.
  const [before, after] = say("report.revision", { name: "\n" }).split("\n");
  if (name.startsWith(before) && name.endsWith(after)) return name;
  const room = server.limits.quiz_name - before.length - after.length;
  return before + [...name].slice(0, room).join("").trimEnd() + after;
}
