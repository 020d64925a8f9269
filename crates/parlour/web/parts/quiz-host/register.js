// Who is in a quiz, with no answer and no mark, for a host's page that may be on the projector.

/** @import { Child } from "../../dom.js" */
/** @import { QuizRemote } from "./remote.js" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { personButton } from "./person.js";

/**
 * @param {QuizRemote} remote
 * @returns {Child}
 */
export function register(remote) {
  const names = remote.quiz.people.map((person) => {
    const face = h("bdi", { translate: "no" }, person.name);
    return h("li", { key: person.id }, personButton(remote, person, face));
  });
  if (names.length === 0) return h("p", { class: "hint" }, say("report.empty"));
  return [h("p", { class: "hint" }, say("report.register")), h("ul", { class: "register" }, names)];
}
