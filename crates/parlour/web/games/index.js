/**
 * A game's part of the pages, which is the module named after its id.
 * @param {string} id
 * @returns {Promise<import("../types.js").GameModule>}
 */
export function loadGame(id) {
  return import(`./${id}.js`);
}
