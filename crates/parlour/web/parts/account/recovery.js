// A guest's ways of outliving a cookie: an account, or a link that signs them in again.

/** @import { Child, Markup } from "../../dom.js" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { me, signInPath } from "../../session.js";
import { say } from "../../words/say.js";
import { copyBox } from "../copy-box.js";
import { confirmed } from "../dialog.js";
import { form } from "../message.js";

/** @returns {Markup} */
export function recoveryPanel() {
  return h("div", { class: "stack" }, h("p", {}, say("recovery.lead")), recoveryForm());
}

/**
 * @param {string} [title]
 * @returns {Markup | null} The offer to a guest who owns a pack or a quiz.
 */
export function keepOffer(title = say("keep.title")) {
  if (!me()?.guest) return null;
  const signUp = h("a", { class: "button", href: `${signInPath()}&to=up` }, say("enter.up"));
  return h(
    "section",
    { class: "keep caution", "aria-label": title },
    h("p", {}, h("b", {}, title), say("keep.lead")),
    recoveryForm(signUp),
  );
}

/**
 * @param {Child} [alternative]
 * @returns {HTMLElement}
 */
function recoveryForm(alternative) {
  const ask = form(
    async () => {
      // Asked now, since another tab or device may have made one after this page was sent.
      const { has_recovery_link } = await call("GET /me");
      if (has_recovery_link && !(await mayReplace())) return;
      const { url } = await call("POST /me/recovery-link");
      // The form goes, so that a second press cannot replace the link that was just copied.
      render(place, copyBox(say("recovery.link"), url), h("p", {}, say("recovery.secret")));
      place.querySelector("input")?.focus();
    },
    h("div", { class: "row" }, alternative, h("button", {}, say("recovery.make"))),
  );
  const place = create("div", { class: "stack" }, ask);
  return place;
}

/** @returns {Promise<boolean>} */
function mayReplace() {
  return confirmed(say("recovery.replace.ask"), say("recovery.replace"), say("recovery.keep"));
}
