// The wheel's part of the form for a new match: which puzzles, and how many rounds.

/** @import { Game, Pack } from "../../generated/api" */
/** @import { Setup } from "../../types.js" */
import { create, h, render } from "../../dom.js";
import { check, field } from "../../parts/fields.js";
import { say } from "../../words/say.js";
import { PackChoice } from "./pack-choice.js";

/** The boxes that add to a match, and the options that each sets. Each option takes a puzzle. */
const EXTRAS = {
  hosted: { with_toss_up: ["toss_up"], with_bonus: ["bonus_round"] },
  plain: { party: ["toss_up", "bonus_round"] },
};

/**
 * @param {Game} game
 * @param {Pack} [settled]
 * @param {boolean} [isHosted]
 * @returns {Setup}
 */
export function setup(game, settled, isHosted = false) {
  const extras = Object.entries(isHosted ? EXTRAS.hosted : EXTRAS.plain);
  const packs = new PackChoice(game, settled, () => draw());
  const more = create("div", { class: "stack" });
  const wanted = {
    rounds: Number(game.options.rounds.default),
    extras: new Set(isHosted ? extras.map(([name]) => name) : []),
  };

  /** As much of what is wanted as the pack has puzzles for. */
  const plan = () => {
    let spare = packs.chosen.pack?.size ?? Infinity;
    const added = [...extras].reverse().flatMap(([name, options]) => {
      if (!wanted.extras.has(name) || spare <= options.length) return [];
      spare -= options.length;
      return options;
    });
    const length = Math.min(Number(game.options.rounds.maximum), spare);
    const counts = Array.from({ length }, (_, index) => index + 1);
    return { added, counts, rounds: Math.min(wanted.rounds, counts.length) };
  };

  /** @type {(note: (control: HTMLInputElement) => unknown) => (event: Event) => void} */
  const noting = (note) => (event) => {
    note(/** @type {HTMLInputElement} */ (event.target));
    draw();
  };

  const draw = () => {
    const { added, counts, rounds } = plan();
    const chooseRounds = noting(({ value }) => Object.assign(wanted, { rounds: Number(value) }));
    const numbers = counts.map((count) => h("option", {}, `${count}`));
    const tick = noting(({ name, checked }) => wanted.extras[checked ? "add" : "delete"](name));
    render(
      more,
      field(say("wheel.rounds"), h("select", { name: "rounds", onchange: chooseRounds }, numbers)),
      counts.length < Number(game.options.rounds.maximum) &&
        h("p", { class: "hint" }, say("wheel.rounds.limited", { count: counts.length })),
      !isHosted && check(say("wheel.show_used"), "show_used"),
      extras.map(([name]) => h("div", { onchange: tick }, check(say(`wheel.${name}`), name))),
    );
    // The pack may overrule what was chosen, which a default value cannot do.
    for (const select of more.querySelectorAll("select")) select.value = `${rounds}`;
    for (const [name, [option]] of extras) {
      const box = more.querySelector(`[name="${name}"]`);
      if (box instanceof HTMLInputElement) box.checked = added.includes(option);
    }
  };
  draw();

  return {
    main: packs.main,
    below: packs.below,
    more,
    async options(fields) {
      const puzzles = await packs.options(fields);
      const { added, rounds } = plan();
      const isParty = isHosted || added.length > 0;
      return {
        ...puzzles,
        rounds,
        show_used: isParty || Boolean(fields.show_used),
        preset: isParty ? "party" : undefined,
        toss_up: added.includes("toss_up"),
        bonus_round: added.includes("bonus_round"),
      };
    },
  };
}
