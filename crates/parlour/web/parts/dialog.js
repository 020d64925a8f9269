// Modal dialogs. The browser keeps focus inside them and closes them on Escape.

import { h, icon } from "../dom.js";
import { say } from "../words/index.js";

/**
 * Each way of dismissing it sends `cancel` first, as Escape does, and a listener may prevent that.
 * @param {string} title
 * @param {import("../dom.js").Child[]} children
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...children) {
  const dismiss = () => {
    if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  };
  const close = h(
    "button",
    { class: "round", "aria-label": say("close"), onclick: dismiss },
    icon("M6 6l12 12M18 6L6 18"),
  );
  const heading = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "stack" }, heading, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dismiss());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, no) {
  const answers = h(
    "div",
    { class: "row" },
    h("button", { class: "primary", onclick: () => dialog.close("yes") }, yes),
    h("button", { autofocus: true, onclick: () => dialog.close() }, no),
  );
  const dialog = openDialog(question, answers);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
