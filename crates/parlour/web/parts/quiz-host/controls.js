// What the host can do to a quiz as a whole.

/** @import { Item, Markup } from "../../dom.js" */
/** @import { QuizRemote } from "./remote.js" */
import { call } from "../../api.js";
import { h } from "../../dom.js";
import { isRefusal } from "../../problem.js";
import { forwardTo } from "../../session.js";
import { say } from "../../words/index.js";
import { day } from "../../words/time.js";
import { countdown } from "../countdown.js";
import { confirmed, openDialog } from "../dialog.js";
import { textField } from "../fields.js";
import { attempt, form, refusalLine } from "../message.js";
import { CLOSING, fieldValueOf, stampOf } from "./local-time.js";
import { meter, progressOf } from "./progress.js";

/**
 * @param {QuizRemote} remote
 * @returns {Item} Nothing once the quiz is over.
 */
export function controls(remote) {
  const { quiz } = remote;
  const { id, pace, phase, locked } = quiz;
  if (quiz.status === "finished") return null;
  const screen = { class: "button", href: `q/${id}/screen`, target: "parlour-screen" };
  const lock = locked ? "unlock" : "lock";
  return h(
    "section",
    { class: "card stack quiz-controls", "aria-label": say("host.controls") },
    h(
      "p",
      { class: "quiz-progress" },
      h("b", {}, progressOf(quiz)),
      pace === "host" && phase === "solving" && countdown(quiz.deadline, quiz.seconds),
    ),
    phase === "solving" && meter(quiz.done, quiz.participants),
    remote.nextButton(),
    remote.refusal,
    h(
      "div",
      { class: "row" },
      h("a", screen, say("host.screen")),
      pace === "own" && remote.button("desk.closing", async () => askClosing(remote)),
      remote.button(`desk.${lock}`, () => remote.send({ type: lock }), { key: "lock" }),
      remote.endButton(),
    ),
    locked && h("p", { class: "hint" }, say("desk.locked.hint")),
  );
}

/** @param {QuizRemote} remote */
function askClosing(remote) {
  const { closes_at: present } = remote.quiz;
  const editor = form(
    async ({ closes_at, never }) => {
      await remote.send({
        type: "set_closing",
        closes_at: never ? null : (stampOf(closes_at) ?? null),
      });
      dialog.close();
    },
    textField(
      say("quizzes.closes_at"),
      { ...CLOSING, value: present && fieldValueOf(present) },
      say("desk.closing.hint"),
    ),
    h("button", { class: "primary" }, say("save")),
    present &&
      h("button", { name: "never", value: "yes", formnovalidate: true }, say("desk.closing.never")),
  );
  const dialog = openDialog(say("desk.closing"), editor);
}

const deleteRefusal = refusalLine();

/**
 * @param {QuizRemote} remote
 * @returns {Markup} When the quiz goes by itself, and the way to delete it sooner.
 */
export function disposal(remote) {
  const onclick = () => attempt(deleteRefusal, () => deleteQuiz(remote));
  return h(
    "section",
    { class: "quiz-disposal" },
    h("p", { class: "hint" }, say("desk.expires", { date: day(remote.quiz.expires_at) })),
    h("button", { class: "danger", onclick }, say("desk.delete")),
    deleteRefusal,
  );
}

/** @param {QuizRemote} remote */
async function deleteQuiz({ quiz: { id, participants: count } }) {
  const question = say(count > 0 ? "desk.delete.ask" : "desk.delete.ask.unused", { count });
  if (!(await confirmed(question, say("desk.delete"), say("pack.keep")))) return;
  await call("DELETE /quizzes/{id}", { id }).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
  await forwardTo("quizzes");
}
