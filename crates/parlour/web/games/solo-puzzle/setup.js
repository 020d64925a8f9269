// Solo Puzzle's part of the form for a new match: which puzzles, how many, and how exactly.

/** @import { Game, Pack } from "../../generated/api" */
/** @import { Setup } from "../../types.js" */
import { create, h, render } from "../../dom.js";
import { check, field } from "../../parts/fields.js";
import { say } from "../../words/say.js";
import { PackChoice } from "../wheel/pack-choice.js";

/**
 * @param {Game} game
 * @param {Pack} [settled]
 * @returns {Setup}
 */
export function setup(game, settled) {
  const packs = new PackChoice(game, settled, () => draw());
  let wanted = Number(game.options.rounds.default);
  const count = create("select", { onchange: () => (wanted = Number(count.value)) });
  const draw = () => {
    const most = Number(game.options.rounds.maximum);
    const length = Math.min(most, packs.chosen.pack?.size ?? most);
    const numbers = Array.from({ length }, (_, index) => h("option", {}, `${index + 1}`));
    render(count, numbers);
    count.value = `${Math.min(wanted, length)}`;
  };
  draw();
  return {
    main: h("div", { class: "pair solo-setup" }, packs.main, field(say("solo.rounds"), count)),
    below: packs.below,
    more: check(say("solo.strict"), "strict"),
    async options(fields) {
      const puzzles = await packs.options(fields);
      return { ...puzzles, rounds: Number(count.value) || wanted, strict: Boolean(fields.strict) };
    },
  };
}
