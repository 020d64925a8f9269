// Fills in a message, as Fluent does.

import { isolated, LOCALE, numeral } from "./locale.js";
import { patternOf } from "./messages.js";

/** @import { Child } from "../dom.js" */
/** @import { Pattern, Placeable } from "./messages.js" */

const PLURALS = {
  cardinal: new Intl.PluralRules(LOCALE),
  ordinal: new Intl.PluralRules(LOCALE, { type: "ordinal" }),
};

/**
 * @param {string} code
 * @returns {boolean}
 */
export function knows(code) {
  return patternOf(code) !== undefined;
}

/**
 * @param {string} code
 * @param {object} [values]
 * @returns {string}
 */
export function say(code, values) {
  return phrase(code, values).join("");
}

/**
 * Like `say`, where a value may be an element, which stands wherever the language wants it.
 * @param {string} code
 * @param {object} [values]
 * @returns {Child[]} With no two strings in a row.
 */
export function phrase(code, values = {}) {
  const pattern = patternOf(code);
  if (pattern === undefined) console.error(`No wording for ${code}`);
  /** @type {Child[]} */
  const parts = [];
  for (const part of filled(pattern ?? code, /** @type {Record<string, unknown>} */ (values))) {
    const isRun = typeof part === "string" && typeof parts.at(-1) === "string";
    parts.push(isRun ? `${parts.pop()}${part}` : part);
  }
  return parts;
}

/**
 * @param {string} code
 * @returns {string[]} The messages `code.1`, `code.2` and so on.
 */
export function sayEach(code) {
  /** @type {string[]} */
  const sentences = [];
  while (knows(`${code}.${sentences.length + 1}`)) {
    sentences.push(say(`${code}.${sentences.length + 1}`));
  }
  return sentences;
}

/**
 * @param {Pattern} pattern
 * @param {Record<string, unknown>} values
 * @returns {Child[]}
 */
function filled(pattern, values) {
  if (typeof pattern === "string") return [pattern];
  return pattern.flatMap((part) => {
    if (typeof part === "string") return [part];
    const value = values[part[0]];
    if (value === undefined) console.error(`No wording for the value ${part[0]}`);
    return part.length === 1 ? [written(value)] : filled(variantFor(value, part), values);
  });
}

/**
 * @param {unknown} value
 * @returns {Child}
 */
function written(value) {
  if (typeof value === "number") return numeral(value);
  return typeof value === "string" ? isolated(value) : /** @type {Child} */ (value ?? "");
}

/**
 * @param {unknown} value
 * @param {Exclude<Placeable, [string]>} choice
 * @returns {Pattern}
 */
function variantFor(value, [, variants, otherwise, type]) {
  const category = typeof value === "number" && PLURALS[type ?? "cardinal"].select(value);
  const key = [`${value}`, category].find((one) => one && Object.hasOwn(variants, one));
  return variants[key || otherwise];
}
