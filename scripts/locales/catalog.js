// Reads a language's Fluent files for the checks in this folder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";

/** @import { Expression, Pattern, Resource } from "@fluent/syntax" */

export const LOCALES = fileURLToPath(new URL("../../crates/parlour/locales", import.meta.url));

/** @typedef {Map<string, Resource>} Catalog By the name of each file. */

/** @returns {string[]} The tags of all languages. */
export function tags() {
  return readdirSync(LOCALES).sort();
}

/**
 * @param {string} tag
 * @returns {Record<string, string>} The text of each file.
 */
export function filesOf(tag) {
  const read = (/** @type {string} */ name) => readFileSync(join(LOCALES, tag, name), "utf8");
  return Object.fromEntries(readdirSync(join(LOCALES, tag)).map((name) => [name, read(name)]));
}

/**
 * @param {Record<string, string>} files
 * @returns {Catalog}
 */
export function catalogOf(files) {
  return new Map(Object.entries(files).map(([name, text]) => [name, parse(text, {})]));
}

/**
 * @param {Resource} file
 * @returns {[id: string, value: Pattern][]}
 */
export function messagesIn({ body }) {
  return body.flatMap((one) =>
    one.type === "Message" && one.value ? [[one.id.name, one.value]] : [],
  );
}

/**
 * @param {Pattern} pattern
 * @returns {Expression[]} Those inside a choice too.
 */
export function expressionsIn({ elements }) {
  return elements.flatMap(({ expression }) => {
    const nested = expression?.variants?.flatMap(({ value }) => expressionsIn(value)) ?? [];
    return expression ? [expression, ...nested] : [];
  });
}

/**
 * @param {Expression} expression
 * @returns {string | undefined} The variable that it shows, or chooses by.
 */
export function variableOf(expression) {
  const inner = expression.selector ?? expression.arguments?.positional[0];
  if (inner) return variableOf(inner);
  return expression.type === "VariableReference" ? expression.id.name : undefined;
}
