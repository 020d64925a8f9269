// What a player can change about their account.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Profile } from "../generated/api" */
import { call } from "../api.js";
import { create, h, render } from "../dom.js";
import { botPanel } from "../parts/account/bot.js";
import { dataPanel } from "../parts/account/data.js";
import { mailPanel } from "../parts/account/mail.js";
import { recoveryPanel } from "../parts/account/recovery.js";
import { tokensPanel } from "../parts/account/tokens.js";
import { check, newPasswordField, passwordField, textField } from "../parts/fields.js";
import { form, reportingForm } from "../parts/message.js";
import { profilePath } from "../parts/player.js";
import { forwardTo, goTo, me, server, signInPath } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  if (!me()) return forwardTo(signInPath());
  // After signing out, Back must not bring the address or a new token back.
  addEventListener("pagehide", () => render(main));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  setTitle(say("account.title"));
  const profile = await call("GET /me");
  const data = section("data.title", dataPanel(profile));
  const tokens = create("div", {}, !profile.guest && (await tokensPanel()));
  const bot = profile.bot && section("account.bot", botPanel());
  const columns = profile.guest
    ? [[bot, data], [section("recovery.title", recoveryPanel())]]
    : [
        [
          bot,
          section("account.public", screenNameForm(profile)),
          (server.mail || profile.email) && section("mail.title", mailPanel(profile)),
          data,
        ],
        [
          section("account.password", passwordForm(profile, tokens)),
          section("tokens.title", tokens),
        ],
      ];
  const lead = h(
    "p",
    { class: "lead" },
    say(profile.guest ? "account.guest" : "account.lead", { name: profile.name }),
  );
  render(
    main,
    h(
      "div",
      { class: "welcome" },
      h("div", {}, h("h1", {}, say("account.title")), lead),
      actions(profile),
    ),
    h(
      "div",
      { class: "columns" },
      columns.map((cards) => h("div", { class: "stack" }, cards)),
    ),
  );
}

/**
 * @param {string} code
 * @param {Child} panel
 * @returns {Markup}
 */
function section(code, panel) {
  return h(
    "section",
    { class: "card stack", "aria-label": say(code) },
    h("h2", {}, say(code)),
    panel,
  );
}

/**
 * @param {Profile} profile
 * @returns {Child}
 */
function actions({ guest, name }) {
  if (guest) return h("a", { class: "button primary", href: "sign-in?to=up" }, say("enter.up"));
  return form(
    async () => {
      await call("DELETE /sessions/current");
      await goTo(".");
    },
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: profilePath(name) }, say("account.profile")),
      h("button", {}, say("account.sign_out")),
    ),
  );
}

/**
 * @param {Profile} profile
 * @returns {HTMLElement}
 */
function screenNameForm(profile) {
  const attributes = { name: "screen_name", dir: "auto", value: profile.screen_name };
  return reportingForm(
    async ({ screen_name }) => {
      await call("PATCH /me", {}, { screen_name: screen_name.trim() || null });
      return say("account.saved");
    },
    textField(say("account.screen_name"), attributes, say("account.screen_name.hint")),
    h("button", {}, say("account.screen_name.save")),
  );
}

/**
 * @param {Profile} profile
 * @param {HTMLElement} tokens The place of their panel.
 * @returns {HTMLElement}
 */
function passwordForm({ name }, tokens) {
  return reportingForm(
    async ({ password, new_password, revoke }, element) => {
      const change = { password, new_password, revoke_tokens: Boolean(revoke) };
      await call("POST /me/password", {}, change);
      element.reset();
      if (!revoke) return say("account.password.saved");
      render(tokens, await tokensPanel());
      return say("account.password.saved.revoked");
    },
    // It tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: name }),
    passwordField(say("field.present_password")),
    newPasswordField(say("field.new_password")),
    check(say("account.password.revoke"), "revoke"),
    h("button", {}, say("account.password.save")),
  );
}
