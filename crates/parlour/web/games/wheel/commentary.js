// The wheel's notices and choices, in words.

/** @import { GameModule } from "../../types.js" */
import { seatNames } from "../../parts/seats.js";
import { knows, say } from "../../words/index.js";
import { wedgeName } from "./disc.js";

const CONSONANTS_TO_PICK = 3;

/** @type {GameModule["describe"]} */
export function describe(notice, names) {
  const outcome = (notice.repeat && ".repeat") || (notice.count === 0 && ".none") || "";
  const code = `wheel.${notice.type}${outcome}`;
  if (!knows(code) || notice.lost === 0) return null;
  const wedge = notice.wedge === undefined ? "" : wedgeName(notice.wedge);
  return say(code, { ...notice, wedge, name: names[notice.seat] });
}

/** @type {GameModule["prompt"]} */
export function prompt({ view, legal_actions }) {
  if (view.phase === "bonus_choosing") {
    if (legal_actions[0]?.type === "buy") return say("wheel.prompt.bonus_vowel");
    const consonants = view.picks.filter((/** @type {string} */ one) => !view.vowels.includes(one));
    return say("wheel.prompt.bonus_choosing", { count: CONSONANTS_TO_PICK - consonants.length });
  }
  if (view.phase !== "choosing") return say(`wheel.prompt.${view.phase}`, { points: view.wedge });
  const open = ["spin", "buy", "solve"].filter((type) =>
    legal_actions.some((one) => one.type === type),
  );
  const choices = open.map((type) => say(`wheel.prompt.${type}`));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
}

/** @type {NonNullable<GameModule["headline"]>} */
export function headline(match) {
  const { view, your_seats, legal_actions } = match;
  if (view.phase === "round_over") return say(`wheel.over.${view.segment}`, view);
  if (view.phase === "toss_up") {
    const isOut = your_seats.length > 0 && legal_actions.length === 0;
    return say(isOut ? "wheel.now.locked_out" : "wheel.now.toss_up");
  }
  const code = `wheel.now.${view.phase}`;
  const isOthers = knows(code) && !your_seats.includes(view.turn);
  return isOthers ? say(code, { name: seatNames(match)[view.turn] }) : null;
}

/** @type {NonNullable<GameModule["score"]>} */
export function score(view, seat) {
  const bank = say("wheel.bank", { points: view.banked[seat] });
  if (view.out.includes(seat)) return { figure: "", note: say("wheel.out") };
  const figure = say("wheel.points", { points: view.banked[seat] });
  if (view.phase === "over") return { figure, note: "" };
  if (view.phase === "round_over") return { figure, note: say("wheel.banked") };
  if (view.locked_out.includes(seat)) return { figure, note: say("wheel.is_locked_out") };
  if (view.segment !== "round") return { figure, note: say("wheel.banked") };
  return { figure: say("wheel.points", { points: view.round_scores[seat] }), note: bank };
}
