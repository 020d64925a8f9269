// What an attempt came to. It compares the player with nobody.

/** @import { Child, Item, Markup } from "../../dom.js" */
/** @import { SoloView } from "../../generated/api" */
import { h, icon } from "../../dom.js";
import { headline, solvedIn } from "../../games/solo-puzzle/commentary.js";
import { signs, tally } from "../../games/solo-puzzle/marks.js";
import { say } from "../../words/say.js";
import { confetti, TROPHY } from "../celebration.js";

/**
 * @param {SoloView} view
 * @param {Child[]} children What to know, or to press, next.
 * @returns {Markup}
 */
export function scoreCard(view, ...children) {
  return h(
    "div",
    { key: "score", class: "card stack" },
    tally(view),
    h("h2", {}, headline(view, true)),
    signs(view),
    ...children,
    solvedIn(view) === view.rounds && confetti(),
  );
}

/**
 * @param {number | null | undefined} place The server gives one only to the best few.
 * @returns {Item}
 */
export function placeLine(place) {
  if (!place) return null;
  const words = say("pupil.place", { place });
  return h("p", { key: "place", class: "victory" }, icon(TROPHY), words);
}
