// A list of puzzles on their boards, a page at a time, to correct, add to and put in order.

/** @import { Markup } from "../../dom.js" */
/** @import { Puzzle } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { Problem } from "../../problem.js";
import { say } from "../../words/say.js";
import { explain } from "../message.js";
import { Boards } from "./boards.js";
import { Pager } from "./pager.js";
import { isSame, isSameList } from "./pairing.js";
import { puzzleCard } from "./puzzle-card.js";
import { askPuzzle } from "./puzzle-form.js";
import { searchFor } from "./search.js";

const PAGE = 12;

export class Editor {
  element = create("section", { class: "stack", "aria-label": say("puzzles.title") });
  /** @type {WeakMap<Puzzle, Puzzle>} What each puzzle that was written here first began as. */
  origins = new WeakMap();
  #pager = new Pager(say("puzzles.title"), PAGE, () => this.#show());
  #search = create("input", {
    type: "search",
    dir: "auto",
    placeholder: say("puzzles.find"),
    "aria-label": say("puzzles.find"),
    oninput: () => {
      this.#pager.seek(0);
      this.#show();
    },
  });
  /** @type {{words?: string, undo?: () => void}} What the latest change was. */
  #news = {};
  #showings = 0;
  #boards;
  #changed;

  /**
   * @param {Puzzle[]} puzzles Left as they are: the changes are made to `this.puzzles`.
   * @param {string} language
   * @param {() => void} changed
   */
  constructor(puzzles, language, changed) {
    this.puzzles = [...puzzles];
    this.#boards = new Boards(language);
    this.#changed = changed;
    this.#show();
  }

  /** @param {string} language */
  setLanguage(language) {
    if (language === this.#boards.language) return;
    this.#boards = new Boards(language);
    this.#show();
  }

  /**
   * @param {Puzzle[]} puzzles
   * @param {string} language
   */
  replace(puzzles, language) {
    if (!isSameList(puzzles, this.puzzles)) this.#news = {};
    this.puzzles = [...puzzles];
    if (language !== this.#boards.language) this.#boards = new Boards(language);
    this.#show();
  }

  /**
   * @param {Puzzle} [puzzle] To start from.
   * @param {number} [index] The place to suggest.
   */
  async add(puzzle, index = this.puzzles.length) {
    const written = await askPuzzle({
      title: say("puzzles.add"),
      puzzle: puzzle ?? { category: "", answer: "" },
      index,
      places: this.puzzles.length + 1,
      check: (typed) => this.#check(typed),
    });
    if (!written) return;
    if (puzzle) this.origins.set(written.puzzle, puzzle);
    this.#insert(written.puzzle, written.index);
  }

  /** @param {number} index */
  async #edit(index) {
    const puzzle = this.puzzles[index];
    const written = await askPuzzle({
      title: say("puzzles.edit", { number: index + 1 }),
      puzzle,
      index,
      places: this.puzzles.length,
      check: (typed) => this.#check(typed, puzzle),
    });
    if (!written) return;
    // A save or a reading that was under way may have replaced the list meanwhile.
    const place = this.puzzles.findIndex((one) => isSame(one, puzzle));
    const isInPlace = this.puzzles[index] === puzzle;
    const [old = puzzle] = place < 0 ? [] : this.puzzles.splice(isInPlace ? index : place, 1);
    this.origins.set(written.puzzle, this.origins.get(old) ?? old);
    this.#insert(isSame(old, written.puzzle) ? old : written.puzzle, written.index);
    this.#focus(`edit ${written.index}`);
  }

  /**
   * @param {Puzzle} typed
   * @param {Puzzle} [replaced]
   * @returns {Promise<Puzzle>}
   */
  async #check(typed, replaced) {
    const puzzle = await this.#boards.checked(typed);
    /** @param {Puzzle} one */
    const keyOf = ({ answer }) => answer.toLocaleLowerCase(this.#boards.language);
    const key = keyOf(puzzle);
    if (replaced && keyOf(replaced) === key) return puzzle;
    const number = this.puzzles.findIndex((other) => keyOf(other) === key) + 1;
    if (number) throw new Problem({ reason: "answer_in_pack", args: { number, field: "answer" } });
    return puzzle;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} [tool] The button that keeps the focus.
   */
  #move(from, to, tool) {
    this.#insert(this.puzzles.splice(from, 1)[0], to);
    if (tool) this.#focus(`${tool} ${to}`);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} index
   */
  #insert(puzzle, index) {
    this.puzzles.splice(index, 0, puzzle);
    if (!this.#found().includes(index)) this.#search.value = "";
    this.#pager.seek(this.#found().indexOf(index));
    this.#news = { words: say("puzzles.placed", { answer: puzzle.answer, number: index + 1 }) };
    this.#show();
    this.#changed();
  }

  /** @param {number} index */
  #remove(index) {
    const [puzzle] = this.puzzles.splice(index, 1);
    const undo = () => {
      this.#insert(puzzle, index);
      this.#focus(`remove ${index}`);
    };
    this.#news = { words: say("puzzles.removed", { answer: puzzle.answer }), undo };
    this.#show();
    this.#changed();
    if (!this.#focus(`remove ${index}`)) this.#focus("undo");
  }

  /**
   * @param {string} tool
   * @returns {boolean} Whether its button is on this page.
   */
  #focus(tool) {
    const button = this.element.querySelector(`[data-tool="${tool}"]`);
    if (button instanceof HTMLElement) button.focus();
    return button !== null;
  }

  /** @returns {number[]} The places of the puzzles that the search lets through. */
  #found() {
    const isFound = searchFor(this.#search.value);
    return [...this.puzzles.keys()].filter((index) => isFound(this.puzzles[index]));
  }

  /** The words show at once, and the boards when they arrive. */
  async #show() {
    const showing = ++this.#showings;
    const failure = await this.#boards.load(this.#draw()).catch(explain);
    if (showing === this.#showings) this.#draw(failure ?? undefined);
  }

  /**
   * @param {string} [failure] Why boards are missing.
   * @returns {Puzzle[]} Those that it drew.
   */
  #draw(failure) {
    const { puzzles } = this;
    const { shown, controls, onward } = this.#pager.slice(this.#found());
    const changes = {
      edit: this.#edit.bind(this),
      remove: this.#remove.bind(this),
      move: this.#move.bind(this),
    };
    const cards = shown.map((at) => puzzleCard(puzzles, at, this.#boards.of(puzzles[at]), changes));
    const adder = h("button", { onclick: () => this.add() }, say("puzzles.add"));
    const ifEmpty = say(puzzles.length ? "puzzles.not_found" : "puzzles.empty");
    render(
      this.element,
      h("div", { class: "list-head" }, this.#search, adder, controls),
      h("p", { class: "refusal", role: "alert" }, failure),
      this.#newsLine(),
      cards.length ? h("ol", { class: "puzzles" }, cards) : h("p", { class: "empty" }, ifEmpty),
      onward,
    );
    return shown.map((at) => puzzles[at]);
  }

  /** @returns {Markup} */
  #newsLine() {
    const { words, undo } = this.#news;
    const button = { class: "quiet", "data-tool": "undo", onclick: undo };
    return h(
      "p",
      { class: undo ? "news undoable" : "news", role: "status" },
      h("span", {}, words),
      undo && h("button", button, say("puzzles.undo")),
    );
  }
}
