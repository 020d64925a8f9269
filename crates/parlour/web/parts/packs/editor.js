// A list of puzzles on their boards, a page at a time, to correct, add to and put in order.

/** @import { Puzzle } from "../../types.js" */
import { Problem } from "../../api.js";
import { fill, h } from "../../dom.js";
import { say } from "../../words/index.js";
import { explain, refusalLine } from "../message.js";
import { Boards } from "./boards.js";
import { Pager } from "./pager.js";
import { picture, puzzleCard } from "./puzzle-card.js";
import { askPuzzle } from "./puzzle-form.js";

const PAGE = 12;

export class Editor {
  #cards = h("ol", { class: "puzzles" });
  #pager = new Pager(say("puzzles.title"), PAGE, () => this.#draw());
  #search = h("input", {
    type: "search",
    dir: "auto",
    placeholder: say("puzzles.find"),
    "aria-label": say("puzzles.find"),
  });
  #news = h("p", { class: "news", role: "status" });
  #empty = h("p", { class: "empty" });
  #refusal = refusalLine();
  #drawings = 0;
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
    this.#search.addEventListener("input", () => {
      this.#pager.seek(0);
      this.#draw();
    });
    const adder = h("button", { onclick: () => this.add() }, say("puzzles.add"));
    this.element = h(
      "section",
      { class: "stack", "aria-label": say("puzzles.title") },
      h("div", { class: "list-head" }, this.#search, adder, this.#pager.element),
      this.#refusal,
      this.#news,
      this.#cards,
      this.#pager.onward,
      this.#empty,
    );
    this.#draw();
  }

  /** @param {string} language */
  setLanguage(language) {
    this.#boards = new Boards(language);
    this.#draw();
  }

  /**
   * @param {Puzzle[]} puzzles
   * @returns {boolean}
   */
  differsFrom(puzzles) {
    const mine = this.puzzles;
    return mine.length !== puzzles.length || mine.some((one, at) => !isSame(one, puzzles[at]));
  }

  /**
   * @param {Puzzle} [puzzle] To start from.
   * @returns {Promise<boolean>} Whether a puzzle was added.
   */
  async add(puzzle = { category: "", answer: "" }) {
    const index = this.puzzles.length;
    const written = await askPuzzle({
      title: say("puzzles.add"),
      puzzle,
      index,
      places: index + 1,
      check: (typed) => this.#check(typed),
    });
    if (written) this.#insert(written.puzzle, written.index);
    return written !== null;
  }

  /** @param {number} index */
  async #edit(index) {
    const written = await askPuzzle({
      title: say("puzzles.edit", { number: index + 1 }),
      puzzle: this.puzzles[index],
      index,
      places: this.puzzles.length,
      check: (puzzle) => this.#check(puzzle, this.puzzles[index]),
    });
    if (!written) return;
    this.puzzles[index] = written.puzzle;
    this.#move(index, written.index, "edit");
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Puzzle} [replaced]
   */
  async #check(puzzle, replaced) {
    await this.#boards.load([puzzle]);
    const board = this.#boards.of(puzzle);
    if (board && "flaw" in board) {
      const code = board.flaw.includes("answer") ? "flawed_answer" : "flawed";
      throw new Problem({ code, detail: say("puzzles.flaw", board) });
    }
    const answer = puzzle.answer.toLowerCase();
    if (answer === replaced?.answer.toLowerCase()) return;
    const number = this.puzzles.findIndex((other) => other.answer.toLowerCase() === answer) + 1;
    if (number) {
      throw new Problem({ code: "flawed_answer", detail: say("puzzle.repeat", { number }) });
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} [tool] The button that keeps the focus.
   */
  #move(from, to, tool) {
    this.#insert(this.puzzles.splice(from, 1)[0], to);
    if (tool) this.#focus(tool, to);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} index
   */
  #insert(puzzle, index) {
    this.puzzles.splice(index, 0, puzzle);
    if (!this.#found().includes(index)) this.#search.value = "";
    this.#pager.seek(this.#found().indexOf(index));
    fill(
      this.#news,
      h("span", {}, say("puzzles.placed", { answer: puzzle.answer, number: index + 1 })),
    );
    this.#draw();
    this.#changed();
  }

  /** @param {number} index */
  #remove(index) {
    const [puzzle] = this.puzzles.splice(index, 1);
    const onclick = () => {
      this.#insert(puzzle, index);
      this.#focus("remove", index);
    };
    const undo = h("button", { class: "quiet", onclick }, say("puzzles.undo"));
    fill(this.#news, h("span", {}, say("puzzles.removed", puzzle)), undo);
    this.#draw();
    this.#changed();
    if (!this.#cards.contains(document.activeElement)) undo.focus();
  }

  /**
   * @param {string} tool
   * @param {number} index
   */
  #focus(tool, index) {
    const button = this.#cards.querySelector(`[data-key="${tool}-${index}"]`);
    if (button instanceof HTMLElement) button.focus();
  }

  /** @returns {number[]} The places of the puzzles that the search lets through. */
  #found() {
    const sought = this.#search.value.trim().toLowerCase();
    return [...this.puzzles.keys()].filter((index) => {
      const { answer, category, clue } = this.puzzles[index];
      return !sought || [answer, category, clue].some((it) => it?.toLowerCase().includes(sought));
    });
  }

  /** The words show at once, and the boards when they arrive. */
  async #draw() {
    const drawing = ++this.#drawings;
    const shown = this.#pager.slice(this.#found());
    const changes = {
      edit: this.#edit.bind(this),
      remove: this.#remove.bind(this),
      move: this.#move.bind(this),
    };
    const boardAt = (/** @type {number} */ index) => this.#boards.of(this.puzzles[index]);
    const cards = shown.map((index) => puzzleCard(this.puzzles, index, boardAt(index), changes));
    fill(this.#cards, ...cards);
    const ifEmpty = this.puzzles.length ? "puzzles.not_found" : "puzzles.empty";
    fill(this.#empty, shown.length === 0 && say(ifEmpty));
    fill(this.#refusal);
    try {
      await this.#boards.load(shown.map((at) => this.puzzles[at]));
      if (drawing !== this.#drawings) return;
      // Only the pictures are replaced, so that a button being pressed stays in the page.
      for (const [at, card] of cards.entries()) {
        card.querySelector(".no-board")?.replaceWith(picture(boardAt(shown[at])));
      }
    } catch (error) {
      if (drawing === this.#drawings) fill(this.#refusal, explain(error));
    }
  }
}

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 * @returns {boolean}
 */
function isSame(one, other) {
  return one.answer === other.answer && one.category === other.category && one.clue === other.clue;
}
