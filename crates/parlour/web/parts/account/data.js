// Taking one's data away, and deleting it.

/** @import { Markup } from "../../dom.js" */
/** @import { Player } from "../../generated/api" */
import { call, urlOf } from "../../api.js";
import { h } from "../../dom.js";
import { goTo } from "../../session.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { passwordField } from "../fields.js";
import { form } from "../message.js";

/**
 * @param {Player} player
 * @returns {Markup}
 */
export function dataPanel({ guest }) {
  const title = say(guest ? "data.delete.guest" : "data.delete");
  const onclick = () => openDialog(title, deletion(guest));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, say("data.lead")),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button", href: urlOf("GET /me/export"), download: true },
        say("data.download"),
      ),
      h("button", { class: "danger", onclick }, title),
    ),
  );
}

/**
 * @param {boolean} isGuest
 * @returns {HTMLElement}
 */
function deletion(isGuest) {
  return form(
    async ({ password }) => {
      await call("DELETE /me", {}, { password });
      await goTo(".");
    },
    h("p", {}, say("data.delete.warning")),
    !isGuest && passwordField(say("field.password")),
    h("button", { class: "danger" }, say("data.delete.confirm")),
  );
}
