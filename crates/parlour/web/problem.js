// A refusal, in the page's own words.

import { knows, say } from "./words/index.js";

/** A refusal by the server or by the page itself. Its message is for people. */
export class Problem extends Error {
  /** @param {{code?: string, reason: string, args?: Record<string, unknown>}} document */
  constructor({ reason, code = reason, args = {} }) {
    const keys = [`problem.${reason}.${args.case}`, `problem.${reason}`, `problem.${code}`];
    super(say(keys.find(knows) ?? "problem.internal", args));
    /** The field of the request that caused it. */
    this.field = typeof args.field === "string" ? args.field : undefined;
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
