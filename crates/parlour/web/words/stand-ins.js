// The API names the computer, deleted players and empty seats in English. They are translated as its
// answers are read, so that no page has to think of them.

import { say } from "./say.js";

const ANY = /"(Computer|Deleted player|Seat \d)/;

/**
 * @param {string} json From the server.
 * @returns {ReturnType<typeof JSON.parse>}
 */
export function parseAnswer(json) {
  return JSON.parse(json, ANY.test(json) ? revive : undefined);
}

/**
 * @this {Record<string, unknown>}
 * @param {string} key
 * @param {unknown} value
 * @returns {unknown}
 */
function revive(key, value) {
  if (key === "entrants" && Array.isArray(value)) return value.map((one) => translated(one, false));
  if (key !== "name") return value;
  // A pack or a person may well be called Computer.
  const isOpponent = "guest" in this && "place" in this;
  return translated(value, this.kind === "computer" || this.vacated === true || isOpponent);
}

/**
 * @param {unknown} name
 * @param {boolean} mayBeNobody Whether it may be that of a seat with no player.
 * @returns {unknown}
 */
function translated(name, mayBeNobody) {
  if (typeof name !== "string") return name;
  const [deleted, entrant, seat] = [
    /^Deleted player(?: (\d+))?$/,
    /^Computer(?: (\d+))? \(level (\d)\)$/,
    /^Seat (\d+)$/,
  ].map((form) => form.exec(name));
  if (deleted)
    return say(`stand_in.deleted${deleted[1] ? ".numbered" : ""}`, { number: deleted[1] });
  if (entrant) return say("stand_in.entrant", { number: +(entrant[1] ?? 1), level: +entrant[2] });
  if (!mayBeNobody) return name;
  if (seat) return say("seat.number", { number: +seat[1] });
  return name === "Computer" ? say("stand_in.computer") : name;
}
