// Refusals and failures, in plain words.

/** @import { Child, Markup } from "../dom.js" */
import { create, h, render } from "../dom.js";
import { Problem } from "../problem.js";
import { say } from "../words/say.js";

/** @type {WeakMap<HTMLElement, {version?: number}>} The work still running for each refusal line. */
const running = new WeakMap();

/**
 * The place for a refusal, to put beside its cause.
 * @returns {HTMLElement}
 */
export function refusalLine() {
  return create("p", { class: "refusal", role: "alert" });
}

/**
 * @param {unknown} error
 * @returns {string} Anything but a refusal is the page's own fault, and is told as that.
 */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  reportError(error);
  return say("problem.script");
}

/**
 * Runs `work` unless the last work for this line is still running, and shows any refusal there.
 * @param {HTMLElement} line
 * @param {() => unknown} work
 * @param {number} [version] Of the match that is shown. The socket may show the outcome of a request
 *   before its answer is in, and a press that follows the outcome is a new one.
 * @returns {Promise<void>}
 */
export async function attempt(line, work, version) {
  const last = running.get(line);
  if (last && last.version === version) return;
  const run = { version };
  running.set(line, run);
  render(line);
  try {
    await work();
  } catch (error) {
    render(line, explain(error));
  } finally {
    if (running.get(line) === run) running.delete(line);
  }
}

/**
 * A form that stays on the page, and shows a refusal below the field that caused it, or else last.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} submit
 * @param {Child[]} children
 * @returns {HTMLFormElement}
 */
export function form(submit, ...children) {
  const refusal = refusalLine();
  const parts = children.flat(2).filter(Boolean);
  /** @param {number} cause The part that the refusal follows. */
  const draw = (cause) =>
    render(element, ...parts.map((part, at) => [part, at === cause && refusal]));
  /** @param {unknown} error */
  const pointAt = (error) => {
    const cause = causeOf(error, element);
    const rows = [...element.children].filter((row) => row !== refusal);
    draw(cause ? rows.findIndex((row) => row.contains(cause)) : parts.length - 1);
    cause?.setAttribute("aria-invalid", "true");
    cause?.focus();
    // The form's button may be a sticky one, far from its end.
    requestAnimationFrame(() => refusal.scrollIntoView({ block: cause ? "nearest" : "center" }));
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const entries = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    const fields = Object.fromEntries(entries);
    // Safari 15 leaves the pressed button out of `FormData`.
    const { submitter } = event;
    if (submitter instanceof HTMLButtonElement && submitter.name) {
      fields[submitter.name] = submitter.value;
    }
    void attempt(refusal, async () => {
      element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      try {
        await submit(fields, element);
      } catch (error) {
        pointAt(error);
        throw error;
      }
    });
  };
  const element = create("form", { class: "stack", onsubmit });
  draw(parts.length - 1);
  return element;
}

/**
 * @param {unknown} error
 * @param {HTMLFormElement} element
 * @returns {HTMLInputElement | undefined}
 */
function causeOf(error, element) {
  if (!(error instanceof Problem)) return undefined;
  const inputs = [...element.querySelectorAll("input")];
  return (
    inputs.find(({ dataset }) => dataset.refuses?.split(" ").includes(error.reason)) ??
    inputs.find(({ name }) => name === error.field)
  );
}

/**
 * A form that says when its work is done.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<string>} submit
 *   Gives what to say.
 * @param {Child[]} children
 * @returns {HTMLFormElement}
 */
export function reportingForm(submit, ...children) {
  const report = create("p", { class: "report", role: "status" });
  return form(
    async (fields, element) => {
      render(report);
      render(report, await submit(fields, element));
    },
    ...children,
    report,
  );
}

/**
 * In place of a page that could not be drawn.
 * @param {unknown} error
 * @returns {Markup}
 */
export function failure(error) {
  const retry = h("button", { class: "primary", onclick: () => location.reload() }, say("retry"));
  return h("div", { class: "empty" }, h("h1", {}, explain(error)), retry);
}

/**
 * @param {boolean} isLost
 * @returns {Markup} It stays in the page while empty, so that a screen reader hears of a loss.
 */
export function connectionLine(isLost) {
  return h("p", { class: "connection", role: "status" }, isLost && say("match.lost"));
}
