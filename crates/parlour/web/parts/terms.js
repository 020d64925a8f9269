// What a match is played for, and how fast.

/** @import { Markup } from "../dom.js" */
import { h } from "../dom.js";
import { hasAccount } from "../session.js";
import { say } from "../words/say.js";
import { duration } from "../words/time.js";

/**
 * @param {import("../generated/api").Match} match
 * @returns {Markup[]}
 */
export function terms(match) {
  const { rated, ratable, hosted, listed, status, turn_seconds, clock, opening, series } = match;
  const words = [
    rated && status !== "cancelled" && say("terms.rated"),
    ratable && hasAccount() && say("terms.ratable"),
    hosted && say("terms.hosted"),
    match.quiz &&
      say(match.practice ? "terms.practice" : match.daily ? "home.daily" : "terms.quiz"),
    match.tournament && say("terms.tournament", match.tournament),
    listed && say("terms.listed"),
    turn_seconds && say("terms.clock", { time: duration(turn_seconds) }),
    clock && timeControl(clock),
    opening && say("terms.opening"),
    series?.draws && say("series.draws", { count: series.draws }),
  ];
  return words.flatMap((word) => (word ? [h("span", { class: "tag" }, word)] : []));
}

/**
 * @param {import("../generated/api").TimeControl} clock
 * @returns {string} Such as "5 min + 3 sec a move".
 */
export function timeControl({ seconds, increment = 0 }) {
  const [time, more] = [seconds, increment].map((length) => duration(length, "short"));
  return say(increment ? "terms.increment" : "terms.total", { time, more });
}
