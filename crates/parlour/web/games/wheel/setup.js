// The wheel's part of the form for a new match: which puzzles, and how many rounds.

/** @import { Game, Pack, Setup } from "../../types.js" */
import { fill, h } from "../../dom.js";
import { check, field } from "../../parts/fields.js";
import { listPacks } from "../../parts/packs/list.js";
import { recall, remember } from "../../preferences.js";
import { say } from "../../words/index.js";

const ROUNDS = [1, 2, 3, 4, 5];

/**
 * The form opens at once, and the stored packs join its list when they arrive.
 * @param {Game} game
 * @param {Pack} [settled]
 * @returns {Setup}
 */
export function setup(game, settled) {
  /** @type {{id: string, name: string}[]} */
  const builtIn = game.options.pack.anyOf
    .filter((/** @type {any} */ pack) => pack.const)
    .map((/** @type {any} */ pack) => ({ id: pack.const, name: pack.title }));
  /** @type {Pack[]} */
  let stored = [];
  let wanted = settled?.id ?? recall("pack");
  let wantedRounds = 3;
  const packs = h("select", { name: "pack" });
  const rounds = h("select", { name: "rounds" });
  const shuffle = check(say("wheel.shuffled"), "shuffled");
  const shuffled = /** @type {HTMLInputElement} */ (shuffle.firstChild);
  const chosen = () => stored.find(({ id }) => id === packs.value);

  const fitToPack = () => {
    const pack = chosen();
    const counts = ROUNDS.slice(0, pack?.size);
    fill(rounds, ...counts.map((count) => h("option", {}, `${count}`)));
    rounds.value = `${Math.min(wantedRounds, counts.length)}`;
    shuffle.hidden = !pack;
    shuffled.checked = pack?.shuffled ?? false;
  };
  /** @param {Pack[]} found */
  const offer = (found) => {
    stored = found;
    const [mine, others] = [true, false].map((own) => found.filter((pack) => pack.mine === own));
    fill(packs, group("mine", mine), group("server", others), group("built_in", builtIn));
    const ids = [...found, ...builtIn].map(({ id }) => id);
    const liked = [wanted, navigator.language.slice(0, 2)].find((id) => id && ids.includes(id));
    packs.value = liked ?? builtIn[0].id;
    fitToPack();
  };
  packs.addEventListener("change", () => {
    wanted = packs.value;
    fitToPack();
  });
  rounds.addEventListener("change", () => {
    wantedRounds = Number(rounds.value);
  });
  offer(settled ? [settled] : []);
  // Without the list, the built-in packs can still be played.
  const listing = settled ? null : listPacks().then(offer, () => {});

  const importLink = !settled && h("a", { href: "packs" }, say("wheel.import"));
  return {
    main: [field(say("wheel.pack"), packs)],
    below: h("div", { class: "pack-extras" }, importLink, shuffle),
    more: [field(say("wheel.rounds"), rounds), check(say("wheel.show_used"), "show_used")],
    async options({ show_used }) {
      await listing;
      remember("pack", packs.value);
      return {
        pack: packs.value,
        shuffled: chosen() && shuffled.checked,
        rounds: Number(rounds.value),
        show_used: Boolean(show_used),
      };
    },
  };
}

/**
 * @param {string} code
 * @param {{id: string, name: string}[]} packs
 * @returns {HTMLElement | null}
 */
function group(code, packs) {
  const options = packs.map(({ id, name }) => h("option", { value: id, dir: "auto" }, name));
  return packs.length ? h("optgroup", { label: say(`wheel.packs.${code}`) }, ...options) : null;
}
