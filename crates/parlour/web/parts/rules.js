// A game's rules in a few sentences, for someone who has just been handed the link.

/** @import { GameModule, Match } from "../types.js" */
import { h } from "../dom.js";
import { knows, say } from "../words/index.js";
import { openDialog } from "./dialog.js";

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {HTMLElement}
 */
export function rulesButton(match, game) {
  const explain = () => {
    const list = h("ul", { class: "rules" });
    for (let rule = 1; knows(`rules.${match.game}.${rule}`); rule++) {
      list.append(h("li", {}, say(`rules.${match.game}.${rule}`, game.figures?.(match.view))));
    }
    openDialog(say("match.rules"), list);
  };
  return h("button", { "data-key": "rules", onclick: explain }, say("match.rules"));
}
