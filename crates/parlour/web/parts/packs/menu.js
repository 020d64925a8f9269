// The entries of a menu of packs: the player's own, the operator's, and those built in.

/** @import { Item } from "../../dom.js" */
/** @import { Game, Pack } from "../../generated/api" */
import { h } from "../../dom.js";
import { LANGUAGE } from "../../words/locale.js";
import { say } from "../../words/say.js";

/** @typedef {{id: string, name: string}} NamedPack */

/**
 * @param {Game} game
 * @returns {NamedPack[]}
 */
export function builtInPacks(game) {
  const all = (game.options.pack.anyOf ?? []).flatMap((pack) =>
    pack.const ? [{ id: `${pack.const}`, name: `${pack.title}` }] : [],
  );
  const isOwn = (/** @type {{id: string}} */ { id }) => languageOf(id) === LANGUAGE;
  return [...all.filter(isOwn), ...all.filter((pack) => !isOwn(pack))];
}

/**
 * @param {Pack[]} stored
 * @param {NamedPack[]} builtIn
 * @returns {Item[]} The children of a `select`.
 */
export function packMenu(stored, builtIn) {
  const [mine, server] = [true, false].map((own) => stored.filter((pack) => pack.mine === own));
  return Object.entries({ mine, server, built_in: builtIn }).map(([code, packs]) => {
    const options = packs.map(({ id, name }) =>
      h("option", { value: id, dir: "auto", lang: code === "built_in" && languageOf(id) }, name),
    );
    return packs.length > 0 && h("optgroup", { label: say(`wheel.packs.${code}`) }, options);
  });
}

/**
 * @param {string} id Of a built-in pack, such as "es-easy".
 * @returns {string}
 */
function languageOf(id) {
  return id.split("-")[0];
}
