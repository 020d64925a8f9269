// What is wrong with a language, held against English.

import { serializeExpression } from "@fluent/syntax";
import { expressionsIn, messagesIn, variableOf } from "./catalog.js";

/** @import { Pattern, Resource, SelectExpression } from "@fluent/syntax" */
/** @import { Catalog } from "./catalog.js" */

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
const COUNTS = Array.from({ length: 121 }, (_, count) => count);
/** What the pages can fill in. */
const SUPPORTED = /^(\$\w+|".*"|(\$\w+|NUMBER\(\$\w+, type: "ordinal"\)) ->\n.*)$/s;
/** Shorter messages, such as "Gomoku", may well be the same in two languages. */
const SENTENCE = /([a-z]+ ){3}[a-z]+/;

/**
 * @param {Catalog} catalog
 * @param {Catalog} english
 * @returns {string[]}
 */
export function faultsIn(catalog, english) {
  const all = [...catalog.values()].flatMap(messagesIn);
  const locale = all.find(([id]) => id === "language-locale")?.[1].elements[0].value ?? "en";
  const ids = all.map(([id]) => id);
  return [
    ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `${id} comes twice`),
    ...[...new Set([...english.keys(), ...catalog.keys()])].flatMap((name) => {
      const [file, original] = [catalog.get(name), english.get(name)];
      if (!file || !original) return [`${name} is ${file ? "not in English" : "missing"}`];
      return faultsInFile(file, original, locale).map((fault) => `${name}: ${fault}`);
    }),
  ];
}

/**
 * @param {Resource} file
 * @param {Resource} original
 * @param {string} locale
 * @returns {string[]}
 */
function faultsInFile(file, original, locale) {
  const [own, english] = [new Map(messagesIn(file)), new Map(messagesIn(original))];
  const unread = file.body.filter(
    (one) => one.type === "Junk" || one.type === "Term" || one.attributes?.length > 0,
  );
  return [
    ...unread.map((one) => `cannot read ${one.id?.name ?? one.content.split("\n")[0]}`),
    ...[...english.keys()].filter((id) => !own.has(id)).map((id) => `${id} is missing`),
    ...[...own].flatMap(([id, pattern]) => {
      const source = english.get(id);
      const faults = source ? faultsInMessage(pattern, source, locale) : ["is not in English"];
      return faults.map((fault) => `${id} ${fault}`);
    }),
  ];
}

/**
 * @param {Pattern} pattern
 * @param {Pattern} english
 * @param {string} locale
 * @returns {string[]}
 */
function faultsInMessage(pattern, english, locale) {
  const [own, wanted] = [pattern, english].map((one) => `${[...variablesIn(one)].sort()}`);
  const expressions = expressionsIn(pattern);
  const isCopied =
    !locale.startsWith("en") &&
    pattern.equals(english) &&
    pattern.elements.some(({ value }) => SENTENCE.test(value ?? ""));
  return [
    ...(own === wanted ? [] : [`has the arguments [${own}], not [${wanted}]`]),
    ...(isCopied ? ["is still in English"] : []),
    ...expressions
      .map(serializeExpression)
      .filter((text) => !SUPPORTED.test(text))
      .map((text) => `uses ${text.split("\n")[0]}, which is not supported`),
    ...expressions
      .filter(({ variants }) => variants)
      .flatMap((choice) => faultsInChoice(choice, english, locale)),
  ];
}

/**
 * @param {SelectExpression} choice
 * @param {Pattern} english
 * @param {string} locale
 * @returns {string[]}
 */
function faultsInChoice(choice, english, locale) {
  const type = choice.selector.type === "FunctionReference" ? "ordinal" : "cardinal";
  const rules = new Intl.PluralRules(locale, { type });
  const keys = keysOf(choice);
  const words = expressionsIn(english)
    .flatMap(keysOf)
    .filter((key) => !CATEGORIES.includes(key));
  const known = [...rules.resolvedOptions().pluralCategories, ...words];
  const faults = keys
    .filter((key) => Number.isNaN(Number(key)) && !known.includes(key))
    .map((key) => `has [${key}], which is never chosen`);
  if (!keys.some((key) => key !== "other" && CATEGORIES.includes(key))) return faults;

  /** @type {(category: string) => number[]} */
  const countsOf = (category) =>
    COUNTS.filter((count) => rules.select(count) === category && !keys.includes(`${count}`));
  const lacking = CATEGORIES.filter(
    (category) => category !== "other" && !keys.includes(category) && countsOf(category).length > 2,
  );
  const one = choice.variants[keys.indexOf("one")];
  const hidesCount = one && countsOf("one").length > 1 && variablesIn(one.value).size === 0;
  const showsCount = choice.variants.some(({ value }) =>
    variablesIn(value).has(variableOf(choice)),
  );
  return [
    ...faults,
    ...(type === "cardinal" ? lacking.map((category) => `lacks [${category}]`) : []),
    ...(hidesCount && showsCount
      ? [
          `has a [one] with no number, which also takes ${countsOf("one").find((count) => count !== 1)}`,
        ]
      : []),
  ];
}

/**
 * @param {Pattern} pattern
 * @returns {Set<string | undefined>}
 */
function variablesIn(pattern) {
  return new Set(expressionsIn(pattern).flatMap((one) => variableOf(one) ?? []));
}

/**
 * @param {Partial<SelectExpression>} choice
 * @returns {string[]}
 */
function keysOf({ variants = [] }) {
  return variants.map(({ key }) => key.name ?? key.value);
}
