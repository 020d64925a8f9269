// The wheel's part of the form for a new match: which puzzles, and how many rounds.

/** @import { Item } from "../../dom.js" */
/** @import { Game, Pack } from "../../generated/api" */
/** @import { Setup } from "../../types.js" */
import { create, h, render } from "../../dom.js";
import { check, field } from "../../parts/fields.js";
import { listPacks } from "../../parts/packs/list.js";
import { recall, remember } from "../../preferences.js";
import { say } from "../../words/index.js";

/** The boxes that add to a match, and the options that each sets. Each option takes a puzzle. */
const EXTRAS = {
  hosted: { with_toss_up: ["toss_up"], with_bonus: ["bonus_round"] },
  plain: { party: ["toss_up", "bonus_round"] },
};

/**
 * The form opens at once, and the stored packs join its list when they arrive.
 * @param {Game} game
 * @param {Pack} [settled]
 * @param {boolean} [isHosted]
 * @returns {Setup}
 */
export function setup(game, settled, isHosted = false) {
  const builtIn = (game.options.pack.anyOf ?? []).flatMap((pack) =>
    pack.const ? [{ id: `${pack.const}`, name: `${pack.title}` }] : [],
  );
  const extras = Object.entries(isHosted ? EXTRAS.hosted : EXTRAS.plain);
  const [packs, below, more] = ["field", "pack-extras", "stack"].map((name) =>
    create("div", { class: name }),
  );
  let stored = settled ? [settled] : [];
  const wanted = {
    pack: settled?.id ?? new URLSearchParams(location.search).get("pack") ?? recall("pack"),
    rounds: Number(game.options.rounds.default),
    extras: new Set(isHosted ? extras.map(([name]) => name) : []),
  };

  /** As much of what is wanted as the pack has puzzles for. */
  const plan = () => {
    const ids = [...stored, ...builtIn].map(({ id }) => id);
    const liked = [wanted.pack, navigator.language.slice(0, 2)];
    const id = liked.find((one) => one && ids.includes(one)) ?? builtIn[0].id;
    const pack = stored.find((one) => one.id === id);
    let spare = pack?.size ?? Infinity;
    const added = [...extras].reverse().flatMap(([name, options]) => {
      if (!wanted.extras.has(name) || spare <= options.length) return [];
      spare -= options.length;
      return options;
    });
    const length = Math.min(Number(game.options.rounds.maximum), spare);
    const counts = Array.from({ length }, (_, index) => index + 1);
    return { id, pack, added, counts, rounds: Math.min(wanted.rounds, counts.length) };
  };

  /** @type {(note: (control: HTMLInputElement) => unknown) => (event: Event) => void} */
  const noting = (note) => (event) => {
    note(/** @type {HTMLInputElement} */ (event.target));
    draw();
  };

  const draw = () => {
    const { id, pack, added, counts, rounds } = plan();
    const [mine, others] = [true, false].map((own) => stored.filter((one) => one.mine === own));
    const groups = Object.entries({ mine, server: others, built_in: builtIn });
    const choosePack = noting(({ value }) => Object.assign(wanted, { pack: value }));
    const list = h("select", { name: "pack", onchange: choosePack }, groups.map(group));
    render(packs, field(say("wheel.pack"), list));
    render(
      below,
      !settled && h("a", { href: "packs" }, say("wheel.import")),
      pack && h("div", { key: id }, check(say("wheel.shuffled"), "shuffled", pack.shuffled)),
    );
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
    for (const select of packs.querySelectorAll("select")) select.value = id;
    for (const select of more.querySelectorAll("select")) select.value = `${rounds}`;
    for (const [name, [option]] of extras) {
      const box = more.querySelector(`[name="${name}"]`);
      if (box instanceof HTMLInputElement) box.checked = added.includes(option);
    }
  };
  draw();
  /** @param {Pack[]} found */
  const offer = (found) => {
    stored = found;
    draw();
  };
  // Without the list, the built-in packs can still be played.
  const listing = settled ? null : listPacks().then(offer, () => {});

  return {
    main: packs,
    below,
    more,
    async options({ show_used, shuffled }) {
      const wasListed = stored.length > 0;
      await listing;
      const { id, pack, added, rounds } = plan();
      const isParty = isHosted || added.length > 0;
      remember("pack", id);
      return {
        pack: id,
        shuffled: pack && (wasListed ? Boolean(shuffled) : pack.shuffled),
        rounds,
        show_used: isParty || Boolean(show_used),
        preset: isParty ? "party" : undefined,
        toss_up: added.includes("toss_up"),
        bonus_round: added.includes("bonus_round"),
      };
    },
  };
}

/**
 * @param {[code: string, packs: {id: string, name: string}[]]} shelf
 * @returns {Item}
 */
function group([code, packs]) {
  const options = packs.map(({ id, name }) => h("option", { value: id, dir: "auto" }, name));
  return packs.length > 0 && h("optgroup", { label: say(`wheel.packs.${code}`) }, options);
}
