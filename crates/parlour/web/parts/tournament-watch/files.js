// A tournament's spreadsheets.

import { urlOf } from "../../api.js";
import { h } from "../../dom.js";
import { inPageLanguage } from "../../language.js";
import { say } from "../../words/say.js";

/** @import { Markup } from "../../dom.js" */

/**
 * @param {string} id
 * @returns {Markup[]}
 */
export function fileLinks(id) {
  return /** @type {const} */ (["standings", "pairings"]).map((file) => {
    const href = inPageLanguage(urlOf(`GET /tournaments/{id}/${file}.csv`, { id }));
    return h("a", { class: "button", href, download: true }, say(`watch.csv.${file}`));
  });
}
