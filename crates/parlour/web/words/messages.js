// The page's messages. The server compiles them from `locales/` into a script that runs first, with
// English in place of any that the language lacks.

/**
 * @typedef {string | (string | Placeable)[]} Pattern
 * @typedef {[name: string]
 *   | [name: string, variants: Record<string, Pattern>, otherwise: string, type?: "ordinal"]
 * } Placeable A variable, or a choice by a variable.
 */

const MESSAGES = /** @type {{WORDS?: Record<string, Pattern>}} */ (globalThis).WORDS ?? {};

/**
 * @param {string} code A message's id, in which a dot may stand for a hyphen.
 * @returns {Pattern | undefined}
 */
export function patternOf(code) {
  const id = code.replaceAll(".", "-");
  return Object.hasOwn(MESSAGES, id) ? MESSAGES[id] : undefined;
}
