// Who is at this browser, and what the server said of itself when it sent the page.

/** @import { Game, Player, Server } from "./types.js" */
import { call, get } from "./api.js";

/** @type {{player: Player | null, games: Game[], server: Server}} */
const boot = JSON.parse(document.body.dataset.boot ?? "");

export const { games, server } = boot;

/** @returns {Player | null} */
export function me() {
  return boot.player;
}

/** @param {Player | null} player */
export function setMe(player) {
  boot.player = player;
  document.dispatchEvent(new Event("player"));
}

/**
 * A visitor becomes a guest only when they do something.
 * @returns {Promise<Player>}
 */
export async function ensurePlayer() {
  // Another tab may have made the guest since this page was sent.
  const known = (await get("sessions/current")).player;
  const player = known ?? (await call("POST", "guests", {})).player;
  setMe(player);
  return player;
}

/**
 * @param {string} id
 * @returns {string}
 */
export function gameTitle(id) {
  return games.find((game) => game.id === id)?.title ?? id;
}

/**
 * The parts of this page's path, under the server's own.
 * @returns {string[]}
 */
export function pathParts() {
  const base = new URL(document.baseURI).pathname;
  return location.pathname.slice(base.length).split("/").map(decodeURIComponent);
}

/** @param {string} path Under the server's own. */
export function goTo(path) {
  location.assign(new URL(path, document.baseURI));
}
