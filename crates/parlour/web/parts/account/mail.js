// An account's address, and what is sent to it.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Profile } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { passwordField, textField } from "../fields.js";
import { attempt, refusalLine, reportingForm } from "../message.js";

/**
 * @param {Profile} profile
 * @returns {Markup}
 */
export function mailPanel(profile) {
  const state = create("div", { class: "stack" }, ...standing(profile));
  const address = { name: "email", type: "email", autocomplete: "email", value: profile.email };
  const change = reportingForm(
    async ({ email, password }, element) => {
      const changed = await call("PATCH /me", {}, { email: email || null, password });
      render(state, ...standing(changed));
      /** @type {HTMLInputElement} */ (element.elements.namedItem("password")).value = "";
      return say(changed.email ? "account.saved" : "mail.removed");
    },
    server.mail && textField(say("mail.address"), address, say("mail.address.hint")),
    passwordField(say("mail.password")),
    h("button", {}, say(server.mail ? "mail.save" : "mail.remove")),
  );
  return h("div", { class: "stack" }, state, change);
}

/**
 * @param {Profile} profile
 * @returns {Child[]}
 */
function standing(profile) {
  const { email } = profile;
  if (!server.mail) return [email && h("p", {}, say("mail.unused", { email }))];
  if (!email) return [h("p", {}, say("mail.none"))];
  if (profile.email_confirmed) {
    return [h("p", {}, say("mail.confirmed", { email })), subscription(profile)];
  }
  const caution = create("p", { class: "caution" }, unconfirmed(profile, "mail.unconfirmed"));
  if (profile.confirmation_due) return [caution];
  const resend = reportingForm(
    async () => {
      await call("POST /me/confirmation", {}, {});
      render(caution, say("mail.unconfirmed", { email }));
      return say("mail.resent");
    },
    h("button", {}, say(profile.confirmation_sent ? "mail.resend" : "mail.send")),
  );
  return [caution, resend];
}

/**
 * @param {Profile} profile With an address that is not confirmed.
 * @param {string} ifSent The code of what to say if a confirmation has been sent.
 * @returns {string}
 */
export function unconfirmed({ email, confirmation_sent, confirmation_due }, ifSent) {
  if (confirmation_sent) return say(ifSent, { email });
  if (confirmation_due) return say("mail.waiting", { email, time: moment(confirmation_due) });
  return say("mail.unsent", { email });
}

/**
 * A box that saves itself, and goes back to what the server holds if that fails.
 * @param {Profile} profile
 * @returns {Markup}
 */
function subscription({ subscribed }) {
  const [report, refusal] = [create("p", { class: "report", role: "status" }), refusalLine()];
  const save = async () => {
    render(report);
    try {
      ({ subscribed } = await call("PATCH /me", {}, { subscribed: box.checked }));
    } finally {
      box.checked = subscribed;
    }
    render(report, say(subscribed ? "mail.subscribed" : "mail.unsubscribed"));
  };
  const onchange = () => attempt(refusal, save);
  const box = create("input", { type: "checkbox", checked: subscribed, onchange });
  const label = h("label", { class: "check" }, box, say("mail.subscribe"));
  return h("div", { class: "stack" }, label, report, refusal);
}
