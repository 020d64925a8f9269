import { get } from "../../api.js";

/**
 * The player's own packs, and then the operator's.
 * @returns {Promise<import("../../types.js").Pack[]>}
 */
export async function listPacks() {
  return (await get("packs")).items;
}
