// Tokens for programs.

import { call, get } from "../../api.js";
import { fill, h } from "../../dom.js";
import { say } from "../../words/index.js";
import { day } from "../../words/time.js";
import { confirmed } from "../dialog.js";
import { field } from "../fields.js";
import { form } from "../message.js";
import { copy } from "../share.js";

/** @typedef {{id: string, label: string, created_at: string, token?: string}} Token */

/** @returns {Promise<HTMLElement>} */
export async function tokensPanel() {
  const label = h("input", { name: "label", required: true, autocomplete: "off" });
  /** @type {(token: Token) => HTMLElement} */
  const item = (token) => entry(token, () => label.focus());
  const list = h("ul", { class: "tokens" }, ...(await get("me/tokens")).items.map(item));
  const make = form(
    async (fields, element) => {
      const made = item(await call("POST", "me/tokens", { label: fields.label }));
      element.reset();
      list.append(made);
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
 * @param {Token} token
 * @param {() => void} afterRevoking
 * @returns {HTMLElement}
 */
function entry(token, afterRevoking) {
  const made = h("small", { class: "hint" }, say("tokens.made", { date: day(token.created_at) }));
  const revoke = form(
    async () => {
      const question = say("tokens.revoke.ask", token);
      if (!(await confirmed(question, say("tokens.revoke"), say("tokens.keep")))) return;
      await call("DELETE", `me/tokens/${token.id}`);
      item.remove();
      afterRevoking();
    },
    h(
      "div",
      { class: "joined" },
      h("span", { class: "field" }, h("b", {}, token.label), made),
      h("button", { "aria-label": say("tokens.revoke.named", token) }, say("tokens.revoke")),
    ),
  );
  const item = h("li", { class: "stack" }, revoke, ...(token.token ? secret(token.token) : []));
  return item;
}

/**
 * @param {string} value
 * @returns {HTMLElement[]}
 */
function secret(value) {
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  const note = h("p", { class: "caution", role: "status" }, say("tokens.once"));
  const onclick = async () => {
    fill(note, say((await copy(input)) ? "share.copied" : "tokens.copy_by_hand"));
  };
  const button = h("button", { class: "primary", onclick }, say("tokens.copy"));
  return [h("div", { class: "joined" }, field(say("tokens.secret"), input), button), note];
}
