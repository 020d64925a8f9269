// A link to take away.

import { h } from "../dom.js";
import { say } from "../words/index.js";
import { field } from "./fields.js";
import { copy } from "./share.js";

/**
 * @param {string} label
 * @param {string} url
 * @returns {HTMLElement}
 */
export function copyBox(label, url) {
  const link = h("input", { readonly: true, value: url, onfocus: () => link.select() });
  const outcome = h("p", { class: "hint", role: "status" });
  const onclick = async () => {
    outcome.textContent = say((await copy(link)) ? "share.copied" : "share.copy_by_hand");
  };
  const button = h("button", { type: "button", onclick }, say("share.copy"));
  const row = h("div", { class: "joined" }, field(label, link), button);
  return h("div", { class: "stack" }, row, outcome);
}
