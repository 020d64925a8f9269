// The way into a quiz: a name, one from the host's list, or a code that moves an attempt here.

/** @import { Markup } from "../../dom.js" */
/** @import { Quiz } from "../../generated/api" */
/** @import { Screen } from "./screens.js" */
import { create, h, render } from "../../dom.js";
import { me } from "../../session.js";
import { say } from "../../words/say.js";
import { field, textField } from "../fields.js";
import { languageButton } from "../language-menu.js";
import { marquee } from "../marquee.js";
import { form } from "../message.js";
import { needsName } from "../own-name.js";
import { closingLine } from "./closing.js";
import { sheet } from "./screens.js";

/** A longer list gets a box to search it. */
const MOST_NAMES_AT_A_GLANCE = 40;

/** @typedef {(how: {name?: string, move_code?: string}) => Promise<unknown>} Join */

export class Door {
  /** @type {NonNullable<Quiz["names"]>} */
  #names = [];
  #list = create("div", { class: "team-choice pupil-names" });
  #search = create("input", { type: "search", dir: "auto", oninput: () => this.#drawNames() });
  #searching = create("div", {}, field(say("pupil.search"), this.#search));
  #code = create("input", {
    name: "move_code",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  #typing;
  #picking;
  #moving;

  /** @param {Join} join */
  constructor(join) {
    const go = () => h("button", { class: "primary large go" }, say("party.join"));
    this.#typing = form(({ name }) => join({ name }), nameBox(), go());
    const legend = h("legend", {}, say("pupil.pick"));
    const list = h("fieldset", { class: "stack" }, legend, this.#searching, this.#list);
    this.#picking = form(({ pick }) => join({ name: pick }), list, go());
    this.#moving = form(
      ({ move_code }) => join({ move_code: move_code.trim() }),
      field(say("pupil.move.code"), this.#code),
      h("button", { class: "primary" }, say("pupil.move.go")),
    );
  }

  /**
   * @param {Quiz} quiz
   * @param {boolean} wasIn Whether this page has shown an attempt that is no longer its own.
   * @returns {Screen}
   */
  entrance(quiz, wasIn) {
    if (quiz.is_host) return hostScreen(quiz);
    const { names, status, locked } = quiz;
    const isFull = names?.every(({ taken }) => taken);
    const barrier =
      (status === "finished" && "closed") || (locked && "locked") || (isFull && "full");
    this.#names = names ?? [];
    this.#drawNames();
    const hint = h("p", { class: "hint" }, say("pupil.move.hint"));
    const moving = h("div", { class: "stack" }, hint, this.#moving);
    const content = sheet(
      quiz.name,
      marquee(say("terms.quiz"), "pupil-marquee"),
      h("p", { class: "lead" }, say(`pupil.about.${quiz.pace}`, { count: quiz.rounds })),
      closingLine(quiz),
      wasIn && h("p", { class: "caution", role: "status" }, say("pupil.out")),
      barrier
        ? h("p", { class: "card", role: "status" }, say(`pupil.${barrier}`))
        : h("div", { key: "entrance", class: "card" }, names ? this.#picking : this.#typing),
      h("details", { key: "move" }, h("summary", {}, say("pupil.move.ask")), moving),
      languageButton(),
    );
    return ["door", content];
  }

  /**
   * The code is good once, so it waits for a press on the device that is meant.
   * @param {Quiz} quiz
   * @param {string} code From the host's link.
   * @param {() => void} decline
   * @returns {Screen}
   */
  move({ name }, code, decline) {
    this.#code.defaultValue = code;
    const content = sheet(
      name,
      h("p", { class: "lead" }, say("pupil.move.lead")),
      h("div", { key: "moving", class: "card" }, this.#moving),
      h("button", { class: "quiet", onclick: decline }, say("pupil.move.no")),
    );
    return ["door", content];
  }

  #drawNames() {
    const wanted = folded(this.#search.value);
    const options = this.#names
      .filter(({ name }) => folded(name).includes(wanted))
      .map(({ name, taken }) => {
        const radio = { type: "radio", name: "pick", value: name, required: true, disabled: taken };
        const face = [
          h("bdi", { translate: "no" }, name),
          taken && h("small", {}, say("pupil.taken")),
        ];
        return h("label", { key: name }, h("input", radio), h("span", { class: "face" }, face));
      });
    this.#searching.hidden = this.#names.length <= MOST_NAMES_AT_A_GLANCE;
    render(this.#list, options);
    // With no name to choose, the form would go off with none.
    this.#search.setCustomValidity(
      this.#list.querySelector(":enabled") ? "" : say("pupil.no_match"),
    );
  }
}

/**
 * @param {Quiz} quiz
 * @returns {Screen}
 */
function hostScreen({ id, name }) {
  const link = { class: "button primary large", href: `q/${id}/host` };
  const lead = h("p", { class: "lead" }, say("pupil.host"));
  return ["host", sheet(name, lead, h("a", link, say("host.page")))];
}

/** @returns {Markup} It offers no made-up name, which would mean nothing in the host's report. */
function nameBox() {
  const attributes = {
    name: "name",
    value: needsName() ? "" : me()?.name,
    required: true,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "go",
    "data-refuses": "name_taken",
  };
  return textField(say("name.title"), attributes, say("pupil.name.hint"));
}

/**
 * @param {string} text
 * @returns {string} Without capitals or accents.
 */
function folded(text) {
  return text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}
