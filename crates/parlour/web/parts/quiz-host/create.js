// Makes a quiz, and goes to the page that its host needs first.

/** @import { HostQuiz, NewQuiz, Report } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { ensurePlayer, goTo, server } from "../../session.js";
import { say } from "../../words/index.js";

/** @param {NewQuiz} plan */
export async function createQuiz(plan) {
  await ensurePlayer();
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
  const ending = say("report.revision.ending");
  if (name.endsWith(ending)) return name;
  return (
    [...name]
      .slice(0, server.limits.quiz_name - ending.length)
      .join("")
      .trimEnd() + ending
  );
}
