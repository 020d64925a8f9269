// What the pages about packs need of the game that plays them.

/** @import { Markup } from "../../dom.js" */
/** @import { Game, Pack } from "../../generated/api" */
import { games } from "../../session.js";
import { capitals, isolated, LOCALE } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { choice } from "../fields.js";
import { askOpponent } from "../new-match.js";

const wheel = /** @type {Game} */ (games.find(({ id }) => id === "wheel"));

/** The name that each language has for itself, by its tag. */
const OWN_NAMES = new Map(
  (wheel.options.language.oneOf ?? []).map((one) => [`${one.const}`, `${one.title}`]),
);

/**
 * @param {string} tag
 * @returns {string}
 */
function languageName(tag) {
  return OWN_NAMES.get(tag) ?? tag;
}

/**
 * Its name in the page's language comes first, so that a long menu has one order and typing finds an entry.
 * @param {string} tag
 * @returns {string}
 */
export function languageLabel(tag) {
  const own = languageName(tag);
  const name = new Intl.DisplayNames(LOCALE, { type: "language", fallback: "none" }).of(tag);
  return name && capitals(name) !== capitals(own) ? say("language.both", { name, own }) : own;
}

/** @type {string[][] | undefined} Made when first needed, since every page loads this module. */
let menu;

/**
 * @param {string} chosen
 * @returns {Markup}
 */
export function languageChoice(chosen) {
  menu ??= [...OWN_NAMES.keys()]
    .map((tag) => [tag, languageLabel(tag)])
    .sort(([, one], [, other]) => one.localeCompare(other, LOCALE));
  return choice(say("pack.language"), "language", menu, chosen);
}

/**
 * @param {Pack} pack
 * @returns {string}
 */
export function summary({ size, language, shuffled, shown, share_url }) {
  const facts = [say("packs.size", { count: size }), isolated(languageName(language))];
  facts.push(say(`pack.order.${shuffled}`));
  if (shown > 0) facts.push(say("packs.shown", { count: shown }));
  if (share_url) facts.push(say("packs.shared"));
  return facts.join(" · ");
}

/** @param {Pack} pack */
export function play(pack) {
  askOpponent(wheel, { pack });
}
