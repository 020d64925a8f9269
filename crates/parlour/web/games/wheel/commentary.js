// The wheel's notices and choices, in words.

/** @import { GameModule } from "../../types.js" */
import { knows, say } from "../../words/index.js";
import { wedgeName } from "./disc.js";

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
  if (view.phase !== "choosing") return say(`wheel.prompt.${view.phase}`, { points: view.wedge });
  const open = ["spin", "buy", "solve"].filter((type) =>
    legal_actions.some((one) => one.type === type),
  );
  const choices = open.map((type) => say(`wheel.prompt.${type}`));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
}

/** @type {NonNullable<GameModule["headline"]>} */
export function headline({ view }) {
  return view.phase === "round_over" ? say("wheel.round_over", view) : null;
}

/** @type {NonNullable<GameModule["score"]>} */
export function score(view, seat) {
  const bank = say("wheel.bank", { points: view.banked[seat] });
  if (view.out.includes(seat)) return { figure: "", note: say("wheel.out") };
  if (view.phase === "over")
    return { figure: say("wheel.points", { points: view.banked[seat] }), note: "" };
  return { figure: say("wheel.points", { points: view.round_scores[seat] }), note: bank };
}
