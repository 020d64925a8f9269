// Signing in, signing up, and asking for a new password.

/** @import { Markup } from "../dom.js" */
/** @import { Belongings } from "../parts/account/belongings.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { belongings, leftBehind } from "../parts/account/belongings.js";
import { unconfirmed } from "../parts/account/mail.js";
import { NAME, newPasswordField, passwordField, textField } from "../parts/fields.js";
import { form, reportingForm } from "../parts/message.js";
import { showSheet } from "../parts/sheet.js";
import { confirmSession, forwardTo, hasAccount, languages, server, setMe } from "../session.js";
import { say } from "../words/say.js";

const query = new URLSearchParams(location.search);

/** @param {HTMLElement} main */
export async function open(main) {
  if (query.get("to") === "forgot") return forgot(main);
  if (hasAccount()) return leave();
  if (query.get("to") === "up" && !server.sign_up) return closed(main);
  (query.get("to") === "up" ? signUp : signIn)(main, await belongings());
}

/** @returns {string} The page that led here, if it is one of this server's. */
function destination() {
  const next = `${document.baseURI}${query.get("next") ?? ""}`;
  return new URL(next).href.startsWith(document.baseURI) ? next : document.baseURI;
}

/** @param {HTMLElement} main */
function closed(main) {
  showSheet(main, say("enter.up"), say("enter.closed"), link("in", "button primary"));
}

function leave() {
  return forwardTo(destination());
}

/**
 * @param {"in" | "up" | "forgot"} to
 * @param {string} className
 * @returns {Markup}
 */
function link(to, className) {
  const href = `sign-in?${new URLSearchParams({ ...Object.fromEntries(query), to })}`;
  return h("a", { class: className, href }, say(`enter.to.${to}`));
}

/**
 * @param {HTMLElement} main
 * @param {Belongings} owned
 */
function signIn(main, owned) {
  const credentials = form(
    async ({ name, password }) => {
      await call("POST /sessions", {}, { name, password });
      await confirmSession();
      return leave();
    },
    leftBehind(owned),
    textField(say("field.name"), { ...NAME, required: true, autocomplete: "username" }),
    passwordField(say("field.password")),
    h("button", { class: "primary large" }, say("enter.in")),
  );
  const others = [link("up", "button"), link("forgot", "button quiet")];
  showSheet(main, say("enter.in"), say("enter.in.lead"), credentials, ...others);
}

/**
 * @param {HTMLElement} main
 * @param {Belongings} belongings
 */
function signUp(main, { hasMatches, packs, hasQuizzes }) {
  const name = { ...NAME, required: true, autocomplete: "username", "data-refuses": "name_taken" };
  const email = { name: "email", type: "email", autocomplete: "email" };
  const screenName = { name: "screen_name", dir: "auto", autocomplete: "nickname" };
  const details = form(
    (fields) => register(main, fields),
    hasMatches && h("p", { class: "caution" }, say("enter.up.keeps")),
    packs > 0 && h("p", { class: "caution" }, say("enter.up.keeps.packs")),
    hasQuizzes && h("p", { class: "caution" }, say("enter.up.keeps.quizzes")),
    textField(say("field.name"), name, say("enter.up.name")),
    newPasswordField(say("field.password")),
    server.mail && textField(say("enter.up.email"), email, say("enter.up.email.hint")),
    textField(say("enter.up.screen_name"), screenName, say("account.screen_name.hint")),
    h("button", { class: "primary large" }, say("enter.up.submit")),
  );
  showSheet(main, say("enter.up"), say("enter.up.lead"), details, link("in", "button quiet"));
}

/**
 * @param {HTMLElement} main
 * @param {Record<string, string>} fields
 */
async function register(main, { name, new_password, email, screen_name }) {
  const account = {
    name,
    password: new_password,
    email: email || undefined,
    screen_name: screen_name.trim() || undefined,
    language: languages.page,
  };
  await call("POST /players", {}, account);
  const player = await confirmSession();
  const profile = email && (await call("GET /me").catch(() => null));
  if (!profile || profile.email_confirmed) return leave();
  setMe(player);
  const onward = h("a", { class: "button primary", href: destination() }, say("enter.continue"));
  const title = say("enter.done", { name: player.name });
  showSheet(main, title, unconfirmed(profile, "enter.done.confirm"), onward);
}

/** @param {HTMLElement} main */
function forgot(main) {
  const [title, back] = [say("enter.forgot"), link("in", "button quiet")];
  if (!server.mail) return showSheet(main, title, say("enter.forgot.operator"), back);
  const ask = reportingForm(
    async ({ name }) => {
      const isAddress = /^\S+@\S+\.\S+$/.test(name.trim());
      await call("POST /password-resets", {}, isAddress ? { email: name.trim() } : { name });
      return say("enter.forgot.sent");
    },
    textField(
      say("enter.forgot.who"),
      { ...NAME, required: true, autocomplete: "username" },
      say("enter.forgot.otherwise"),
    ),
    h("button", { class: "primary large" }, say("enter.forgot.submit")),
  );
  showSheet(main, title, say("enter.forgot.lead"), ask, back);
}
