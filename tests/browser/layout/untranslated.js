// In the pseudo-language no message has a plain letter, so a plain word was not translated.

import * as content from "./content.js";

export const PSEUDO = "en-XA";

const wordsIn = (text) => text.match(/(?<![\p{L}\p{N}])[A-Za-z]{2,}(?![\p{L}\p{N}])/gu) ?? [];
const months = Array.from({ length: 12 }, (_, month) => new Date(2000, month));

/** What the browser writes for an English locale: dates, units, lists and the names of languages. */
const FROM_CLDR = [
  ...months.flatMap((date) =>
    ["en-GB", "en-US"].map((locale) => date.toLocaleString(locale, { month: "short" })),
  ),
  "AM PM am pm and day days hour hours hr hrs minute minutes min mins second seconds sec secs",
  "Russian Ukrainian",
];
/** What the tours type. */
const TYPED = [
  content.personName(0),
  content.accountName(0),
  content.PACK_NAME,
  ...content.TEAM_NAMES,
  `${content.UNBROKEN_NAME}W ${"W".repeat(32)} Animals Club Host Category Answer Clue`,
];
const ALLOWED = new Set(["Parlour", ...[...FROM_CLDR, ...TYPED].flatMap(wordsIn)]);

/** @returns {{kind: string, subject: string}[]} */
export function untranslated(texts) {
  const isPlain = (text) =>
    wordsIn(text.replace(/\S*(:\/\/|@)\S*/g, "")).some((word) => !ALLOWED.has(word));
  return texts.filter(isPlain).map((text) => ({ kind: "untranslated", subject: text.trim() }));
}
