// The players at a table. Each seat has a colour and a shape.

/** @import { Markup } from "../dom.js" */
/** @import { Match, Member, Seat } from "../generated/api" */
import { icon } from "../dom.js";
import { gameOf, hasAccount, me } from "../session.js";
import { say } from "../words/say.js";

export const HEART =
  "M12 19.5S4 14.5 4 9.2a4.2 4.2 0 0 1 8-1.7 4.2 4.2 0 0 1 8 1.7c0 5.3-8 10.3-8 10.3z";
const SHAPES = [
  "M12 3.5s6.5 7 6.5 11a6.5 6.5 0 0 1-13 0c0-4 6.5-11 6.5-11z",
  "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  "M12 5l8 14H4z",
  "M6 6h12v12H6z",
  "M12 3.5l8 8.5-8 8.5-8-8.5z",
  "M12 4l2.4 5.4 5.8.6-4.4 3.9 1.3 5.8-5.1-3-5.1 3 1.3-5.8L3.8 10l5.8-.6z",
  HEART,
  "M13 3L6 13.5h5L10 21l8-11h-5z",
];

/**
 * @param {number} seat
 * @returns {Markup}
 */
export function seatShape(seat) {
  return icon(SHAPES[seat], `icon shape seat-${seat}`);
}

/**
 * @param {Seat} seat
 * @returns {boolean} Whether a newcomer may take it, or join it.
 */
export function isOpen({ kind, invited }) {
  return !invited && (kind === "open" || kind === "team");
}

/**
 * @param {Match} match
 * @returns {boolean} Whether it is a game for one, which has no turns and no winner.
 */
export function isSolo({ game }) {
  return gameOf(game).max_seats === 1;
}

/**
 * @param {Seat} seat
 * @returns {Member[]} Those who play it from devices of their own.
 */
export function peopleIn({ members, player, name }) {
  return members ?? (player && name ? [{ id: player.id, name, bot: player.bot }] : []);
}

/**
 * @param {Match} match
 * @returns {number} The seat that the viewer has in their own name, or -1.
 */
export function myPlace({ seats }) {
  return seats.findIndex((seat) => peopleIn(seat).some(({ id }) => id === me()?.id));
}

/**
 * @param {Match} match
 * @returns {boolean} Whether the viewer is its host.
 */
export function isHost({ party }) {
  return party?.hosts.includes(me()?.id ?? "") ?? false;
}

/**
 * @param {Seat} seat
 * @returns {boolean} Whether it holds a person who may have chosen any name, even an account's.
 */
export function isGuest({ kind, player }) {
  return kind === "local" || (player?.guest === true && !player.deleted);
}

/**
 * @param {Seat} seat
 * @returns {boolean}
 */
export function isBot({ player }) {
  return player?.bot === true;
}

/**
 * What to call each seat in a sentence. A bot is called one, and among accounts so is a guest.
 * @param {Match} match
 * @returns {string[]}
 */
export function seatNames(match) {
  const isAmongAccounts = hasAccount() || match.seats.some(({ player }) => player?.guest === false);
  return numberedNames(match).map((name, index) => {
    const seat = match.seats[index];
    if (isBot(seat)) return say("player.as_bot", { name });
    const isTold = isAmongAccounts && !match.hosted && isGuest(seat);
    return isTold ? say("player.as_guest", { name }) : name;
  });
}

/**
 * Seats that share a name are numbered, but an account's name is its own.
 * @param {Match} match
 * @returns {string[]}
 */
export function numberedNames({ seats, status }) {
  const hasBegun = status === "playing" || status === "finished";
  return seats.map(({ name, player, vacated }, index) => {
    if (name === null && player) return say("seat.kept", player);
    if (name === null)
      return hasBegun ? say("seat.number", { number: index + 1 }) : say("seat.open");
    if (vacated) {
      const hasMoved = seats.flatMap(peopleIn).some((person) => person.name === name);
      return say(hasMoved ? "seat.moved" : "seat.left", { name });
    }
    const namesakes = seats.filter(
      (seat) => seat.name === name && !seat.vacated && seat.player?.guest !== false,
    );
    const number = namesakes.indexOf(seats[index]) + 1;
    return number && namesakes.length > 1 ? `${name} ${number}` : name;
  });
}

/**
 * @param {Match} match
 * @returns {boolean} Whether it is still to be played, or being played.
 */
export function isLive({ status }) {
  return status === "open" || status === "playing";
}
