// Steps or plays through a match, and shows what there is to learn from it.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Lesson } from "../parts/replay/lesson.js" */
/** @import { Turn } from "../parts/replay/turns.js" */
import { call } from "../api.js";
import { h, icon, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { LabelChoice } from "../parts/board-labels.js";
import { attempt, refusalLine } from "../parts/message.js";
import { bookmark, bookmarked } from "../parts/replay/bookmark.js";
import { Graph } from "../parts/replay/graph.js";
import { lessonCard, lineCard } from "../parts/replay/lesson.js";
import { MoveList } from "../parts/replay/move-list.js";
import { playOnButton } from "../parts/replay/play-on.js";
import { pointersTo } from "../parts/replay/pointers.js";
import { Study } from "../parts/replay/study.js";
import { bestLineFrom, turnsOf } from "../parts/replay/turns.js";
import { gist } from "../parts/replay/verdicts.js";
import { waysOn } from "../parts/replay/ways-on.js";
import { seatList } from "../parts/seat-list.js";
import { PAUSE, PLAY, STEPPERS } from "../parts/steppers.js";
import { tableFrame, whenScreenTurns } from "../parts/table-frame.js";
import { firstMatch, gameOf, isBoardGame, pathParts } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** How long a move is left to be seen, while the replay plays itself. */
const BEAT_MS = 800;
const LEAVE = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";

/** @typedef {{turns: Turn[], at: number}} Track */

/** @param {HTMLElement} main */
export async function open(main) {
  const match = firstMatch ?? (await call("GET /matches/{id}", { id: pathParts()[1] }));
  setTitle(say("replay.title", { game: gameOf(match.game).title }));
  main.dataset.game = match.game;
  const replay = new Replay(main, match, await turnsOf(match));
  if (new URLSearchParams(location.search).has("play")) void replay.play();
}

class Replay {
  /** @type {Track} What was played. */
  #played;
  /** @type {Track | null} A line of the computer's, while it is shown instead. */
  #line = null;
  /** @type {symbol | null} While it plays itself. A pause and a new start make another. */
  #run = null;
  #study = new Study();
  #labels = new LabelChoice(() => void this.#show(), ["coordinates"]);
  #refusal = refusalLine();
  #main;
  #match;
  #board;
  #list;
  #graph;
  #isOver;
  #isStudied;

  /**
   * @param {HTMLElement} main
   * @param {Match} match
   * @param {Turn[]} turns
   */
  constructor(main, match, turns) {
    const choose = (/** @type {number} */ index) => this.#returnTo(index);
    this.#main = main;
    this.#match = match;
    this.#played = { turns, at: bookmarked(turns) };
    this.#board = gameModule(match.game).createBoard();
    this.#list = new MoveList(turns, (index) => {
      choose(index);
      // On a phone the list lies a screen below the board.
      if (this.#board.getBoundingClientRect().top < 0) scrollTo(0, 0);
    });
    this.#graph = new Graph(match, turns, this.#study, choose);
    this.#isOver = ["finished", "cancelled"].includes(match.status);
    // While the match goes on, an analysis would be a way to ask the computer for the best move.
    this.#isStudied = isBoardGame(match.game) && this.#isOver;
    whenScreenTurns(() => this.#draw());
    document.addEventListener("keydown", (event) => this.#press(event));
    void this.#show();
    // It takes seconds, so the replay does not wait for it.
    if (this.#isStudied) void this.#study.follow(match.id, () => void this.#show());
  }

  /** From where it stands, or from the start if that is the end. */
  async play() {
    const [run, played, last] = [Symbol(), this.#played, this.#played.turns.length - 1];
    this.#run = last > 0 ? run : null;
    let shown = this.#go(played.at === last ? 0 : played.at);
    while (this.#run === run) {
      await shown;
      await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      if (this.#run !== run) return;
      if (played.at + 1 === last) this.#run = null;
      shown = this.#go(played.at + 1);
    }
  }

  get #track() {
    return this.#line ?? this.#played;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isSliding = event.target instanceof Element && event.target.matches("[type=range]");
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
    if (event.key === "Escape" && this.#line) return this.#leaveLine();
    const stepper = STEPPERS.find(([, , key]) => key === event.key);
    if (!stepper || isSliding) return;
    event.preventDefault();
    this.#step(stepper[3]);
  }

  /** @param {number} stride */
  #step(stride) {
    this.#run = null;
    void this.#go(this.#track.at + stride);
  }

  /** @param {number} index Of a turn that was played. */
  #returnTo(index) {
    const wasInLine = this.#line !== null;
    [this.#line, this.#run] = [null, null];
    if (wasInLine) this.#played.at = index;
    void this.#go(index);
  }

  /** @param {boolean} isCorrection */
  #enterLine(isCorrection) {
    const { turns, at } = this.#played;
    this.#run = null;
    void attempt(this.#refusal, async () => {
      const line = await bestLineFrom(this.#match, turns[isCorrection ? at - 1 : at], isCorrection);
      if (at !== this.#played.at) return;
      [this.#line, this.#run] = [{ turns: line, at: 0 }, null];
      void this.#show();
      void this.#go(1);
      this.#lookAtBoard();
    });
  }

  #leaveLine() {
    this.#returnTo(this.#played.at);
    this.#lookAtBoard();
  }

  /** The button that was pressed is gone, and on a phone it lay below the board. */
  #lookAtBoard() {
    /** @type {HTMLElement | null} */
    const forward = this.#main.querySelector('[data-stride="1"]');
    forward?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * @param {number} target
   * @returns {Promise<void>} Settles when the board has shown it.
   */
  #go(target) {
    const [track, from] = [this.#track, this.#track.at];
    track.at = Math.max(0, Math.min(track.turns.length - 1, target));
    bookmark(this.#played.turns[this.#played.at]);
    render(this.#refusal);
    return this.#show(track.at === from + 1);
  }

  /**
   * @param {boolean} [isNext] Whether it is one move on, which is then animated.
   * @returns {Promise<void>}
   */
  #show(isNext) {
    const { turn, mistake } = this.#lesson();
    const shown = this.#board.show({
      view: turn.view,
      notices: isNext ? turn.notices : undefined,
      overlay: mistake && pointersTo(turn, mistake),
    });
    this.#board.label?.(this.#labels.labels(turn.line));
    this.#draw();
    return shown;
  }

  /** @returns {Lesson} In a line, its `position` is the one that the line sets out from. */
  #lesson() {
    const turn = this.#track.turns[this.#track.at];
    const mistake = this.#line ? undefined : this.#study.mistakeAt(turn);
    return { turn, position: this.#study.positionAt(turn), mistake };
  }

  #draw() {
    const [match, lesson] = [this.#match, this.#lesson()];
    const { turn, mistake } = lesson;
    const status = mistake ? `${turn.text} ${gist(mistake)}` : turn.text;
    const clock = match.clock && { ...match.clock, remaining_ms: turn.remaining_ms ?? [] };
    const then = { ...match, view: turn.view, clock, series: undefined, to_act: [] };
    const seats = seatList(then, gameModule(match.game));
    this.#main.toggleAttribute("data-in-line", this.#line !== null);
    render(
      this.#main,
      tableFrame(isBoardGame(match.game) ? "board" : "show", {
        headline: h("fit-box", {}, h("h1", { class: "status", "aria-live": "polite" }, status)),
        stage: this.#board,
        calls: this.#steppers(),
        // What there is to learn comes before the seats.
        seating: !this.#isStudied && seats,
        controls: [
          this.#isStudied && this.#teaching(lesson),
          this.#list.view(this.#played.at, (one) => this.#study.mistakeAt(one)),
          this.#isStudied && seats,
          this.#board.label && this.#labels.view(),
          waysOn(match, this.#isOver),
        ],
      }),
    );
  }

  /**
   * @param {Lesson} lesson
   * @returns {Child}
   */
  #teaching(lesson) {
    const [match, line] = [this.#match, this.#line];
    const progress = line && { at: line.at, count: line.turns.length - 1 };
    const card = progress
      ? lineCard(match, lesson, progress, () => this.#leaveLine())
      : lessonCard(match, lesson, (isCorrection) => this.#enterLine(isCorrection));
    return [
      this.#summary(),
      !this.#study.hasFailed && [this.#graph.view(this.#played.at), card],
      this.#refusal,
      playOnButton(match, lesson.turn, lesson.mistake),
    ];
  }

  /** @returns {Markup} */
  #steppers() {
    const buttons = STEPPERS.map(([code, outline, , stride]) => {
      const attributes = { "aria-label": say(code), "data-repeats": true, "data-stride": stride };
      return h("button", { ...attributes, onclick: () => this.#step(stride) }, icon(outline));
    });
    /** @type {[code: string, outline: string, onclick: () => unknown]} */
    const [code, outline, onclick] = this.#line
      ? ["line.leave", LEAVE, () => this.#leaveLine()]
      : this.#run
        ? ["replay.pause", PAUSE, () => this.#step(0)]
        : ["replay.play", PLAY, () => this.play()];
    // With a key, it keeps the focus when its name changes.
    const middle = h("button", { key: "middle", "aria-label": say(code), onclick }, icon(outline));
    buttons.splice(STEPPERS.length / 2, 0, middle);
    return h("div", { class: "row steppers" }, buttons);
  }

  /** @returns {Markup} */
  #summary() {
    const { turns, at } = this.#played;
    const marked = [...turns.keys()].filter((index) => this.#study.mistakeAt(turns[index]));
    const next = marked.find((index) => index > at) ?? marked.at(0);
    const target = next ?? this.#study.turningPoint(turns);
    const label = say(next === undefined ? "replay.turning_point" : "replay.mistake");
    return h(
      "div",
      { class: "review" },
      h("p", { class: "hint", role: "status" }, this.#study.summary()),
      target !== undefined &&
        h("button", { "data-repeats": true, onclick: () => this.#returnTo(target) }, label),
    );
  }
}
