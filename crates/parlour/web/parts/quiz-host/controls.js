// What the host can do to a quiz as a whole.

/** @import { Item, Markup } from "../../dom.js" */
/** @import { QuizRemote } from "./remote.js" */
import { call } from "../../api.js";
import { h } from "../../dom.js";
import { isRefusal } from "../../problem.js";
import { forwardTo } from "../../session.js";
import { say } from "../../words/say.js";
import { day } from "../../words/time.js";
import { countdown } from "../countdown.js";
import { confirmed, openDialog } from "../dialog.js";
import { textField } from "../fields.js";
import { attempt, form } from "../message.js";
import { meter } from "../meter.js";
import { CLOSING, fieldValueOf, stampOf } from "./local-time.js";
import { progressOf } from "./progress.js";

/**
 * @param {QuizRemote} remote Of a quiz that is not over.
 * @returns {Markup}
 */
export function controls(remote) {
  const { quiz } = remote;
  const { id, pace, phase, locked } = quiz;
  const screen = { class: "button", href: `q/${id}/screen`, target: "parlour-screen" };
  const lock = locked ? "unlock" : "lock";
  return h(
    "section",
    { class: "card stack desk-controls", "aria-label": say("host.controls") },
    h(
      "p",
      { class: "desk-progress" },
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

/**
 * @param {QuizRemote} remote
 * @returns {Item}
 */
export function reopenButton(remote) {
  const { pace, status } = remote.quiz;
  const onclick = () => askClosing(remote);
  return pace === "own" && status === "finished" && h("button", { onclick }, say("desk.reopen"));
}

/** @param {QuizRemote} remote A quiz that has closed opens again. */
function askClosing(remote) {
  const isClosed = remote.quiz.status === "finished";
  const present = !isClosed && remote.quiz.closes_at;
  const code = isClosed ? "desk.reopen" : "desk.closing";
  const time = { ...CLOSING, value: present && fieldValueOf(present) };
  const none = { name: "never", value: "yes", formnovalidate: true };
  const editor = form(
    async ({ closes_at, never }) => {
      await remote.send({ type: "set_closing", closes_at: (!never && stampOf(closes_at)) || null });
      dialog.close();
    },
    textField(say("quizzes.closes_at"), time, say(`${code}.hint`)),
    h("button", { class: "primary" }, say(isClosed ? code : "save")),
    present && h("button", none, say("desk.closing.never")),
  );
  const dialog = openDialog(say(code), editor);
}

/**
 * @param {QuizRemote} remote
 * @param {HTMLElement} refusal
 * @returns {Markup} When the quiz goes by itself, and the way to delete it sooner.
 */
export function disposal(remote, refusal) {
  const { expires_at } = remote.quiz;
  const onclick = () => attempt(refusal, () => deleteQuiz(remote));
  return h(
    "section",
    { class: "desk-foot" },
    h("p", { class: "hint" }, say("desk.expires", { date: day(expires_at) })),
    h("button", { class: "danger", onclick }, say("desk.delete")),
    refusal,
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
