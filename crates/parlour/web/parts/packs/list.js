/** @import { Pack } from "../../generated/api" */
import { call } from "../../api.js";

/**
 * The player's own packs, and then the operator's.
 * @returns {Promise<Pack[]>}
 */
export async function listPacks() {
  return (await call("GET /packs")).items;
}
