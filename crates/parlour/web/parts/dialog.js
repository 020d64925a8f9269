// Modal dialogs. The browser keeps focus inside them and closes them on Escape.

import { create, h, icon } from "../dom.js";
import { raiseShield } from "../press.js";
import { LANGUAGE } from "../words/locale.js";
import { say } from "../words/say.js";

const QUESTION_MARK = LANGUAGE === "el" ? ";" : "?";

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
  /** @param {MouseEvent} event */
  const onmousedown = (event) => {
    if (event.target !== dialog) return;
    raiseShield(event);
    dismiss();
  };
  const close = h(
    "button",
    { class: "round", "aria-label": say("close"), onclick: dismiss },
    icon("M6 6l12 12M18 6L6 18"),
  );
  const heading = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const dialog = create(
    "dialog",
    { "aria-label": title, onmousedown },
    h("div", { class: "stack" }, heading, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  void whenClosed(dialog).then(() => dialog.remove());
  return dialog;
}

/**
 * The `close` event waits for the next frame. Work that waited for it would still count as running
 * then, and the next press would be dropped.
 * @param {HTMLDialogElement} dialog An open one.
 * @returns {Promise<unknown>}
 */
export function whenClosed(dialog) {
  return new Promise((resolve) => {
    new MutationObserver(resolve).observe(dialog, { attributeFilter: ["open"] });
  });
}

/**
 * @param {string} question What follows its question mark is set as text below the heading.
 * @param {string} yes
 * @param {string} no
 * @param {"danger" | "primary"} [look] Of the button that agrees.
 * @returns {Promise<boolean>}
 */
export async function confirmed(question, yes, no, look = "danger") {
  const answers = h(
    "div",
    { class: "row" },
    h("button", { class: look, onclick: () => dialog.close("yes") }, yes),
    h("button", { autofocus: true, onclick: () => dialog.close() }, no),
  );
  const end = question.lastIndexOf(`${QUESTION_MARK} `) + 1 || question.length;
  const cost = question.slice(end);
  const dialog = openDialog(question.slice(0, end), cost && h("p", {}, cost), answers);
  // The focus goes straight to an answer, so a screen reader is given all of it as the name.
  dialog.setAttribute("aria-label", question);
  await whenClosed(dialog);
  return dialog.returnValue === "yes";
}
