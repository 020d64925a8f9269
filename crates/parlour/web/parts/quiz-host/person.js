// What the host can do about one participant. A dialog is drawn once, so no update touches it.

import { h } from "../../dom.js";
import { isRefusal, Problem } from "../../problem.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { textField } from "../fields.js";
/** @import { Child, Markup } from "../../dom.js" */
/** @import { HostQuiz, QuizHostAction } from "../../generated/api" */
/** @import { QuizRemote } from "./remote.js" */
import { isHostSure } from "../hosting.js";
import { form } from "../message.js";
import { SharePanel } from "../share.js";

/** @typedef {HostQuiz["people"][number]} Person */

/**
 * @param {QuizRemote} remote
 * @param {Pick<Person, "id" | "name">} person
 * @param {Child} face
 * @returns {Markup} It opens that participant's dialog.
 */
export function personButton(remote, { id, name }, face) {
  const label = say("host.about", { deed: say("host.edit"), name });
  return h("button", { key: id, "aria-label": label, onclick: () => editPerson(remote, id) }, face);
}

/**
 * @param {QuizRemote} remote
 * @param {number} participant
 */
function editPerson(remote, participant) {
  const person = find(remote, participant);
  if (!person) return;
  const { name, status, may_retry } = person;
  const [hasStarted, isOn] = [status !== "not_started", remote.quiz.status !== "finished"];
  const removal = hasStarted ? "remove" : "unlist";
  const editor = form(
    async (fields) => {
      if (fields.deed === removal) {
        if (hasStarted && !(await mayRemove(person))) return;
        await remote.send({ type: removal, participant });
        return dialog.close();
      }
      // A name that was typed is kept, whichever button follows it.
      if (fields.name !== (find(remote, participant) ?? person).name) {
        await sendName(remote, { type: "rename", participant, name: fields.name });
      }
      if (fields.deed === "allow_retry" || fields.deed === "move") {
        await remote.send({ type: fields.deed, participant });
      }
      if (fields.deed === "move") showMove(remote, participant);
      dialog.close();
    },
    nameField(name),
    h("button", { class: "primary" }, say("save")),
    hasStarted &&
      isOn &&
      (may_retry ? h("p", { class: "caution" }, say("person.may_retry")) : deed("allow_retry")),
    hasStarted && deed("move"),
    h("button", { name: "deed", value: removal, class: "danger" }, say(`person.${removal}`)),
  );
  const dialog = openDialog(name, editor);
}

/** @param {QuizRemote} remote Of a quiz with a class list. */
export function addPerson(remote) {
  const editor = form(
    async ({ name }) => {
      await sendName(remote, { type: "enlist", name });
      dialog.close();
    },
    nameField(""),
    h("button", { class: "primary" }, say("save")),
  );
  const dialog = openDialog(say("person.add"), editor);
}

/**
 * @param {string} value
 * @returns {Child}
 */
function nameField(value) {
  const attributes = { name: "name", value, dir: "auto", autocomplete: "off", autofocus: !value };
  return textField(say("host.name"), { ...attributes, "data-refuses": "name_in_quiz" });
}

/**
 * @param {QuizRemote} remote
 * @param {number} participant
 * @returns {Person | undefined}
 */
function find({ quiz }, participant) {
  return quiz.people.find(({ id }) => id === participant);
}

/**
 * @param {QuizRemote} remote
 * @param {QuizHostAction} action
 */
async function sendName(remote, action) {
  await remote.send(action).catch((error) => {
    // The usual wording is for a pupil, and sends them to the host.
    throw isRefusal(error, "name_taken") ? new Problem({ reason: "name_in_quiz" }) : error;
  });
}

/**
 * @param {"allow_retry" | "move"} value
 * @returns {Markup}
 */
function deed(value) {
  return h(
    "div",
    { class: "entry" },
    h("button", { name: "deed", value }, say(`person.${value}`)),
    h("p", { class: "hint" }, say(`person.${value}.hint`)),
  );
}

/**
 * @param {Person} person
 * @returns {Promise<boolean>}
 */
function mayRemove({ name, listed }) {
  const kind = listed ? "listed" : "joined";
  return isHostSure(say(`person.remove.ask.${kind}`, { name }), say("person.remove"));
}

/**
 * @param {QuizRemote} remote
 * @param {number} participant
 */
function showMove(remote, participant) {
  const { name, move_code: code } = find(remote, participant) ?? {};
  if (!code) throw new Problem({ reason: "offline" });
  const panel = new SharePanel({
    linkLabel: say("person.move.link"),
    codeLabel: say("person.move.code"),
  });
  const way = { path: `q/${remote.quiz.id}`, code, secret: `move=${code}` };
  openDialog(say("person.move"), h("p", {}, say("person.move.lead", { name })), panel.showWay(way));
}
