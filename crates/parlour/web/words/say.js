// Fills in wording. It holds none, so that a script carries only the tables that it needs.

/** @type {Record<string, string>} */
const WORDS = {};

/** @param {Record<string, string>[]} tables */
export function learn(...tables) {
  Object.assign(WORDS, ...tables);
}

/**
 * @param {string} code
 * @returns {boolean}
 */
export function knows(code) {
  return Object.hasOwn(WORDS, code);
}

/**
 * The wording for `code`, with each `{name}` filled in. A `count` of 1 prefers `code.one`.
 * @param {string} code
 * @param {object} [values]
 * @returns {string}
 */
export function say(code, values = {}) {
  const named = /** @type {Record<string, unknown>} */ (values);
  const wording = (named.count === 1 && WORDS[`${code}.one`]) || WORDS[code];
  if (wording === undefined) throw new Error(`No wording for ${code}`);
  return wording.replace(/\{(\w+)\}('s)?/g, (_, name, possessive = "") => {
    const value = named[name];
    const text = typeof value === "number" ? value.toLocaleString("en") : isolated(String(value));
    // A team is often a plural: the Owls' turn.
    return text + (text.endsWith("s") ? possessive.slice(0, 1) : possessive);
  });
}

/**
 * @param {string} code
 * @param {Record<string, unknown>} [values]
 * @returns {string[]} The wording of `code.1`, `code.2` and so on.
 */
export function sayEach(code, values) {
  /** @type {string[]} */
  const sentences = [];
  while (knows(`${code}.${sentences.length + 1}`)) {
    sentences.push(say(`${code}.${sentences.length + 1}`, values));
  }
  return sentences;
}

/**
 * A right-to-left name would otherwise reorder the sentence around it.
 * @param {string} text
 * @returns {string}
 */
function isolated(text) {
  return /[\u0590-\u08ff\ufb1d-\ufdff]/.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items.map(isolated));
}
