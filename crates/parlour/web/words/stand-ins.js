// The API names the computer, deleted players and unnamed seats in English. They are translated as its
// answers are read, so that no page has to think of them.

import { say } from "./say.js";

/** @typedef {[form: RegExp, code: string]} StandIn The form's groups are a number and a level. */

/** @type {StandIn[]} */
const ANYONE = [
  [/^Deleted player$/, "stand_in.deleted"],
  [/^Deleted player (\d+)$/, "stand_in.deleted.numbered"],
  [/^Computer(?: (\d+))? \(level (\d)\)$/, "stand_in.entrant"],
];
/** @type {StandIn[]} */
const OF_SEATS = [
  [/^Computer$/, "stand_in.computer"],
  [/^Seat (\d+)$/, "seat.number"],
  [/^Team (\d+)$/, "stand_in.team"],
  [/^Player (\d+)$/, "plan.player"],
];
/** Most answers have none, and are read at full speed. */
const ANY = /"(Computer|Deleted player|(Seat|Team|Player) \d)/;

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
  if (key === "entrants" && Array.isArray(value))
    return value.map((one) => translated(one, ANYONE));
  if (key !== "name") return value;
  // A pack or a person may well be called Computer.
  const isOpponent = "guest" in this && "place" in this;
  const isUnheld = ["computer", "team", "local"].includes(`${this.kind}`) || this.vacated === true;
  return translated(value, isOpponent || isUnheld ? [...ANYONE, ...OF_SEATS] : ANYONE);
}

/**
 * @param {unknown} name
 * @param {StandIn[]} standIns
 * @returns {unknown}
 */
function translated(name, standIns) {
  for (const [form, code] of typeof name === "string" ? standIns : []) {
    const found = form.exec(`${name}`);
    if (found) return say(code, { number: Number(found[1] ?? 1), level: Number(found[2]) });
  }
  return name;
}
