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
 * A form that stays on the page, and shows a refusal below the field that caused it, or else last.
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
    void attempt(refusal, async () => {
      element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      try {
        await submit(fields, element);
      } catch (error) {
        const cause = causeOf(error, element);
        cause?.setAttribute("aria-invalid", "true");
        cause?.focus();
        (cause?.closest("form > *") ?? element.lastElementChild)?.after(refusal);
        // The form's button may be a sticky one, far from its end.
        if (!cause) requestAnimationFrame(() => refusal.scrollIntoView({ block: "center" }));
        throw error;
      }
    });
  });
  return element;
}

/**
 * @param {unknown} error
 * @param {HTMLFormElement} element
 * @returns {HTMLInputElement | undefined}
 */
function causeOf(error, element) {
  if (!(error instanceof Problem)) return undefined;
  return [...element.querySelectorAll("input")].find(
    ({ name, dataset }) =>
      name === error.field || dataset.refuses?.split(" ").includes(error.reason ?? error.code),
  );
}

/**
 * A form that says when its work is done.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<string>} submit
 *   Gives what to say.
 * @param {import("../dom.js").Child[]} children
 * @returns {HTMLFormElement}
 */
export function reportingForm(submit, ...children) {
  const report = h("p", { class: "report", role: "status" });
  return form(
    async (fields, element) => {
      report.textContent = "";
      report.textContent = await submit(fields, element);
    },
    ...children,
    report,
  );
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
