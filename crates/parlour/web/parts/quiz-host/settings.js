// The optional settings of a new quiz, folded away.

/** @import { Attributes, Child, Markup } from "../../dom.js" */
/** @import { NewQuiz, Pack } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { Problem } from "../../problem.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";
import { check, field } from "../fields.js";
import { refusalLine } from "../message.js";
import { namesIn } from "./class-list.js";
import { CLOSING, stampOf } from "./local-time.js";

/** Enough to see that the list was read rightly. */
const NAMES_QUOTED = 4;

export class Settings {
  element = create("details", { class: "quiz-settings" });
  /** @type {Map<string, {control: HTMLInputElement | HTMLTextAreaElement, refusal: HTMLElement}>} By the field's name. */
  #entries = new Map();
  #name = create("input", { name: "name", dir: "auto", autocomplete: "off" });
  #tally = create("p", { class: "hint", role: "status" }, say("quizzes.names.hint"));

  constructor() {
    const list = create("textarea", { name: "names", dir: "auto", rows: 5 });
    list.addEventListener("input", () => render(this.#tally, tallyOf(namesIn(list.value))));
    /** @type {(attributes: Attributes) => HTMLInputElement} */
    const number = (attributes) => create("input", { type: "number", min: 1, ...attributes });
    const { quiz_puzzles, quiz_seconds } = server.limits;
    const count = number({
      name: "count",
      max: quiz_puzzles,
      placeholder: say("quizzes.count.usual"),
    });
    const groups = [
      group(
        "quizzes.group.all",
        this.#entry(this.#name),
        this.#entry(count),
        check(say("quizzes.shuffled"), "shuffled"),
        check(say("quizzes.strict"), "strict"),
      ),
      h(
        "div",
        { class: "stack" },
        group(
          "quizzes.group.host",
          this.#entry(number({ name: "seconds", placeholder: quiz_seconds })),
        ),
        group(
          "quizzes.group.own",
          this.#entry(create("input", CLOSING)),
          check(say("quizzes.own_order"), "own_order"),
        ),
      ),
      group("quizzes.group.people", this.#entry(list), this.#tally),
    ];
    render(this.element, h("summary", {}, say("quizzes.settings")), h("div", {}, groups));
    // The browser cannot point at a field that is folded away.
    this.element.addEventListener("invalid", () => this.#unfold(), true);
    // Enter would choose between a live quiz and homework, unasked.
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
    });
  }

  /**
   * @param {string} name What the quiz is called unless another name is typed.
   * @param {Pack} [pack] Nothing for a built-in one, whose puzzles are always picked at random.
   */
  suit(name, pack) {
    this.#name.placeholder = name;
    const box = this.element.querySelector("[name=shuffled]");
    if (box) Object.assign(box, { checked: pack?.shuffled ?? true, disabled: !pack });
  }

  /**
   * @param {Record<string, string>} fields
   * @param {NewQuiz["pace"]} pace
   * @returns {NewQuiz} All but its puzzles.
   */
  plan(fields, pace) {
    const names = namesIn(fields.names);
    const timing =
      pace === "host"
        ? { seconds: Number(fields.seconds) || undefined }
        : { closes_at: stampOf(fields.closes_at), own_order: Boolean(fields.own_order) };
    return {
      name: fields.name.trim() || this.#name.placeholder,
      pace,
      count: Number(fields.count) || undefined,
      shuffled: Boolean(fields.shuffled),
      strict: Boolean(fields.strict),
      names: names.length > 0 ? names : undefined,
      ...timing,
    };
  }

  /**
   * Runs `work`, and shows a refusal that is about a setting beside it. Any other is passed on.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    for (const { control, refusal } of this.#entries.values()) {
      control.removeAttribute("aria-invalid");
      render(refusal);
    }
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // One line of the list is `names[3]`.
      const [name, line] = error.field?.split(/[[\]]/) ?? [];
      const entry = this.#entries.get(name);
      if (!entry) throw error;
      const quoted = line && {
        name: namesIn(entry.control.value)[Number(line)],
        reason: error.message,
      };
      this.#unfold();
      render(entry.refusal, quoted ? say("quizzes.names.refused", quoted) : error.message);
      entry.control.setAttribute("aria-invalid", "true");
      entry.control.focus();
      entry.refusal.scrollIntoView({ block: "nearest" });
    }
  }

  #unfold() {
    this.element.open = true;
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} control
   * @returns {Child}
   */
  #entry(control) {
    const refusal = refusalLine();
    this.#entries.set(control.name, { control, refusal });
    return [field(say(`quizzes.${control.name}`), control), refusal];
  }
}

/**
 * @param {string} code
 * @param {Child[]} children
 * @returns {Markup}
 */
function group(code, ...children) {
  return h("fieldset", {}, h("legend", {}, say(code)), h("div", { class: "stack" }, children));
}

/**
 * @param {string[]} names
 * @returns {string}
 */
function tallyOf(names) {
  const count = names.length;
  if (count === 0) return say("quizzes.names.hint");
  const first = names.slice(0, NAMES_QUOTED).join(" · ");
  return say(count > NAMES_QUOTED ? "quizzes.names.many" : "quizzes.names.few", { count, first });
}
