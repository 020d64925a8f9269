// A quiz's closing time: a date while it is far off, and a clock once it is near.

/** @import { Item } from "../../dom.js" */
/** @import { Quiz } from "../../generated/api" */
import { h } from "../../dom.js";
import { serverNow } from "../../session.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { countdown } from "../countdown.js";

const NEAR_MS = 3_600_000;
/** A timer that is set for longer goes off at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * @param {Quiz} quiz
 * @returns {Item}
 */
export function closingLine({ closes_at, status }) {
  if (!closes_at || status === "finished") return null;
  return h("p", { class: "hint" }, say("pupil.closes", { time: moment(closes_at) }));
}

/**
 * @param {Quiz} quiz
 * @returns {Item}
 */
export function closingClock(quiz) {
  return untilNear(quiz) <= 0 && countdown(quiz.closes_at);
}

/**
 * @param {Quiz} quiz
 * @param {() => void} then
 * @returns {number} A timer, or 0 if none is needed.
 */
export function whenClosingNears(quiz, then) {
  const wait = untilNear(quiz);
  return wait > 0 && wait < LONGEST_TIMER_MS ? setTimeout(then, wait + 1) : 0;
}

/**
 * @param {Quiz} quiz
 * @returns {number} In milliseconds.
 */
function untilNear({ closes_at }) {
  return closes_at ? Date.parse(closes_at) - serverNow() - NEAR_MS : Infinity;
}
