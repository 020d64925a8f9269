// What a match is played for, and how fast.

import { h } from "../dom.js";
import { say } from "../words/index.js";
import { duration } from "../words/time.js";

/**
 * @param {import("../types.js").Match} match
 * @returns {HTMLElement[]}
 */
export function terms({ rated, hosted, listed, status, turn_seconds }) {
  const words = [
    rated && status !== "cancelled" && say("terms.rated"),
    hosted && say("terms.hosted"),
    listed && say("terms.listed"),
    turn_seconds && say("terms.clock", { time: duration(turn_seconds) }),
  ];
  return words.flatMap((word) => (word ? [h("span", { class: "tag" }, word)] : []));
}
