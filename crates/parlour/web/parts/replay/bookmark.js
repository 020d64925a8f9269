// Keeps a replay's place in its address, for a reload, the back button and a shared link.

import { addressOf } from "../../session.js";

/** @import { Turn } from "./turns.js" */

/** Safari throws if the address changes a hundred times in half a minute. */
const SETTLE_MS = 320;

let timer = 0;

/**
 * @param {Turn[]} turns
 * @returns {number} The turn that the address names, or else the first.
 */
export function bookmarked(turns) {
  const wanted = Number(new URLSearchParams(location.search).get("version"));
  return Math.max(
    0,
    turns.findIndex(({ version }) => version === wanted),
  );
}

/** @param {Turn} turn */
export function bookmark({ version }) {
  clearTimeout(timer);
  const address = addressOf(`${location.pathname}?version=${version}`);
  timer = window.setTimeout(() => history.replaceState(history.state, "", address), SETTLE_MS);
}
