// Reads a language's Fluent files for the checks in this folder.

import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";

/** @import { Expression, Pattern, Resource } from "@fluent/syntax" */

export const LOCALES = fileURLToPath(new URL("../../crates/parlour/locales", import.meta.url));

/** @typedef {Map<string, Resource>} Catalog By the name of each file. */

/** @returns {string[]} The tags of all languages. */
export function tags() {
  return visibleIn(LOCALES).sort();
}

/**
 * @param {string} tag
 * @returns {Record<string, string>} The text of each file.
 */
export function filesOf(tag) {
  const names = visibleIn(join(LOCALES, tag));
  return Object.fromEntries(names.map((name) => [name, textOf(join(LOCALES, tag, name))]));
}

/**
 * @param {string} path
 * @returns {string} With no byte order mark, as the server reads it.
 */
export function textOf(path) {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new Error(`${path} must be saved as UTF-8`);
  return new TextDecoder().decode(bytes);
}

/**
 * @param {string} folder
 * @returns {string[]} Without what a file manager or an editor leaves behind.
 */
function visibleIn(folder) {
  return readdirSync(folder).filter((name) => !name.startsWith("."));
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
