// What was made of a list, to check and correct before it is saved.

/** @import { Reading } from "../../types.js" */
/** @import { Overrides } from "./overrides.js" */
/** @import { Source } from "./source.js" */
import { call, Problem } from "../../api.js";
import { fill, h } from "../../dom.js";
import { ensurePlayer, goTo } from "../../session.js";
import { say } from "../../words/index.js";
import { confirmed } from "../dialog.js";
import { field } from "../fields.js";
import { attempt, form, refusalLine } from "../message.js";
import { Editor } from "./editor.js";
import { overrideFields } from "./overrides.js";
import { skippedPanel } from "./skipped.js";
import { guardChanges } from "./unsaved.js";

/**
 * @param {Source} source
 * @param {Overrides} [overrides]
 * @returns {Promise<Reading>}
 */
export async function read({ content }, overrides = {}) {
  await ensurePlayer();
  return call("POST", `imports?${new URLSearchParams(overrides)}`, content);
}

export class Preview {
  /** @type {Overrides} */
  #overrides = {};
  #heading = h("h1", { tabindex: -1 }, say("preview.title"));
  #tally = h("p", { class: "lead", role: "status" });
  #fields = h("div");
  #refusal = refusalLine();
  #warnings = h("ul", { class: "warnings", "aria-label": say("preview.warnings") });
  #lists = h("div", { class: "stack" });
  #release = guardChanges(() => true);
  #source;
  #reading;
  #editor;

  /**
   * @param {HTMLElement} main
   * @param {Source} source
   * @param {Reading} reading
   * @param {() => void} back Shows the page that this one replaces.
   */
  constructor(main, source, reading, back) {
    this.#source = source;
    this.#reading = reading;
    this.#editor = this.#present();
    const name = h("input", { name: "name", value: source.name, dir: "auto", required: true });
    const save = h("button", { class: "primary" }, say("preview.save"));
    const saving = form(
      (fields) => this.#save(fields.name),
      h("div", { class: "joined" }, field(say("pack.name"), name), save),
    );
    const onclick = async () => {
      if (!(await this.#mayDiscard("preview.other.ask", "unsaved.discard"))) return;
      this.#release();
      back();
    };
    const choices = h(
      "details",
      { open: reading.puzzles.length === 0 },
      h("summary", {}, say("reading.title")),
      h("div", { class: "stack" }, this.#fields, this.#refusal),
    );
    const other = h("button", { class: "quiet", onclick }, say("preview.other"));
    fill(
      main,
      h("div", { class: "welcome" }, h("div", {}, this.#heading, this.#tally), saving),
      this.#warnings,
      h("div", { class: "reading" }, choices, other),
      this.#lists,
    );
    this.#heading.focus();
  }

  /** @returns {Editor} For the present reading. */
  #present() {
    const { puzzles, language, skipped, warnings } = this.#reading;
    const editor = new Editor(puzzles, language, () => {});
    const lost = say(skipped.length ? "preview.skipped" : "preview.none_skipped", {
      count: skipped.length,
    });
    this.#tally.textContent = `${say("preview.found", { count: puzzles.length })} ${lost}`;
    this.#drawFields();
    fill(this.#warnings, ...warnings.map((warning) => h("li", { class: "caution" }, warning)));
    const skippedRows = skippedPanel(skipped, (puzzle) => editor.add(puzzle));
    fill(this.#lists, skippedRows, editor.element);
    return editor;
  }

  #drawFields() {
    /** @param {Overrides} overrides */
    const change = (overrides) => attempt(this.#refusal, () => this.#readAgain(overrides));
    fill(this.#fields, overrideFields(this.#reading, this.#overrides, change));
  }

  /** @param {Overrides} overrides */
  async #readAgain(overrides) {
    try {
      if (!(await this.#mayDiscard("preview.reread.ask", "preview.reread"))) return;
      this.#reading = await read(this.#source, overrides);
      this.#overrides = overrides;
      this.#editor = this.#present();
    } finally {
      // A choice that came to nothing goes back to what the puzzles show.
      this.#drawFields();
    }
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @returns {Promise<boolean>}
   */
  async #mayDiscard(question, yes) {
    const isCorrected = this.#editor.differsFrom(this.#reading.puzzles);
    return !isCorrected || confirmed(say(question), say(yes), say("unsaved.stay"));
  }

  /** @param {string} name */
  async #save(name) {
    const { puzzles } = this.#editor;
    if (puzzles.length === 0) throw new Problem({ code: "no_puzzles" });
    await ensurePlayer();
    const { id } = await call("POST", "packs", { name, language: this.#reading.language, puzzles });
    this.#release();
    goTo(`packs/${id}`);
    // The form stays busy until the page has gone, so a second press saves no second pack.
    await new Promise(() => {});
  }
}
