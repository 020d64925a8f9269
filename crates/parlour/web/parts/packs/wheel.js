// What the pages about packs need of the game that plays them.

/** @import { Game, Pack } from "../../generated/api" */
import { games } from "../../session.js";
import { say } from "../../words/index.js";
import { askOpponent } from "../new-match.js";

const wheel = /** @type {Game} */ (games.find(({ id }) => id === "wheel"));

/** @type {string[][]} Each is a tag and the language's own name. */
export const LANGUAGES = (wheel.options.language.oneOf ?? []).map((language) => [
  `${language.const}`,
  `${language.title}`,
]);

/**
 * @param {string} tag
 * @returns {string}
 */
export function languageName(tag) {
  return LANGUAGES.find(([known]) => known === tag)?.[1] ?? tag;
}

/**
 * @param {Pack} pack
 * @returns {string}
 */
export function summary({ size, language, shuffled, share_url }) {
  const facts = [say("packs.size", { count: size }), languageName(language)];
  facts.push(say(`pack.order.${shuffled}`), ...(share_url ? [say("packs.shared")] : []));
  return facts.join(" · ");
}

/** @param {Pack} pack */
export function play(pack) {
  askOpponent(wheel, { pack });
}
