// Calls a player to their board in a tournament from any other page, since their clock is running.

/** @import { Match } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { isOwnInPlay, matchesInPlay, OWN_MATCHES, ownMatch } from "../own-matches.js";
import { recall, remember } from "../preferences.js";
import { firstMatch, goTo, pathParts } from "../session.js";
import { melody, play } from "../sound.js";
import { say } from "../words/say.js";
import { countdown } from "./countdown.js";

export const SUMMONED = melody([523, 659, 784], 0.12);
/** Where people pass the time between rounds, and lose nothing by being led away. */
const GALLERIES = ["match", "replay", "tournament-table"];
/** One for each tournament that someone may be playing in at once. */
const MOST_REMEMBERED = 8;

/** @returns {HTMLElement} A bar that is empty unless a board is waiting. */
export function summons() {
  const element = create("div", { class: "summons", role: "status" });
  let called = "";
  document.addEventListener(OWN_MATCHES, () => {
    const match = matchesInPlay().find(isCalling);
    if (!match) return render(element);
    const href = `t/${match.tournament?.id}`;
    const clock = match.legal_actions.length > 0 && countdown(match.deadline);
    render(element, h("a", { class: "button primary", href }, say("tournament.summons"), clock));
    if (called !== match.id) play(SUMMONED);
    called = match.id;
    if (isWatching()) leadOnce(match.id, href);
  });
  return element;
}

/**
 * Whoever leaves a board that they have seen is called, but not led back.
 * @param {string} id Of the match.
 * @param {string} path Of the page that shows it.
 */
export function leadOnce(id, path) {
  if (attended().includes(id)) return;
  attend(id);
  void goTo(path);
}

/** @param {Match} match */
export function noteAttended(match) {
  if (!match.tournament || !isOwnInPlay(match) || document.hidden || isAttended(match)) return;
  attend(match.id);
}

/** @param {string} id */
function attend(id) {
  remember("attended", [id, ...attended()].slice(0, MOST_REMEMBERED).join(" "));
}

/** @returns {string[]} */
function attended() {
  return recall("attended")?.split(" ") ?? [];
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
function isAttended({ id }) {
  return attended().includes(id);
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
function isCalling(match) {
  const { id, tournament, legal_actions } = match;
  const isShown = [`m/${id}`, `t/${tournament?.id}`].includes(pathParts().join("/"));
  return !!tournament && !isShown && (legal_actions.length > 0 || !isAttended(match));
}

/** @returns {boolean} */
function isWatching() {
  const { page = "" } = document.body.dataset;
  if (document.hidden || !GALLERIES.includes(page)) return false;
  // The socket's first news may not yet hold the match that is on this page.
  const shown = page === "match" && (ownMatch(pathParts()[1]) ?? firstMatch);
  return !shown || !isOwnInPlay(shown);
}
