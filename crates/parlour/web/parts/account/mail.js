// An account's address, and what is sent to it.

/** @import { Profile } from "../../types.js" */
import { call } from "../../api.js";
import { fill, h } from "../../dom.js";
import { server } from "../../session.js";
import { say } from "../../words/index.js";
import { moment } from "../../words/time.js";
import { check, passwordField, textField } from "../fields.js";
import { reportingForm } from "../message.js";

/**
 * @param {Profile} profile
 * @returns {HTMLElement}
 */
export function mailPanel(profile) {
  const state = h("div", { class: "stack" }, ...standing(profile));
  const address = { name: "email", type: "email", autocomplete: "email", value: profile.email };
  const change = reportingForm(
    async ({ email, password }, element) => {
      const changed = await call("PATCH", "me", { email: email || null, password });
      fill(state, ...standing(changed));
      element.password.value = "";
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
 * @returns {import("../../dom.js").Child[]}
 */
function standing(profile) {
  if (!server.mail) return [profile.email && h("p", {}, say("mail.unused", profile))];
  if (!profile.email) return [h("p", {}, say("mail.none"))];
  if (profile.email_confirmed) {
    return [h("p", {}, say("mail.confirmed", profile)), subscription(profile)];
  }
  const caution = h("p", { class: "caution" }, unconfirmed(profile, "mail.unconfirmed"));
  if (profile.confirmation_due) return [caution];
  const resend = reportingForm(
    async () => {
      await call("POST", "me/confirmation", {});
      fill(caution, say("mail.unconfirmed", profile));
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
 * @returns {HTMLElement}
 */
function subscription({ subscribed }) {
  const element = reportingForm(
    async (fields) => {
      try {
        ({ subscribed } = await call("PATCH", "me", { subscribed: Boolean(fields.subscribed) }));
      } finally {
        element.subscribed.checked = subscribed;
      }
      return say(subscribed ? "mail.subscribed" : "mail.unsubscribed");
    },
    check(say("mail.subscribe"), "subscribed", subscribed),
  );
  element.addEventListener("change", () => element.requestSubmit());
  return element;
}
