// The page's language, and how CLDR writes its numbers, lists and capitals.

import { patternOf } from "./messages.js";

export const LOCALE = `${patternOf("language.locale") ?? "en"}`;
/** Such as "pt", with no region. */
export const LANGUAGE = LOCALE.split("-")[0];
export const DIRECTION = patternOf("language.direction") === "rtl" ? "rtl" : "ltr";

const { locale: browser } = new Intl.DateTimeFormat().resolvedOptions();
/** The browser's own where it is of the same language, since regions differ in dates and figures. */
export const REGIONAL = browser.split("-")[0] === LANGUAGE ? browser : LOCALE;

const NUMBERS = new Intl.NumberFormat(REGIONAL);
const AGAINST_THE_PAGE = {
  ltr: /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/,
  rtl: /(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}/u,
}[DIRECTION];

/**
 * @param {number} number
 * @returns {string}
 */
export function numeral(number) {
  return NUMBERS.format(number);
}

/**
 * A name that runs the other way would otherwise reorder the sentence around it.
 * @param {string} text
 * @returns {string}
 */
export function isolated(text) {
  return AGAINST_THE_PAGE.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatOptions} [options]
 * @returns {string} Such as "Ada, Bo and Cy".
 */
export function listed(items, options) {
  return new Intl.ListFormat(LOCALE, options).format(items.map(isolated));
}

/**
 * Like `listed`, for links and the like.
 * @template T
 * @param {T[]} items
 * @returns {(T | string)[]}
 */
export function listedParts(items) {
  const parts = new Intl.ListFormat(LOCALE).formatToParts(items.map((_, at) => `${at}`));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/**
 * @param {string} text
 * @returns {string} With a Turkish İ, and no accents in Greek.
 */
export function capitals(text) {
  return text.toLocaleUpperCase(LOCALE);
}
