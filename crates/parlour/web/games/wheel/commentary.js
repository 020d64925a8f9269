// The wheel's notices, choices and rules, in words.

/** @import { Notice, WheelView } from "../../generated/api" */
/** @import { MatchOf, Score } from "../../types.js" */
import { seatNames } from "../../parts/seats.js";
import { numeral } from "../../words/locale.js";
import { knows, say } from "../../words/say.js";
import { wedgeName } from "./disc.js";

/**
 * @param {Notice} notice
 * @param {string[]} names
 * @returns {string | null}
 */
export function describe(notice, names) {
  const code = `wheel.${notice.type}${variantOf(notice)}`;
  if (!knows(code) || (notice.type === "went_bankrupt" && notice.lost === 0)) return null;
  const wedge = "wedge" in notice && wedgeName(notice.wedge);
  return say(code, { ...notice, wedge, name: "seat" in notice && names[notice.seat] });
}

/**
 * @param {Notice} notice
 * @returns {string}
 */
function variantOf(notice) {
  if ("repeat" in notice && notice.repeat) return ".repeat";
  return "count" in notice && notice.count === 0 ? ".none" : "";
}

/**
 * An alphabet with no vowels has no consonants to speak of either, only letters.
 * @param {WheelView} view
 * @param {string} code
 * @returns {string}
 */
export function forAlphabet({ vowels }, code) {
  return !vowels && knows(`${code}.letters`) ? `${code}.letters` : code;
}

/**
 * @param {MatchOf<WheelView>} match
 * @returns {import("../../types.js").Prompt}
 */
export function prompt({ view, legal_actions }) {
  if (view.phase === "bonus_choosing" && view.consonants_to_pick === 0) {
    return ["wheel.prompt.bonus_vowel"];
  }
  if (view.phase !== "choosing") {
    const values = { points: view.wedge, count: view.consonants_to_pick };
    return [forAlphabet(view, `wheel.prompt.${view.phase}`), values];
  }
  const open = ["spin", "buy"].filter((type) => legal_actions.some((one) => one.type === type));
  return [`wheel.prompt.${[...open, "solve"].join(".")}`];
}

/**
 * @param {MatchOf<WheelView>} match
 * @returns {string[]}
 */
export function rules({ view, hosted }) {
  const isTossUp = hosted || view.segment === "toss_up" || view.segment === "tie_break";
  const topics = [
    isTossUp && "toss_up",
    "spin",
    view.vowels && "vowel",
    "miss",
    "bankrupt",
    "solve",
    (hosted || view.segment === "bonus") && "bonus",
  ];
  return topics
    .filter(Boolean)
    .map((topic) => say(forAlphabet(view, `rules.wheel.${topic}`), { price: view.vowel_price }));
}

/**
 * @param {MatchOf<WheelView>} match
 * @returns {string | null}
 */
export function headline(match) {
  const { view, your_seats, legal_actions } = match;
  if (view.phase === "round_over") return say(`wheel.over.${view.segment}`, { round: view.round });
  if (your_seats.length > 0 && your_seats.every((seat) => view.out.includes(seat))) {
    return say("wheel.now.out");
  }
  if (view.phase === "toss_up") {
    const isOut = your_seats.length > 0 && legal_actions.length === 0;
    return say(isOut ? "wheel.now.locked_out" : "wheel.now.toss_up");
  }
  const code = `wheel.now.${view.phase}`;
  const isOthers = knows(code) && !your_seats.includes(view.turn);
  return isOthers ? say(code, { name: seatNames(match)[view.turn] }) : null;
}

/**
 * @param {MatchOf<WheelView>} match
 * @param {number} seat
 * @returns {Score}
 */
export function score({ view, hosted }, seat) {
  // In a party nobody resigns: it is the host who takes a seat out.
  if (view.out.includes(seat)) return { note: say(hosted ? "wheel.taken_out" : "wheel.out") };
  const total = view.banked[seat];
  if (view.round_in_play) {
    const figure = numeral(view.round_scores[seat]);
    return { total, figure, note: say("wheel.bank", { points: total }) };
  }
  const isLockedOut = view.phase !== "round_over" && view.locked_out.includes(seat);
  const note = say(isLockedOut ? "wheel.is_locked_out" : "wheel.banked");
  return {
    total,
    figure: numeral(total),
    note: view.phase === "over" ? "" : note,
  };
}
