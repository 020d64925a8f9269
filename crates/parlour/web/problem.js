// A refusal, in the page's own words.

import { knows, say } from "./words/say.js";

/** A refusal by the server or by the page itself. Its message is for people. */
export class Problem extends Error {
  /** @param {{code?: string, reason: string, args?: Record<string, unknown>}} document */
  constructor({ reason, code = reason, args = {} }) {
    const field = typeof args.field === "string" ? args.field.split(".").pop() : undefined;
    const keys = [`${reason}.${args.case}.${field}`, `${reason}.${args.case}`, reason];
    // A server that was updated under an open page may have reasons that the page has not.
    super(say(keys.map((key) => `problem.${key}`).find(knows) ?? "problem.internal", args));
    /** The field that caused it, as a form names it: `line` for `options.line`. */
    this.field = field;
    this.code = code;
    this.reason = reason;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 * @returns {boolean} Whether it is a refusal with one of these codes.
 */
export function isRefusal(error, ...codes) {
  return error instanceof Problem && codes.includes(error.code);
}
