// What the host can do to a quiz as a whole.

import { call } from "../../api.js";
import { h } from "../../dom.js";
import { isRefusal } from "../../problem.js";
import { forwardTo } from "../../session.js";
import { say } from "../../words/say.js";
import { day } from "../../words/time.js";
import { countdown } from "../countdown.js";
import { openDialog } from "../dialog.js";
import { textField } from "../fields.js";
/** @import { Markup } from "../../dom.js" */
/** @import { QuizRemote } from "./remote.js" */
import { isHostSure, screenLink } from "../hosting.js";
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
    remote.nextButton(false, { class: "primary large" }),
    remote.refusal,
    h(
      "div",
      { class: "row" },
      screenLink(`q/${id}`),
      pace === "own" && remote.button("desk.closing", async () => askClosing(remote)),
      remote.button(`host.${lock}`, () => remote.send({ type: lock }), { key: "lock" }),
      pace === "own" && remote.endButton(),
    ),
    locked && h("p", { class: "hint" }, say("desk.locked.hint")),
  );
}

/**
 * @param {QuizRemote} remote Of a quiz that is over.
 * @returns {Markup} Homework can be opened again, and a live quiz's podium shown.
 */
export function afterwards(remote) {
  const { id, pace } = remote.quiz;
  const onclick = () => askClosing(remote);
  return pace === "own" ? h("button", { onclick }, say("desk.reopen")) : screenLink(`q/${id}`);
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
  if (!(await isHostSure(question, say("desk.delete")))) return;
  await call("DELETE /quizzes/{id}", { id }).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
  await forwardTo("quizzes");
}
