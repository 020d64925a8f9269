// What was made of a list, to check and correct before it is saved.

/** @import { Child } from "../../dom.js" */
/** @import { ImportAlternative, ImportOptions, ImportReport } from "../../generated/api" */
/** @import { Content } from "./merge.js" */
/** @import { Overrides } from "./overrides.js" */
/** @import { Source } from "./source.js" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { isRefusal } from "../../problem.js";
import { ensurePlayer, goTo } from "../../session.js";
import { say } from "../../words/say.js";
import { confirmed } from "../dialog.js";
import { field } from "../fields.js";
import { attempt, form, refusalLine } from "../message.js";
import { Corrections } from "./corrections.js";
import { Editor } from "./editor.js";
import { amended, NO_OVERRIDES, overrideFields } from "./overrides.js";
import { isSameList } from "./pairing.js";
import { Readings } from "./readings.js";
import { warningText } from "./remarks.js";
import { Saver, tidyName } from "./saver.js";
import { Skipped } from "./skipped.js";
import { guardChanges } from "./unsaved.js";

/**
 * @param {Source} source
 * @param {ImportOptions} [options]
 * @returns {Promise<ImportReport>}
 */
export async function read({ content }, options = {}) {
  await ensurePlayer();
  return call("POST /imports", { ...options }, content);
}

/** @typedef {{label: string, path: (id: string) => string}} Onward The button that saves, and where it leads. */

export class Preview {
  /** Those that gave `#reading`, and those that were last asked for. */
  #overrides = NO_OVERRIDES;
  #wanted = NO_OVERRIDES;
  /** @type {Promise<unknown>} */
  #rereading = Promise.resolve();
  #heading = create("h1", { tabindex: -1 });
  #fields = create("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  #choices = create("details");
  #refusal = refusalLine();
  #release = guardChanges(() => true);
  #saver = new Saver();
  #main;
  #source;
  #back;
  #onward;
  #reading;
  #readings;
  #isAsking;
  #editor;
  #corrections;
  #skipped;
  #name;
  #saving;

  /**
   * @param {HTMLElement} main
   * @param {Source} source
   * @param {ImportReport} reading
   * @param {() => void} back Shows the page that this one replaces.
   * @param {Onward} onward
   */
  constructor(main, source, reading, back, onward) {
    // The person may have left for another list by the time that an answer arrives.
    const redraw = () => this.#heading.isConnected && this.#draw();
    this.#main = main;
    this.#source = source;
    this.#back = back;
    this.#onward = onward;
    this.#reading = reading;
    this.#readings = new Readings(reading, redraw);
    this.#isAsking = !reading.sure && this.#readings.count > 0;
    this.#choices.open = !this.#isAsking && (!reading.sure || reading.puzzles.length === 0);
    this.#editor = new Editor(reading.puzzles, reading.language, redraw);
    this.#corrections = new Corrections(reading, this.#editor);
    this.#skipped = new Skipped(this.#corrections, redraw);
    this.#name = create("input", { name: "name", value: source.name, dir: "auto", required: true });
    const save = h("button", { class: "primary" }, onward.label);
    this.#saving = form(
      () => this.#save(),
      h("div", { class: "joined" }, field(say("pack.name"), this.#name), save),
    );
    this.#draw();
    this.#heading.focus();
  }

  #draw() {
    render(this.#heading, say(this.#isAsking ? "question.title" : "preview.title"));
    const leave = { class: "quiet", onclick: () => this.#leave() };
    const other = h("button", leave, say("preview.other"));
    render(this.#main, ...(this.#isAsking ? this.#question(other) : this.#puzzles(other)));
  }

  /**
   * @param {Child} other The way to another list.
   * @returns {Child[]}
   */
  #question(other) {
    const onclick = () => {
      this.#choices.open = true;
      this.#endQuestion();
    };
    const neither = h("button", { class: "quiet", onclick }, say("question.neither"));
    const lead = h("p", { class: "lead" }, say("question.lead", { count: this.#readings.count }));
    const cards = this.#readings.cards((offer) => this.#choose(offer));
    const ways = h("div", { class: "row" }, neither, other);
    return [h("div", { class: "question stack" }, this.#heading, lead, this.#refusal, cards, ways)];
  }

  /**
   * @param {Child} other The way to another list.
   * @returns {Child[]}
   */
  #puzzles(other) {
    const [reading, { count, faults, layout }] = [this.#reading, this.#skipped.describe()];
    /** @param {{name: string, value: string} | null} control */
    const change = (control) =>
      this.#request(control ? amended(this.#wanted, control, reading) : NO_OVERRIDES);
    render(this.#fields, overrideFields(reading, this.#overrides, change));
    const cards =
      this.#readings.count > 0 && this.#readings.cards((it) => this.#choose(it), reading);
    render(
      this.#choices,
      h("summary", {}, say("reading.title")),
      h("div", { class: "stack" }, this.#fields, this.#refusal, cards),
    );
    const found = say("preview.found", { count: this.#editor.puzzles.length });
    const lost = say(count ? "preview.skipped" : "preview.none_skipped", { count });
    const words = [this.#heading, h("p", { class: "lead", role: "status" }, `${found} ${lost}`)];
    const isDoubtful =
      !reading.sure && this.#readings.count === 0 && this.#overrides === NO_OVERRIDES;
    const warnings = [
      ...(isDoubtful ? [say("preview.unsure")] : []),
      ...reading.remarks.map(warningText),
    ];
    const cautions = warnings.map((warning) => h("li", { class: "caution" }, warning));
    return [
      h("div", { key: "welcome", class: "welcome" }, h("div", {}, words), this.#saving),
      h("ul", { class: "warnings", "aria-label": say("preview.warnings") }, cautions),
      h("div", { class: "reading" }, this.#choices, other),
      h("div", { class: "stack" }, faults, this.#editor.element, layout),
    ];
  }

  #endQuestion() {
    this.#isAsking = false;
    this.#draw();
    this.#heading.focus();
  }

  /** @param {ImportAlternative} offer */
  #choose({ options }) {
    const { encoding } = this.#wanted.chosen;
    this.#request({ pinned: options, chosen: encoding ? { encoding } : {} });
  }

  /**
   * Typing in a menu asks many times over. One reading runs at a time, and the last choice counts.
   * @param {Overrides} overrides
   */
  #request(overrides) {
    this.#wanted = overrides;
    const reading = attempt(this.#refusal, () => this.#readAgain());
    this.#rereading = this.#rereading.then(() => reading);
  }

  async #readAgain() {
    try {
      while (this.#wanted !== this.#overrides) {
        const wanted = this.#wanted;
        const reading = await read(this.#source, { ...wanted.pinned, ...wanted.chosen });
        if (wanted !== this.#wanted) continue;
        [this.#reading, this.#overrides] = [reading, wanted];
        this.#corrections.carryTo(reading);
      }
      if (this.#isAsking && this.#heading.isConnected) this.#endQuestion();
    } finally {
      this.#wanted = this.#overrides;
      if (this.#heading.isConnected) this.#draw();
      // A choice that came to nothing goes back to what the puzzles show.
      this.#fields.reset();
    }
  }

  async #leave() {
    const isCorrected = !isSameList(this.#editor.puzzles, this.#reading.puzzles);
    const ask = () =>
      confirmed(say("preview.other.ask"), say("unsaved.discard"), say("unsaved.stay"));
    if (isCorrected && !(await ask())) return;
    this.#release();
    this.#back();
  }

  async #save() {
    await this.#rereading;
    const { shuffled = false, next = 1 } = this.#saver.saved ?? {};
    const [name, { language }] = [tidyName(this.#name.value), this.#reading];
    const wanted = { name, language, shuffled, next, puzzles: [...this.#editor.puzzles] };
    /** @param {Content} merged */
    const adopt = (merged) => {
      this.#name.value = merged.name;
      this.#editor.replace(merged.puzzles, language);
    };
    const { id } = await this.#saver.save(wanted, adopt).catch((error) => {
      if (!isRefusal(error, "not_found")) throw error;
      // What an earlier attempt made has been deleted in another tab.
      this.#saver.startAnew();
      return this.#saver.save(wanted, adopt);
    });
    this.#release();
    await goTo(this.#onward.path(id));
  }
}
