// What MDN's compatibility data says about the oldest supported browsers.

import { createRequire } from "node:module";
import { FLOOR } from "../browsers.js";

/**
 * @typedef {import("@mdn/browser-compat-data").Identifier} Entry
 * @typedef {{feature: string, browsers: string[]}} Gap A path in the data, and who lacks it.
 * @typedef {Gap & {line: number}} Finding
 */

/** @type {Entry} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");
const NAMES_IN_DATA = { ios: "safari_ios" };

/**
 * @param {string} feature Such as `api.AbortSignal.timeout_static`.
 * @returns {Entry | undefined}
 */
export function entry(feature) {
  /** @type {(parent: Entry | undefined, key: string) => Entry | undefined} */
  const child = (parent, key) => (parent && Object.hasOwn(parent, key) ? parent[key] : undefined);
  return feature.split(".").reduce(child, DATA);
}

/**
 * @param {string} feature
 * @returns {string[]} The features directly under it.
 */
export function children(feature) {
  const keys = Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

/**
 * @param {string} feature
 * @returns {string[]} The features under it, at any depth.
 */
export function descendants(feature) {
  return children(feature).flatMap((child) => [child, ...descendants(child)]);
}

/**
 * @param {string | false | undefined} version A number, perhaps after `≤`, or `preview`.
 * @param {string} floor
 * @returns {boolean}
 */
function isReached(version, floor) {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;
}

/**
 * In CSS, partial support counts as none: it often means that most values are ignored, as with
 * `mask`. In an API it means a quirk.
 * @param {string} feature
 * @param {string[]} [prefixes] The vendor prefixes with which the code also uses it.
 * @returns {Gap[]} Empty if every browser has the feature, or if the data does not know it.
 */
export function gaps(feature, prefixes = []) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  const browsers = Object.keys(FLOOR).filter((browser) =>
    [support[NAMES_IN_DATA[browser] ?? browser] ?? []]
      .flat()
      .every(
        (range) =>
          !isReached(range.version_added, FLOOR[browser]) ||
          isReached(range.version_removed, FLOOR[browser]) ||
          range.flags ||
          range.alternative_name ||
          (range.partial_implementation && feature.startsWith("css.")) ||
          (range.prefix && !prefixes.includes(range.prefix)),
      ),
  );
  return browsers.length ? [{ feature, browsers }] : [];
}

/**
 * @param {string[]} features Where the data might keep one thing, the likeliest first.
 * @returns {string | undefined}
 */
export function firstKnown(features) {
  return features.find((feature) => entry(feature)?.__compat);
}
