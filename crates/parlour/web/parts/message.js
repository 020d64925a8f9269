// Refusals and failures, in plain words.

import { Problem } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words/index.js";

/**
 * The place for a refusal, to put beside its cause.
 * @returns {HTMLElement}
 */
export function refusalLine() {
  return h("p", { class: "refusal", role: "alert" });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  reportError(error);
  return say("problem.offline");
}

/**
 * Runs `work` unless the last work for this line is still running, and shows any refusal there.
 * @param {HTMLElement} line
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function attempt(line, work) {
  if (line.dataset.busy) return;
  line.dataset.busy = "yes";
  line.textContent = "";
  try {
    await work();
  } catch (error) {
    line.textContent = explain(error);
  } finally {
    delete line.dataset.busy;
  }
}

/**
 * A form that stays on the page, and shows a refusal below its fields.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} submit
 * @param {import("../dom.js").Child[]} children
 * @returns {HTMLFormElement}
 */
export function form(submit, ...children) {
  const refusal = refusalLine();
  const element = h("form", { class: "stack" }, ...children, refusal);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const entries = [...new FormData(element, event.submitter)];
    const fields = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    void attempt(refusal, () => submit(fields, element));
  });
  return element;
}

/**
 * In place of a page that could not be drawn.
 * @param {unknown} error
 * @returns {HTMLElement}
 */
export function failure(error) {
  const retry = h("button", { class: "primary", onclick: () => location.reload() }, say("retry"));
  return h("div", { class: "empty" }, h("h1", {}, explain(error)), retry);
}
