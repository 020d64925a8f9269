// A saved pack with the changes that its owner has yet to save.

/** @import { Pack, Puzzle } from "../../types.js" */
import { call, get, Problem } from "../../api.js";
import { h } from "../../dom.js";
import { say } from "../../words/index.js";
import { confirmed } from "../dialog.js";
import { choice, field } from "../fields.js";
import { Editor } from "./editor.js";
import { LANGUAGES } from "./wheel.js";

/** @typedef {Pack & {puzzles: Puzzle[]}} WholePack */

export class Draft {
  #next;

  /**
   * @param {WholePack} saved
   * @param {() => void} changed
   */
  constructor(saved, changed) {
    this.saved = saved;
    const name = h("input", { name: "name", value: saved.name, dir: "auto", required: true });
    this.#next = h("input", { name: "next", type: "number", min: 1, value: saved.next });
    const orders = ["false", "true"].map((value) => [value, say(`pack.order.${value}`)]);
    const language = choice(say("pack.language"), "language", LANGUAGES, saved.language);
    const next = field(say("pack.next"), this.#next);
    const showNext = () => {
      this.#next.disabled = this.#settings().shuffled;
      next.hidden = this.#next.disabled;
    };
    const update = () => {
      showNext();
      changed();
    };
    this.fields = h(
      "form",
      { class: "settings", oninput: update },
      field(say("pack.name"), name),
      language,
      choice(say("pack.order"), "shuffled", orders, `${saved.shuffled}`),
      next,
    );
    showNext();
    this.editor = new Editor(saved.puzzles, saved.language, changed);
    language.addEventListener("change", () => this.editor.setLanguage(this.#settings().language));
  }

  /** @returns {boolean} */
  hasChanges() {
    return Object.keys(this.#changes()).length > 0;
  }

  /** @returns {Promise<boolean>} False if the owner has more to do first. */
  async save() {
    if (!this.fields.reportValidity()) return false;
    if (this.editor.puzzles.length === 0) throw new Problem({ code: "no_puzzles" });
    const [before, changes] = [this.#settings(), this.#changes()];
    const pack = await this.#send(changes, this.saved.version);
    if (!pack) return false;
    this.saved = { ...pack, puzzles: changes.puzzles ?? this.saved.puzzles };
    // The server may have tidied a setting. One that was changed again meanwhile is left alone.
    const now = this.#settings();
    for (const key of /** @type {const} */ (["name", "language", "shuffled", "next"])) {
      const control = /** @type {HTMLInputElement} */ (this.fields.elements.namedItem(key));
      if (now[key] === before[key]) control.value = `${pack[key]}`;
    }
    return true;
  }

  /**
   * @param {Partial<WholePack>} changes
   * @param {number} version
   * @returns {Promise<Pack | null>}
   */
  async #send(changes, version) {
    const path = `packs/${this.saved.id}`;
    try {
      return await call("PATCH", path, { ...changes, version });
    } catch (error) {
      if (!(error instanceof Problem && error.code === "stale_version")) throw error;
    }
    /** @type {WholePack} */
    const present = await get(path);
    // Playing or sharing the pack is no clash with editing it.
    const isClash = content(present) !== content(this.saved);
    if (!isClash) return this.#send(changes, present.version);
    const isWanted = confirmed(say("unsaved.stale"), say("unsaved.replace"), say("unsaved.stay"));
    if (!(await isWanted)) return null;
    const { name, language } = this.#settings();
    const puzzles = changes.puzzles ?? this.saved.puzzles;
    return call("PATCH", path, { ...changes, name, language, puzzles });
  }

  #settings() {
    const values = new FormData(this.fields);
    return {
      name: `${values.get("name")}`,
      language: `${values.get("language")}`,
      shuffled: values.get("shuffled") === "true",
      next: Number(values.get("next")) || this.saved.next,
    };
  }

  /** @returns {Partial<WholePack>} */
  #changes() {
    const settings = Object.entries(this.#settings()).filter(
      ([key, value]) => value !== this.saved[/** @type {keyof Pack} */ (key)],
    );
    const isEdited = this.editor.differsFrom(this.saved.puzzles);
    return {
      ...Object.fromEntries(settings),
      ...(isEdited && { puzzles: [...this.editor.puzzles] }),
    };
  }
}

/**
 * @param {WholePack} pack
 * @returns {string}
 */
function content({ name, language, puzzles }) {
  const rows = puzzles.map(({ category, answer, clue }) => [category, answer, clue]);
  return JSON.stringify([name, language, rows]);
}
