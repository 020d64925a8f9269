// Tokens for programs.

/** @import { Markup } from "../../dom.js" */
/** @import { ProgramToken } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { day } from "../../words/time.js";
import { copy } from "../copy-box.js";
import { confirmed } from "../dialog.js";
import { field } from "../fields.js";
import { form } from "../message.js";

/** @returns {Promise<Markup>} */
export async function tokensPanel() {
  const label = create("input", { name: "label", required: true, autocomplete: "off" });
  /** @param {HTMLElement} revoked */
  const drop = (revoked) => {
    entries = entries.filter((other) => other !== revoked);
    render(list, entries);
    label.focus();
  };
  let entries = (await call("GET /me/tokens")).items.map((token) => entry(token, drop));
  const list = create("ul", { class: "tokens" }, entries);
  const make = form(
    async (fields, element) => {
      const made = entry(await call("POST /me/tokens", {}, { label: fields.label }), drop);
      element.reset();
      entries.push(made);
      render(list, entries);
      made.querySelector("input")?.focus();
    },
    h(
      "div",
      { class: "joined" },
      field(say("tokens.label"), label),
      h("button", {}, say("tokens.make")),
    ),
  );
  const lead = h("p", {}, say("tokens.lead"), " ", h("a", { href: "api/docs/" }, say("home.api")));
  return h("div", { class: "stack" }, lead, list, make);
}

/**
 * @param {ProgramToken} token
 * @param {(entry: HTMLElement) => void} revoked
 * @returns {HTMLElement}
 */
function entry({ id, label, created_at, token }, revoked) {
  const made = h("small", { class: "hint" }, say("tokens.made", { date: day(created_at) }));
  const revoke = form(
    async () => {
      const question = say("tokens.revoke.ask", { label });
      if (!(await confirmed(question, say("tokens.revoke"), say("tokens.keep")))) return;
      await call("DELETE /me/tokens/{id}", { id });
      revoked(item);
    },
    h(
      "div",
      { class: "joined" },
      h("span", { class: "field" }, h("b", {}, label), made),
      h("button", { "aria-label": say("tokens.revoke.named", { label }) }, say("tokens.revoke")),
    ),
  );
  const item = create("li", { class: "stack" }, revoke, token && secret(token));
  return item;
}

/**
 * @param {string} value
 * @returns {Markup}
 */
function secret(value) {
  const input = create("input", { readonly: true, value, onfocus: () => input.select() });
  const note = create("p", { class: "caution", role: "status" }, say("tokens.once"));
  const onclick = async () => {
    render(note, say((await copy(input)) ? "share.copied" : "tokens.copy_by_hand"));
  };
  const button = h("button", { class: "primary", onclick }, say("tokens.copy"));
  const row = h("div", { class: "joined" }, field(say("tokens.secret"), input), button);
  return h("div", { class: "stack" }, row, note);
}
