// A saved pack with the changes that its owner has yet to save.

/** @import { Pack, PackChange, Puzzle } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { isRefusal, Problem } from "../../problem.js";
import { say } from "../../words/index.js";
import { confirmed } from "../dialog.js";
import { choice, field } from "../fields.js";
import { Editor } from "./editor.js";
import { LANGUAGES } from "./wheel.js";

/** @typedef {Omit<PackChange, "puzzles"> & {puzzles?: Puzzle[]}} Changes */

const SETTINGS = /** @type {const} */ (["name", "language", "shuffled", "next"]);

export class Draft {
  /**
   * @param {Pack} saved With its puzzles.
   * @param {() => void} changed
   */
  constructor(saved, changed) {
    this.saved = { ...saved, puzzles: saved.puzzles ?? [] };
    const oninput = () => {
      const { language, shuffled } = this.#settings();
      this.editor.setLanguage(language);
      this.#draw(shuffled);
      changed();
    };
    /** @param {Event} event */
    const onsubmit = (event) => event.preventDefault();
    this.fields = create("form", { class: "settings", oninput, onsubmit });
    this.editor = new Editor(this.saved.puzzles, saved.language, changed);
    this.#draw(saved.shuffled);
  }

  /**
   * @param {boolean} isShuffled
   * @param {string} [refused] The setting that the server would not take.
   */
  #draw(isShuffled, refused) {
    const { name, language, shuffled, next } = this.saved;
    const orders = ["false", "true"].map((value) => [value, say(`pack.order.${value}`)]);
    /** @param {string} key */
    const named = (key) => ({ name: key, "aria-invalid": key === refused && "true" });
    const start = h("input", { ...named("next"), type: "number", min: 1, value: next });
    render(
      this.fields,
      field(
        say("pack.name"),
        h("input", { ...named("name"), value: name, dir: "auto", required: true }),
      ),
      choice(say("pack.language"), "language", LANGUAGES, language),
      choice(say("pack.order"), "shuffled", orders, `${shuffled}`),
      !isShuffled && field(say("pack.next"), start),
    );
  }

  /** @returns {boolean} */
  hasChanges() {
    return Object.keys(this.#changes()).length > 0;
  }

  /** @returns {Promise<boolean>} False if the owner has more to do first. */
  async save() {
    if (!this.fields.reportValidity()) return false;
    if (this.editor.puzzles.length === 0) throw new Problem({ reason: "no_puzzles" });
    const [before, changes] = [this.#settings(), this.#changes()];
    const pack = await this.#send(changes, this.saved.version).catch((error) => {
      if (error instanceof Problem && error.field) this.#pointAt(error.field);
      throw error;
    });
    if (!pack) return false;
    // The server may have tidied a setting. One that was changed again meanwhile is left alone.
    const now = this.#settings();
    for (const key of SETTINGS) {
      const control = this.#control(key);
      if (control && now[key] === before[key]) control.value = `${pack[key]}`;
    }
    this.saved = { ...pack, puzzles: changes.puzzles ?? this.saved.puzzles };
    this.#draw(this.#settings().shuffled);
    return true;
  }

  /**
   * @param {Changes} changes
   * @param {number} version
   * @returns {Promise<Pack | null>}
   */
  async #send(changes, version) {
    const { id } = this.saved;
    try {
      return await call("PATCH /packs/{id}", { id }, { ...changes, version });
    } catch (error) {
      if (!isRefusal(error, "stale_version")) throw error;
    }
    const present = await call("GET /packs/{id}", { id });
    // Playing or sharing the pack is no clash with editing it.
    const isClash = content(present) !== content(this.saved);
    if (!isClash) return this.#send(changes, present.version);
    const isWanted = confirmed(say("unsaved.stale"), say("unsaved.replace"), say("unsaved.stay"));
    if (!(await isWanted)) return null;
    const { name, language } = this.#settings();
    const puzzles = changes.puzzles ?? this.saved.puzzles;
    return call("PATCH /packs/{id}", { id }, { ...changes, name, language, puzzles });
  }

  /** @param {string} setting */
  #pointAt(setting) {
    this.#draw(this.#settings().shuffled, setting);
    this.#control(setting)?.focus();
  }

  /** @param {string} setting */
  #control(setting) {
    const control = this.fields.elements.namedItem(setting);
    return /** @type {HTMLInputElement | HTMLSelectElement | null} */ (control);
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

  /** @returns {Changes} */
  #changes() {
    const settings = this.#settings();
    const changed = SETTINGS.filter((key) => settings[key] !== this.saved[key]);
    const isEdited = this.editor.differsFrom(this.saved.puzzles);
    return {
      ...Object.fromEntries(changed.map((key) => [key, settings[key]])),
      ...(isEdited && { puzzles: [...this.editor.puzzles] }),
    };
  }
}

/**
 * @param {Pack} pack
 * @returns {string}
 */
function content({ name, language, puzzles }) {
  const rows = puzzles?.map(({ category, answer, clue }) => [category, answer, clue]);
  return JSON.stringify([name, language, rows]);
}
