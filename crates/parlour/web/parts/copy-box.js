// A link to take away.

import { create, h, render } from "../dom.js";
import { say } from "../words/say.js";
import { field } from "./fields.js";

/**
 * @param {string} label
 * @param {string} url
 * @returns {HTMLElement}
 */
export function copyBox(label, url) {
  const link = create("input", { readonly: true, value: url, onfocus: () => link.select() });
  const outcome = create("p", { class: "hint", role: "status" });
  const onclick = async () => {
    render(outcome, say((await copy(link)) ? "share.copied" : "share.copy_by_hand"));
  };
  const button = h("button", { type: "button", onclick }, say("share.copy"));
  const row = h("div", { class: "joined" }, field(label, link), button);
  return create("div", { class: "stack" }, row, outcome);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @returns {Promise<boolean>} False if its text could only be selected.
 */
export async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // On a plain-HTTP network there is no clipboard API.
    input.select();
    return document.execCommand("copy");
  }
}
