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
 * @param {boolean} [isHosted]
 * @returns {Setup}
 */
export function setup(game, settled, isHosted) {
  /** @type {{id: string, name: string}[]} */
  const builtIn = game.options.pack.anyOf
    .filter((/** @type {any} */ pack) => pack.const)
    .map((/** @type {any} */ pack) => ({ id: pack.const, name: pack.title }));
  /** @type {Pack[]} */
  let stored = [];
  let wanted = settled?.id ?? new URLSearchParams(location.search).get("pack") ?? recall("pack");
  let wantedRounds = 3;
  const packs = h("select", { name: "pack" });
  const rounds = h("select", { name: "rounds" });
  const shuffle = check(say("wheel.shuffled"), "shuffled");
  const shuffled = /** @type {HTMLInputElement} */ (shuffle.firstChild);
  const extras = isHosted
    ? [
        check(say("wheel.with_toss_up"), "toss_up", true),
        check(say("wheel.with_bonus"), "bonus", true),
      ]
    : [check(say("wheel.party"), "party")];
  const boxes = extras.map((extra) => /** @type {HTMLInputElement} */ (extra.firstChild));
  const chosen = () => stored.find(({ id }) => id === packs.value);

  const fitRounds = () => {
    const pack = chosen();
    // A toss-up and a bonus round take a puzzle each.
    const [size, each] = [pack?.size ?? Infinity, isHosted ? 1 : 2];
    const spare = () => size - each * boxes.filter((box) => box.checked).length;
    for (const box of boxes) box.checked &&= spare() > 0;
    const counts = ROUNDS.slice(0, spare());
    fill(rounds, ...counts.map((count) => h("option", {}, `${count}`)));
    rounds.value = `${Math.min(wantedRounds, counts.length)}`;
  };
  const fitToPack = () => {
    shuffle.hidden = !chosen();
    shuffled.checked = chosen()?.shuffled ?? false;
    fitRounds();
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
  for (const box of boxes) box.addEventListener("change", fitRounds);
  rounds.addEventListener("change", () => {
    wantedRounds = Number(rounds.value);
  });
  offer(settled ? [settled] : []);
  // Without the list, the built-in packs can still be played.
  const listing = settled ? null : listPacks().then(offer, () => {});

  const link = !settled && h("a", { href: "packs" }, say("wheel.import"));
  const showUsed = isHosted ? [] : [check(say("wheel.show_used"), "show_used")];
  return {
    main: [field(say("wheel.pack"), packs)],
    below: h("div", { class: "pack-extras" }, link, shuffle),
    more: [field(say("wheel.rounds"), rounds), ...showUsed, ...extras],
    async options({ show_used, party, toss_up, bonus }) {
      await listing;
      remember("pack", packs.value);
      return {
        pack: packs.value,
        shuffled: chosen() && shuffled.checked,
        rounds: Number(rounds.value),
        show_used: Boolean(show_used || party || isHosted),
        preset: party || isHosted ? "party" : undefined,
        toss_up: Boolean(party || toss_up),
        bonus_round: Boolean(party || bonus),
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
