// The choice of puzzles in a form. It shows at once, and the stored packs join its list when they arrive.

/** @import { Game, Pack } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { check, field } from "../../parts/fields.js";
import { listPacks } from "../../parts/packs/list.js";
import { builtInPacks, packMenu } from "../../parts/packs/menu.js";
import { recall, remember } from "../../preferences.js";
import { LANGUAGE } from "../../words/locale.js";
import { say } from "../../words/say.js";

/** For each language, so that a change of language brings its own puzzles. */
const LAST_PACK = `pack.${LANGUAGE}`;

export class PackChoice {
  main = create("div", { class: "field" });
  below = create("div", { class: "pack-extras" });
  /** @type {Pack[]} */
  #stored;
  #builtIn;
  #wanted;
  #isSettled;
  #listing;
  #changed;

  /**
   * @param {Game} game
   * @param {Pack | undefined} settled
   * @param {() => void} changed
   */
  constructor(game, settled, changed) {
    this.#builtIn = builtInPacks(game);
    this.#stored = settled ? [settled] : [];
    this.#isSettled = Boolean(settled);
    this.#wanted =
      settled?.id ?? new URLSearchParams(location.search).get("pack") ?? recall(LAST_PACK);
    this.#changed = changed;
    /** @param {Pack[]} found */
    const offer = (found) => {
      this.#stored = found;
      this.#draw();
      changed();
    };
    // Without the list, the built-in packs can still be played.
    this.#listing = settled ? null : listPacks().then(offer, () => {});
    this.#draw();
  }

  /** @returns {{id: string, pack?: Pack}} A built-in one has only its id. */
  get chosen() {
    const ids = [...this.#stored, ...this.#builtIn].map(({ id }) => id);
    const liked = [this.#wanted, LANGUAGE];
    const id = liked.find((one) => one && ids.includes(one)) ?? this.#builtIn[0].id;
    return { id, pack: this.#stored.find((one) => one.id === id) };
  }

  /**
   * @param {Record<string, string>} fields
   * @returns {Promise<{pack: string, shuffled?: boolean}>} Once the list is in, and the choice final.
   */
  async options({ shuffled }) {
    const wasListed = this.#stored.length > 0;
    await this.#listing;
    const { id, pack } = this.chosen;
    remember(LAST_PACK, id);
    return { pack: id, shuffled: pack && (wasListed ? Boolean(shuffled) : pack.shuffled) };
  }

  #draw() {
    const { id, pack } = this.chosen;
    /** @param {Event} event */
    const onchange = ({ target }) => {
      this.#wanted = /** @type {HTMLSelectElement} */ (target).value;
      this.#draw();
      this.#changed();
    };
    const list = h("select", { name: "pack", onchange }, packMenu(this.#stored, this.#builtIn));
    render(this.main, field(say("wheel.pack"), list));
    render(
      this.below,
      !this.#isSettled && h("a", { href: "packs" }, say("wheel.import")),
      pack && h("div", { key: id }, check(say("wheel.shuffled"), "shuffled", pack.shuffled)),
    );
    for (const select of this.main.querySelectorAll("select")) select.value = id;
  }
}
