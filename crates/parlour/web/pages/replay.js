// Steps or plays through a match, and marks the moves that threw away a win or a draw.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Match, Mistake } from "../generated/api" */
/** @import { Turn } from "../parts/history.js" */
import { call } from "../api.js";
import { create, h, icon, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { mistakesOf, turnsOf } from "../parts/history.js";
import { askOpponent } from "../parts/new-match.js";
import { seatList } from "../parts/seat-list.js";
import { PAUSE, PLAY, STEPPERS } from "../parts/steppers.js";
import { tableFrame, whenScreenTurns } from "../parts/table-frame.js";
import { firstMatch, gameOf, isBoardGame, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** How long a move is left to be seen, while the replay plays itself. */
const BEAT_MS = 800;

/** @param {HTMLElement} main */
export async function open(main) {
  const match = firstMatch ?? (await call("GET /matches/{id}", { id: pathParts()[1] }));
  document.title = say("title", { page: say("replay.title", { game: gameOf(match.game).title }) });
  main.dataset.game = match.game;
  const replay = new Replay(main, match, await turnsOf(match));
  if (new URLSearchParams(location.search).has("play")) void replay.play();
}

class Replay {
  #at = 0;
  /** @type {symbol | null} While it plays itself. A pause and a new start make another. */
  #run = null;
  /** @type {Mistake[] | "waiting" | "failed"} */
  #mistakes = "waiting";
  #list = create("ol", { class: "moves", "aria-label": say("replay.moves") });
  #main;
  #match;
  #turns;
  #game;
  #board;
  #isReviewed;

  /**
   * @param {HTMLElement} main
   * @param {Match} match
   * @param {Turn[]} turns
   */
  constructor(main, match, turns) {
    this.#main = main;
    this.#match = match;
    this.#turns = turns;
    this.#game = gameModule(match.game);
    this.#board = this.#game.createBoard();
    // While the match goes on, a review would be a way to ask the computer for the best move.
    this.#isReviewed = isBoardGame(match.game) && ["finished", "cancelled"].includes(match.status);
    whenScreenTurns(() => this.#draw());
    document.addEventListener("keydown", (event) => {
      const stepper = STEPPERS.find(([, , key]) => key === event.key);
      const isTaken = event.defaultPrevented || event.altKey || document.querySelector("dialog");
      if (!stepper || isTaken) return;
      event.preventDefault();
      this.#stopAt(this.#at + stepper[3]);
    });
    void this.#go(0);
    // It takes seconds, so the replay does not wait for it.
    if (this.#isReviewed) void this.#review();
  }

  /** From where it stands, or from the start if that is the end. */
  async play() {
    const [run, last] = [Symbol(), this.#turns.length - 1];
    this.#run = last > 0 ? run : null;
    let shown = this.#go(this.#at === last ? 0 : this.#at);
    while (this.#run === run) {
      await shown;
      await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      if (this.#run !== run) return;
      if (this.#at + 1 === last) this.#run = null;
      shown = this.#go(this.#at + 1);
    }
  }

  async #review() {
    this.#mistakes = (await mistakesOf(this.#match)) ?? "failed";
    void this.#go(this.#at);
  }

  /** @param {number} target */
  #stopAt(target) {
    this.#run = null;
    void this.#go(target);
  }

  /**
   * @param {number} target
   * @returns {Promise<void>} Settles when the board has shown it.
   */
  #go(target) {
    const next = Math.max(0, Math.min(this.#turns.length - 1, target));
    const turn = this.#turns[next];
    const notices = next === this.#at + 1 ? turn.notices : undefined;
    const shown = this.#board.show({ view: turn.view, notices, isMistake: !!this.#verdict(turn) });
    this.#at = next;
    this.#draw();
    const entry = /** @type {HTMLElement} */ (this.#list.children[next]);
    this.#list.scrollTop = entry.offsetTop - this.#list.clientHeight / 2;
    return shown;
  }

  /**
   * @param {Turn} turn
   * @returns {string} Empty unless it is known to be a mistake.
   */
  #verdict({ version }) {
    const known = Array.isArray(this.#mistakes) ? this.#mistakes : [];
    const mistake = known.find((one) => one.version === version);
    return mistake ? say(`replay.threw.${mistake.before}`) : "";
  }

  #draw() {
    const [match, turn] = [this.#match, this.#turns[this.#at]];
    const entries = this.#turns.map((one, index) => {
      const attributes = {
        key: index,
        "aria-current": `${one === turn}`,
        onclick: () => this.#stopAt(index),
      };
      const verdict = this.#verdict(one);
      return h(
        "li",
        {},
        h("button", attributes, one.text, verdict && h("strong", {}, ` ${verdict}`)),
      );
    });
    render(this.#list, entries);
    const steppers = STEPPERS.map(([code, outline, , stride]) => {
      const onclick = () => this.#stopAt(this.#at + stride);
      return h("button", { "aria-label": say(code), "data-repeats": true, onclick }, icon(outline));
    });
    steppers.splice(STEPPERS.length / 2, 0, this.#playButton());
    const status = `${turn.text} ${this.#verdict(turn)}`;
    const clock = match.clock && { ...match.clock, remaining_ms: turn.remaining_ms ?? [] };
    const then = { ...match, view: turn.view, clock, series: undefined, to_act: [] };
    const back = h("a", { class: "button", href: `m/${match.id}` }, say("replay.match"));
    render(
      this.#main,
      tableFrame(isBoardGame(match.game) ? "board" : "show", {
        headline: h("fit-box", {}, h("h1", { class: "status", "aria-live": "polite" }, status)),
        stage: this.#board,
        calls: h("div", { class: "row steppers" }, steppers),
        seating: seatList(then, this.#game),
        controls: [
          this.#isReviewed && this.#summary(),
          this.#list,
          h("div", { class: "row" }, this.#isReviewed && this.#branchButton(turn), back),
          match.tournament && waysToTournament(match.tournament.id),
        ],
      }),
    );
  }

  /** @returns {Markup} */
  #playButton() {
    const [code, outline] = this.#run ? ["replay.pause", PAUSE] : ["replay.play", PLAY];
    const onclick = () => (this.#run ? this.#stopAt(this.#at) : this.play());
    // With a key, it keeps the focus when its name changes.
    return h("button", { key: "play", "aria-label": say(code), onclick }, icon(outline));
  }

  /** @returns {Markup} */
  #summary() {
    const mistakes = this.#mistakes;
    const count = Array.isArray(mistakes) ? mistakes.length : 0;
    const state = Array.isArray(mistakes) ? (count > 0 && "some") || "none" : mistakes;
    const onclick = () => {
      const marked = [...this.#turns.keys()].filter((at) => this.#verdict(this.#turns[at]));
      this.#stopAt(marked.find((at) => at > this.#at) ?? marked[0]);
    };
    return h(
      "div",
      { class: "review" },
      h("p", { class: "hint", role: "status" }, say(`replay.review.${state}`, { count })),
      count > 0 && h("button", { "data-repeats": true, onclick }, say("replay.mistake")),
    );
  }

  /**
   * @param {Turn} turn
   * @returns {Child}
   */
  #branchButton({ line, view, notices }) {
    const position = { opening: line, options: this.#game.optionsOf?.(view) };
    const disabled = notices.some(({ type }) => type === "won" || type === "drawn");
    const onclick = () => askOpponent(gameOf(this.#match.game), { position });
    return h("button", { disabled, onclick }, say("replay.branch"));
  }
}

/**
 * @param {string} id
 * @returns {Markup}
 */
function waysToTournament(id) {
  return h(
    "div",
    { class: "row" },
    h("a", { class: "button", href: `t/${id}/table` }, say("replay.cross_table")),
    h("a", { class: "button", href: `t/${id}` }, say("replay.tournament")),
  );
}
