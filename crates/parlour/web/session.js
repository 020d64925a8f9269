// Who is at this browser, and what the server said of itself when it sent the page.

/** @import { Game, Match, Player, Site } from "./generated/api" */
import { call } from "./api.js";
import { Problem } from "./problem.js";
import { say } from "./words/say.js";
import { parseAnswer } from "./words/stand-ins.js";

/**
 * @typedef {object} Languages
 * @property {{tag: string, name: string}[]} all
 * @property {string} page
 * @property {string} usual What a page would be in if neither its address nor a host said otherwise.
 * @property {string | null} screens That of the big screens of whatever the visitor hosts.
 */

/**
 * @type {{player: Player | null, is_operator: boolean, games: Game[], server: Site, now: string, match?: Match,
 *   made_up_name?: string, languages: Languages}}
 */
const boot = parseAnswer(document.body.dataset.boot ?? "");

export const { server, languages, match: firstMatch, made_up_name: madeUpName } = boot;

/** With their titles in the page's language. */
export const games = boot.games.map((game) => ({ ...game, title: say(`title.${game.id}`) }));

/** The games that have opponents, and so a lobby and rankings. */
export const contests = games.filter(({ max_seats }) => max_seats > 1);

/** A clock that is out by more has been set. */
export const CLOCK_STEP_MS = 5000;

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const pageAge = arrival ? performance.now() - arrival.responseStart : 0;
let clockError = Date.now() - pageAge - Date.parse(boot.now);

/** @returns {number} Like `Date.now()`, but right even where the device's clock is wrong. */
export function serverNow() {
  return Date.now() - clockError;
}

/**
 * Reads the server's clock again.
 * @returns {Promise<boolean>} Whether it, or this device's, has been set.
 */
export async function checkClock() {
  const response = await fetch(new URL("healthz", document.baseURI)).catch(() => null);
  const error = Date.now() - Date.parse(response?.headers.get("Date") ?? "");
  // The header has only whole seconds, so a small difference is its own.
  const wasSet = Math.abs(error - 500 - clockError) > CLOCK_STEP_MS;
  if (!wasSet) return false;
  clockError = error - 500;
  document.dispatchEvent(new Event("clock"));
  return true;
}

/** @returns {Player | null} */
export function me() {
  return boot.player;
}

/** @returns {boolean} */
export function hasAccount() {
  return boot.player?.guest === false;
}

/** @returns {boolean} */
export function isOperator() {
  return boot.is_operator;
}

/** @param {Player | null} player */
export function setMe(player) {
  boot.player = player;
  document.dispatchEvent(new Event("player"));
}

/**
 * A visitor becomes a guest only when they do something.
 * @param {string} [name] For a new guest.
 * @returns {Promise<Player>}
 */
export async function ensurePlayer(name = madeUpName) {
  // Another tab may have made the guest since this page was sent.
  let { player } = await call("GET /sessions/current");
  if (!player) {
    await call("POST /guests", {}, { name });
    player = await confirmSession();
  }
  setMe(player);
  return player;
}

/**
 * To follow any request that sets the session's cookie.
 * @returns {Promise<Player>} It is refused if the browser did not keep the cookie.
 */
export async function confirmSession() {
  const { player } = await call("GET /sessions/current");
  if (!player) throw new Problem({ reason: "cookies_blocked" });
  return player;
}

/**
 * @param {string} id
 * @returns {Game}
 */
export function gameOf(id) {
  const game = games.find((one) => one.id === id);
  if (!game) throw new Error(`The server has no game ${id}`);
  return game;
}

/**
 * @param {string} id
 * @returns {string}
 */
export function gameTitle(id) {
  return gameOf(id).title;
}

/**
 * @param {string} english A game's title, as the API gives it.
 * @returns {string}
 */
export function translatedTitle(english) {
  return games[boot.games.findIndex(({ title }) => title === english)]?.title ?? english;
}

/**
 * @param {string} id
 * @returns {boolean}
 */
export function isBoardGame(id) {
  return gameOf(id).board_game;
}

/**
 * The parts of this page's path, under the server's own.
 * @returns {string[]}
 */
export function pathParts() {
  const base = new URL(document.baseURI).pathname;
  return location.pathname.slice(base.length).split("/").map(decoded);
}

/**
 * @param {string} part
 * @returns {string} As it is, if a link was cut short inside an escape.
 */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * A visit that began with `?lang=` goes on in that language. A big screen follows its host instead.
 * @param {string} path Under the server's own.
 * @returns {URL}
 */
export function addressOf(path) {
  const url = new URL(path, document.baseURI);
  const isOwn = url.href.startsWith(document.baseURI) && !url.pathname.endsWith("/screen");
  if (isOwn && languages.page !== languages.usual) url.searchParams.set("lang", languages.page);
  return url;
}

/**
 * @param {string} path Under the server's own.
 * @returns {Promise<unknown>} Settles only if the person comes back, so the control that led there
 *   stays busy while a slow page loads.
 */
export function goTo(path) {
  location.assign(addressOf(path));
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

/**
 * @param {string} path Takes this page's place in the history.
 * @returns {Promise<never>} It never settles, so the control that led there stays busy.
 */
export function forwardTo(path) {
  location.replace(addressOf(path));
  return new Promise(() => {});
}

/**
 * The sign-in page, which leads back to this one unless its address holds a secret.
 * @returns {string}
 */
export function signInPath() {
  const secret = ["reset", "confirm", "unsubscribe", "recover"];
  if (["", "sign-in", ...secret].includes(pathParts()[0])) return "sign-in";
  const next = location.href.slice(document.baseURI.length);
  return `sign-in?${new URLSearchParams({ next })}`;
}
