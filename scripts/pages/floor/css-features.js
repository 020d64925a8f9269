// Maps pieces of CSS to their entries in the compatibility data.

import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { children, descendants, entry, firstKnown, gaps } from "./support.js";

/** @typedef {import("./support.js").Gap} Gap */

const PREFIX = /^-(webkit|moz)-/;
const TYPES = descendants("css.types");
/** The data keeps a function under `css.types`, alone or under the type that it gives. */
const FUNCTIONS = new Map([
  ...TYPES.filter((type) => type.split(".").length === 4)
    .reverse()
    .map((type) => [type.split(".")[3].replace(/-function$/, ""), type]),
  ...children("css.types").map((type) => [type.split(".")[2], type]),
]);
/** A family of units has one entry, whose description lists them. */
const UNITS = new Map(
  children("css.types.length").flatMap((family) => {
    const listed = entry(family)?.__compat?.description?.matchAll(/<code>(\w+)<\/code>/g) ?? [];
    const units = [family.split(".")[3], ...[...listed].map(([, unit]) => unit)];
    return units.map((unit) => [unit, family]);
  }),
);
/** Forms of a value that the data describes only in prose, by the last part of their entry. */
const VALUE_FORMS = {
  alt_text: /["')]\s*\/\s*["'a-z]/,
  last_baseline: /\blast baseline\b/,
  "multi-keyword_values": /\S\s+\S/,
  "transition-behavior": /\ballow-discrete\b/,
  includes_thickness: /\d(px|r?em)\b/,
};
/** The same for a function's arguments. */
const ARGUMENT_FORMS = { relative_syntax: /^from\b/, interpolation_color_space: /^[^,]*\bin\s/ };

/**
 * @param {string} feature
 * @param {Record<string, RegExp>} forms
 * @param {string} text
 * @returns {Gap[]}
 */
function formGaps(feature, forms, text) {
  return Object.entries(forms).flatMap(([name, form]) =>
    form.test(text) ? gaps(`${feature}.${name}`) : [],
  );
}

/**
 * @param {string} value
 * @param {string[]} owners The entries under which the value's keywords may be listed.
 * @returns {Gap[]}
 */
function valueGaps(value, owners) {
  /** @type {Gap[]} */
  const found = [];
  valueParser(value).walk((node) => {
    const name = node.value.toLowerCase();
    if (node.type !== "word" && node.type !== "function") return;
    const listed = firstKnown(owners.map((owner) => `${owner}.${name}`));
    const unit = node.type === "word" && valueParser.unit(name);
    if (listed) found.push(...gaps(listed));
    else if (unit) found.push(...gaps(UNITS.get(unit.unit) ?? ""));
    if (node.type === "function" && FUNCTIONS.has(name)) {
      const feature = FUNCTIONS.get(name);
      const given = valueParser.stringify(node.nodes);
      found.push(...gaps(feature), ...formGaps(feature, ARGUMENT_FORMS, given));
    }
  });
  return found;
}

/**
 * @param {string} property
 * @param {string} value
 * @param {string[]} [neighbours] The other properties of the rule, which may be prefixed twins.
 * @returns {Gap[]}
 */
export function declarationGaps(property, value, neighbours = []) {
  const name = property.replace(PREFIX, "");
  const feature = firstKnown([`css.properties.${name}`, `css.properties.${property}`]) ?? "";
  // A prefixed property is judged with its plain twin, where there is one.
  if (name !== property && neighbours.includes(name)) return [];
  const twins = [property, ...neighbours].filter((other) => other.replace(PREFIX, "") === name);
  const prefixes = twins.flatMap((twin) => twin.match(PREFIX)?.[0] ?? []);
  const missing = gaps(feature, prefixes);
  // `place-content` is `align-content` and `justify-content`, whose keywords it does not all list.
  const longhand = feature.replace(".place-", ".align-");
  const shared = ["global_keywords", "color.system-color", "calc-keyword"];
  const owners = [
    ...(missing.length ? [] : [feature, longhand]),
    ...shared.map((type) => `css.types.${type}`),
  ];
  return [...missing, ...valueGaps(value, owners), ...formGaps(feature, VALUE_FORMS, value)];
}

/**
 * @param {string} selector
 * @returns {Gap[]}
 */
export function selectorGaps(selector) {
  /** @type {Gap[]} */
  const found = [];
  selectorParser()
    .astSync(selector)
    .walk((node) => {
      if (node.type === "nesting") found.push(...gaps("css.selectors.nesting"));
      if (node.type !== "pseudo") return;
      const feature = `css.selectors.${node.value.replace(/^:+/, "")}`;
      found.push(...gaps(feature), ...formGaps(feature, { of_syntax: /\sof\s/ }, String(node)));
    });
  return found;
}

/**
 * @param {string} name Without the `@`.
 * @param {string} prelude
 * @returns {Gap[]}
 */
export function atRuleGaps(name, prelude) {
  const feature = `css.at-rules.${name}`;
  if (name !== "media") return gaps(feature);
  const tested = [...prelude.matchAll(/\(\s*(?:min-|max-)?([a-z-]+)/g)];
  return [
    ...tested.flatMap(([, condition]) => gaps(`${feature}.${condition}`)),
    ...formGaps(feature, { range_syntax: /[<>=]/, or_syntax: /\)\s*or\s*\(/ }, prelude),
    ...valueGaps(prelude, []),
  ];
}
