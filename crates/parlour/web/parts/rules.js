// A game's rules in a few sentences, for someone who has just been handed the link.

/** @import { Markup } from "../dom.js" */
/** @import { View } from "../generated/api" */
/** @import { GameModule, MatchOf } from "../types.js" */
import { h } from "../dom.js";
import { say } from "../words/say.js";
import { openDialog } from "./dialog.js";

/**
 * @template {View} V
 * @param {MatchOf<V>} match
 * @param {GameModule<V>} game
 * @returns {Markup}
 */
export function rulesButton(match, game) {
  const onclick = () => {
    const rules = game.rules(match).map((rule) => h("li", {}, rule));
    openDialog(say("match.rules"), h("ul", { class: "rules" }, rules));
  };
  return h("button", { onclick }, say("match.rules"));
}
