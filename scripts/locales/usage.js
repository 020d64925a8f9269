// Which messages no code asks for.
//
// Code names a message by a string, or by a template such as `offer.${kind}.mine`. A template's hole
// is taken to hold another message's name, a number, or words that the code has as strings or keys.

import { readFileSync } from "node:fs";

/**
 * @param {string[]} ids
 * @param {string[]} sources The text of each file of code.
 * @returns {string[]}
 */
export function unused(ids, sources) {
  const code = sources.join("\n");
  const holed = code.replace(/\$\{[^}]*\}|(?<=\w\.)\{\w*\}|\{\w+\}(?=\.\w)/g, "*");
  /** @type {(text: string, pattern: RegExp) => string[]} */
  const found = (text, pattern) =>
    [...text.matchAll(pattern)].map(([, it]) => it.replaceAll(".", "-"));
  const strings = [code, holed].flatMap((text) => found(text, /["`]([\w.*-]+)["`]/g));
  const keys = found(code, /\b(\w+)(?=\??:|,| \})/g);
  const words = new Set([...strings, ...keys].map((word) => word.replace(/^-|-\*$/g, "")));
  const templates = [...new Set(strings.filter((it) => it.includes("*") && /[a-z]/.test(it)))].map(
    (it) => new RegExp(`^${it.replace(/\*+/g, "(.*)")}$`),
  );

  /** @type {(text: string) => boolean} */
  const isWords = (text) =>
    words.has(text) ||
    /^(\d*|null|true|false)$/.test(text) ||
    [...text.matchAll(/-/g)].some(
      ({ index }) => isWords(text.slice(0, index)) && isWords(text.slice(index + 1)),
    );
  /** @type {(id: string) => boolean} */
  const isAskedFor = (id) =>
    strings.includes(id) ||
    (/-\d$/.test(id) && strings.includes(id.slice(0, -2))) ||
    templates.some((template) => {
      const [first, ...others] = template.exec(id)?.slice(1) ?? [];
      if (first === undefined) return false;
      const isStem = template.source.startsWith("^(");
      return (isStem ? isAskedFor(first) : isWords(first)) && others.every(isWords);
    });
  return ids.filter((id) => !isAskedFor(id));
}

/**
 * @param {string[]} paths
 * @returns {string[]} Their text, without comments.
 */
export function codeIn(paths) {
  return paths.map((path) => readFileSync(path, "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, ""));
}
