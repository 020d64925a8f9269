// How far a quiz has come, in words.

import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
/** @import { Markup } from "../../dom.js" */
/** @import { Quiz } from "../../generated/api" */
import { turnout } from "../hosting.js";

/**
 * @param {Quiz} quiz
 * @returns {string}
 */
export function progressOf({ pace, phase, round, rounds, done, participants: count }) {
  if (pace === "host" && phase === "lobby") return turnout(count);
  if (count === 0) return say(phase === "over" ? "desk.progress.unused" : "desk.progress.nobody");
  return say(`desk.progress.${pace === "own" ? pace : phase}`, { round, rounds, done, count });
}

/**
 * @param {Quiz} quiz
 * @returns {Markup}
 */
export function tagsOf({ pace, status, rounds, closes_at, locked }) {
  const isOn = status !== "finished";
  const tags = [
    say(`desk.pace.${pace}`),
    say("packs.size", { count: rounds }),
    isOn && closes_at && say("desk.closes", { time: moment(closes_at) }),
    isOn && locked && say("host.locked"),
  ];
  return h(
    "p",
    { class: "tags" },
    h("span", { class: isOn ? "tag badge" : "tag" }, say(`desk.status.${pace}.${status}`)),
    tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
  );
}
