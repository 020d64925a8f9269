// Follows all of the player's matches, so that a page hears at once of a turn or an invitation.

/** @import { Match } from "./generated/api" */
import { call, openSocket } from "./api.js";
import { isSolo } from "./parts/seats.js";
import { isRefusal } from "./problem.js";
import { me } from "./session.js";
import { parseAnswer } from "./words/stand-ins.js";

/** Sent to the document when any of the player's matches has changed. */
export const OWN_MATCHES = "own-matches";
/** A new socket sends every live match in a burst, which is told as one change. */
const GATHER_MS = 100;
const LONGEST_RETRY_MS = 10_000;

/** @type {Map<string, Match>} */
let matches = new Map();
/** @type {WebSocket | undefined} */
let socket;
let [failures, retry, isGathering] = [0, 0, false];

/** @returns {Match[]} Those that wait for the player's move, or for an answer to an invitation. */
export function awaitedMatches() {
  // Nobody is kept waiting by a game for one.
  const shared = [...matches.values()].filter((match) => !isSolo(match));
  return shared.filter((match) => match.invited || match.legal_actions.length > 0);
}

/** @returns {Match[]} Those that the player is playing now. */
export function matchesInPlay() {
  return [...matches.values()].filter(isOwnInPlay);
}

/**
 * @param {string} id
 * @returns {Match | undefined}
 */
export function ownMatch(id) {
  return matches.get(id);
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
export function isOwnInPlay({ status, your_seats }) {
  return status === "playing" && your_seats.length > 0;
}

export function followOwnMatches() {
  document.addEventListener("player", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}

function connect() {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = null;
    socket.close();
  }
  if (!me()) return;
  socket = openSocket("GET /me/live");
  socket.onopen = () => replace([]);
  socket.onmessage = ({ data }) => {
    /** @type {{match: Match}} */
    const { match } = parseAnswer(data);
    failures = 0;
    matches.set(match.id, match);
    tell();
  };
  socket.onclose = lose;
}

async function lose() {
  const delay = Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
  retry = setTimeout(connect, delay * (0.5 + Math.random() / 2));
  // Where sockets are blocked, these requests alone bring the news.
  try {
    const { items } = await call("GET /matches", { awaited: true });
    if (socket?.readyState !== WebSocket.OPEN) replace(items);
  } catch (error) {
    if (isRefusal(error, "unauthenticated")) clearTimeout(retry);
  }
}

/** @param {Match[]} all */
function replace(all) {
  matches = new Map(all.map((match) => [match.id, match]));
  tell();
}

function tell() {
  if (isGathering) return;
  isGathering = true;
  setTimeout(() => {
    isGathering = false;
    document.dispatchEvent(new Event(OWN_MATCHES));
  }, GATHER_MS);
}
