// A saved pack with the changes that its owner has yet to save.

/** @import { Content } from "./merge.js" */
/** @import { Saved } from "./saver.js" */
import { create, h, render } from "../../dom.js";
import { isRefusal, Problem } from "../../problem.js";
import { say } from "../../words/say.js";
import { confirmed } from "../dialog.js";
import { choice, field } from "../fields.js";
import { Editor } from "./editor.js";
import { merge } from "./merge.js";
import { hasChanges, isSameContent, Saver, SETTINGS, tidyName } from "./saver.js";
import { languageChoice } from "./wheel.js";

export class Draft {
  #saver;
  #changed;

  /**
   * @param {Saved} saved
   * @param {() => void} changed
   */
  constructor(saved, changed) {
    this.saved = saved;
    this.#saver = new Saver(saved);
    this.#changed = changed;
    const oninput = () => {
      const { language, shuffled } = this.#content();
      this.editor.setLanguage(language);
      this.#draw(shuffled);
      changed();
    };
    /** @param {Event} event */
    const onsubmit = (event) => event.preventDefault();
    this.fields = create("form", { class: "settings", oninput, onsubmit });
    this.editor = new Editor(saved.puzzles, saved.language, changed);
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
      languageChoice(language),
      choice(say("pack.order"), "shuffled", orders, `${shuffled}`),
      !isShuffled && field(say("pack.next"), start),
    );
  }

  /** @returns {boolean} */
  hasChanges() {
    const { saved } = this.#saver;
    return !saved || this.#saver.isInDoubt() || hasChanges(saved, this.#content());
  }

  /**
   * @returns {Promise<"saved" | "merged" | "saved_anew" | null>} Null if the owner has more to do.
   */
  async save() {
    if (!this.fields.reportValidity()) return null;
    try {
      return await this.#send();
    } catch (error) {
      if (error instanceof Problem && error.field) this.#pointAt(error.field);
      // Another tab may also have signed this browser out, or in as someone else.
      if (!isRefusal(error, "not_found", "unauthenticated")) throw error;
    }
    const answers = /** @type {const} */ ([say("unsaved.anew"), say("unsaved.stay"), "primary"]);
    if (!(await confirmed(say("unsaved.gone"), ...answers))) return null;
    this.#saver.startAnew();
    return this.save();
  }

  /** @returns {Promise<"saved" | "merged" | "saved_anew">} */
  async #send() {
    const [{ id }, wanted] = [this.saved, this.#content()];
    let sent = wanted;
    /** @param {Content} outcome */
    const adopt = (outcome) => {
      // The owner may have gone on editing while the request was away.
      const content = merge(sent, this.#content(), outcome);
      [sent, this.saved] = [outcome, this.#saver.saved ?? this.saved];
      this.#show(content);
    };
    adopt(await this.#saver.save(wanted, adopt));
    if (this.saved.id !== id) return "saved_anew";
    return isSameContent(wanted, this.saved) ? "saved" : "merged";
  }

  /** @param {Content} content */
  #show(content) {
    this.#draw(content.shuffled);
    for (const key of SETTINGS) {
      const control = this.#control(key);
      const isTyping = control === document.activeElement && this.#content()[key] === content[key];
      if (control && !isTyping) control.value = `${content[key]}`;
    }
    this.editor.replace(content.puzzles, content.language);
    this.#changed();
  }

  /** @param {string} setting */
  #pointAt(setting) {
    this.#draw(this.#content().shuffled, setting);
    this.#control(setting)?.focus();
  }

  /** @param {string} setting */
  #control(setting) {
    const control = this.fields.elements.namedItem(setting);
    return /** @type {HTMLInputElement | HTMLSelectElement | null} */ (control);
  }

  /** @returns {Content} */
  #content() {
    const values = new FormData(this.fields);
    return {
      name: tidyName(`${values.get("name")}`),
      language: `${values.get("language")}`,
      shuffled: values.get("shuffled") === "true",
      next: Number(values.get("next")) || this.saved.next,
      puzzles: [...this.editor.puzzles],
    };
  }
}
