// A guest's ways of outliving a cookie: an account, or a link that signs them in again.

/** @import { Child } from "../../dom.js" */
import { call } from "../../api.js";
import { h } from "../../dom.js";
import { me, signInPath } from "../../session.js";
import { say } from "../../words/index.js";
import { copyBox } from "../copy-box.js";
import { form } from "../message.js";

/** @returns {HTMLElement} */
export function recoveryPanel() {
  return h("div", { class: "stack" }, h("p", {}, say("recovery.lead")), recoveryForm());
}

/** @returns {HTMLElement | null} The offer to a guest who owns a pack. */
export function keepOffer() {
  if (!me()?.guest) return null;
  const signUp = h("a", { class: "button", href: `${signInPath()}&to=up` }, say("enter.up"));
  return h(
    "section",
    { class: "keep caution", "aria-label": say("keep.title") },
    h("p", {}, h("b", {}, say("keep.title")), say("keep.lead")),
    recoveryForm(signUp),
  );
}

/**
 * @param {Child} [alternative]
 * @returns {HTMLElement}
 */
function recoveryForm(alternative) {
  return form(
    async (_, element) => {
      const { url } = await call("POST", "me/recovery-link", {});
      const box = copyBox(say("recovery.link"), url);
      // The form goes, or Enter in the box would replace the link that was just copied.
      element.replaceWith(h("div", { class: "stack" }, box, h("p", {}, say("recovery.secret"))));
      box.querySelector("input")?.focus();
    },
    h("div", { class: "row" }, alternative, h("button", {}, say("recovery.make"))),
  );
}
