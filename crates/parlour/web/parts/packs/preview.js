// What was made of a list, to check and correct before it is saved.

/** @import { ImportReport } from "../../generated/api" */
/** @import { Overrides } from "./overrides.js" */
/** @import { Source } from "./source.js" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { Problem } from "../../problem.js";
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
 * @returns {Promise<ImportReport>}
 */
export async function read({ content }, overrides = {}) {
  await ensurePlayer();
  return call("POST /imports", overrides, content);
}

export class Preview {
  /** @type {Overrides} */
  #overrides = {};
  #heading = create("h1", { tabindex: -1 }, say("preview.title"));
  #fields = create("form");
  #refusal = refusalLine();
  #release = guardChanges(() => true);
  #main;
  #source;
  #back;
  #saving;
  #choices;
  #result;

  /**
   * @param {HTMLElement} main
   * @param {Source} source
   * @param {ImportReport} reading
   * @param {() => void} back Shows the page that this one replaces.
   */
  constructor(main, source, reading, back) {
    this.#main = main;
    this.#source = source;
    this.#back = back;
    this.#result = resultOf(reading);
    const name = h("input", { name: "name", value: source.name, dir: "auto", required: true });
    const save = h("button", { class: "primary" }, say("preview.save"));
    this.#saving = form(
      (fields) => this.#save(fields.name),
      h("div", { class: "joined" }, field(say("pack.name"), name), save),
    );
    this.#choices = h(
      "details",
      { open: reading.puzzles.length === 0 },
      h("summary", {}, say("reading.title")),
      h("div", { class: "stack" }, this.#fields, this.#refusal),
    );
    this.#draw();
    this.#heading.focus();
  }

  #draw() {
    const { reading, editor, skipped } = this.#result;
    /** @param {Overrides} overrides */
    const change = (overrides) => attempt(this.#refusal, () => this.#readAgain(overrides));
    render(this.#fields, overrideFields(reading, this.#overrides, change));
    // A choice that came to nothing goes back to what the puzzles show.
    this.#fields.reset();
    const words = [this.#heading, h("p", { class: "lead", role: "status" }, tally(reading))];
    const warnings = reading.warnings.map((warning) => h("li", { class: "caution" }, warning));
    const other = { class: "quiet", onclick: () => this.#leave() };
    render(
      this.#main,
      h("div", { class: "welcome" }, h("div", {}, words), this.#saving),
      h("ul", { class: "warnings", "aria-label": say("preview.warnings") }, warnings),
      h("div", { class: "reading" }, this.#choices, h("button", other, say("preview.other"))),
      h("div", { class: "stack" }, skipped, editor.element),
    );
  }

  /** @param {Overrides} overrides */
  async #readAgain(overrides) {
    try {
      if (!(await this.#mayDiscard("preview.reread.ask", "preview.reread"))) return;
      this.#result = resultOf(await read(this.#source, overrides));
      this.#overrides = overrides;
    } finally {
      // The person may have left for another list meanwhile.
      if (this.#heading.isConnected) this.#draw();
    }
  }

  async #leave() {
    if (!(await this.#mayDiscard("preview.other.ask", "unsaved.discard"))) return;
    this.#release();
    this.#back();
  }

  /**
   * @param {string} question
   * @param {string} yes
   * @returns {Promise<boolean>}
   */
  async #mayDiscard(question, yes) {
    const { editor, reading } = this.#result;
    const isCorrected = editor.differsFrom(reading.puzzles);
    return !isCorrected || confirmed(say(question), say(yes), say("unsaved.stay"));
  }

  /** @param {string} name */
  async #save(name) {
    const [{ puzzles }, { language }] = [this.#result.editor, this.#result.reading];
    if (puzzles.length === 0) throw new Problem({ reason: "no_puzzles" });
    await ensurePlayer();
    const { id } = await call("POST /packs", {}, { name, language, puzzles });
    this.#release();
    await goTo(`packs/${id}`);
  }
}

/**
 * @param {ImportReport} reading
 * @returns {{reading: ImportReport, editor: Editor, skipped: HTMLElement | null}}
 */
function resultOf(reading) {
  const editor = new Editor(reading.puzzles, reading.language, () => {});
  const skipped = skippedPanel(reading.skipped, (puzzle) => editor.add(puzzle));
  return { reading, editor, skipped };
}

/**
 * @param {ImportReport} reading
 * @returns {string}
 */
function tally({ puzzles, skipped }) {
  const count = skipped.length;
  const lost = say(count ? "preview.skipped" : "preview.none_skipped", { count });
  return `${say("preview.found", { count: puzzles.length })} ${lost}`;
}
