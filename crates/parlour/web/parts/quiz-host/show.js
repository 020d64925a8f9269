// A quiz on the big screen, from the lobby to the podium.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Effects, Puzzle } from "../../games/wheel/tiles.js" */
/** @import { HostQuiz, SoloView } from "../../generated/api" */
import { h, render } from "../../dom.js";
import { caption } from "../../games/wheel/caption.js";
import { CURTAIN, FANFARE, TICK } from "../../games/wheel/sounds.js";
import { puzzleTiles, reveal } from "../../games/wheel/tiles.js";
import { JOINED, play, WON } from "../../sound.js";
import { setTitle } from "../../title.js";
import { isolated } from "../../words/locale.js";
import { phrase, say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { Arrivals } from "../arrivals.js";
import { BigScreen, fitted, gatheringHeadline, podiumConfetti } from "../big-screen.js";
import { countdown } from "../countdown.js";
import { meter } from "../meter.js";
import { shortcut } from "../party/shortcuts.js";
import { alsoLevel, finale, leaderboard, leadNews, verdict } from "./leaders.js";
import { QuizRemote } from "./remote.js";

export class Show {
  #screen = new BigScreen(() => this.#draw());
  #arrivals = new Arrivals();
  /** @type {{puzzle: Puzzle, effects: Effects} | null} While the answer's tiles turn. */
  #turning = null;
  #main;
  #remote;

  /**
   * @param {HTMLElement} main
   * @param {HostQuiz} first
   */
  constructor(main, first) {
    this.#main = main;
    this.#remote = new QuizRemote(main, first, (before) => this.#follow(before));
    this.#arrivals.note(present(first));
    this.#draw();
  }

  /** @param {HostQuiz} before */
  #follow(before) {
    const { quiz } = this.#remote;
    const isNewScene = quiz.phase !== before.phase || quiz.round !== before.round;
    if (isNewScene) this.#turning = null;
    if (this.#arrivals.note(present(quiz)) && quiz.round === 0) play(JOINED);
    if (!isNewScene && quiz.done > before.done) play(TICK);
    if (isNewScene && quiz.phase === "solving") play(CURTAIN);
    if (isNewScene && quiz.phase === "over") play(WON);
    if (isNewScene && quiz.shown && before.board && quiz.round === before.round) {
      void this.#turnTiles(before.board, quiz.shown);
    }
    this.#draw();
  }

  /**
   * @param {SoloView} blank
   * @param {SoloView} shown
   */
  async #turnTiles(blank, shown) {
    const turning = { puzzle: /** @type {Puzzle} */ (blank), effects: new Map() };
    this.#turning = turning;
    await reveal(blank, shown, "slowly", (puzzle, effects) => {
      Object.assign(turning, { puzzle, effects });
      if (this.#turning === turning) this.#draw();
    });
    // Another of the host's devices may have gone on.
    if (this.#turning !== turning) return;
    this.#turning = null;
    if (this.#remote.quiz.solved > 0) play(FANFARE);
    this.#draw();
  }

  #draw() {
    const { quiz, isGone } = this.#remote;
    if (isGone) return;
    const { id, code, phase, round, locked } = quiz;
    const room = locked ? "locked" : { code, qr: `q/${id}/qr.svg` };
    const frame = this.#screen.frame({
      headline: h("h1", { class: "status", "aria-live": "polite" }, this.#headline()),
      floor: this.#floor(),
      room: phase === "over" ? null : room,
      isGathering: round === 0 && phase !== "over",
      foot: this.#controls(),
    });
    setTitle(quiz.name);
    Object.assign(this.#main.dataset, { status: quiz.status, phase, version: quiz.version });
    render(this.#main, frame, this.#remote.connectionLine());
  }

  /** @returns {string} */
  #headline() {
    const { name, pace, phase, round, rounds, leaders, participants } = this.#remote.quiz;
    if (pace === "own") return isolated(name);
    if (phase === "lobby") return gatheringHeadline(name, participants);
    if (phase === "over") return verdict(this.#remote.quiz);
    if (phase === "solving") return say("solo.round", { round, rounds });
    return (!this.#turning && leadNews(leaders)) || say("show.answer");
  }

  /** @returns {Child} */
  #floor() {
    const { quiz } = this.#remote;
    const view = quiz.shown ?? quiz.board;
    if (quiz.pace === "own") return fitted("arrivals", homework(quiz));
    if (quiz.phase === "lobby") return fitted("arrivals", this.#arrivals.show());
    if (quiz.phase === "over")
      return [fitted("finale", [finale(quiz.leaders), alsoLevel(quiz)]), podiumConfetti()];
    if (!view) return null;
    const tiles = puzzleTiles(this.#turning?.puzzle ?? view, this.#turning?.effects);
    return h(
      "div",
      { key: quiz.round, class: "quiz-stage" },
      h("div", { class: "quiz-puzzle" }, tiles, caption(view)),
      fitted(
        "quiz-tally leaderboard",
        quiz.phase === "solving" ? race(quiz) : !this.#turning && outcome(quiz),
      ),
    );
  }

  /** @returns {Markup} */
  #controls() {
    const remote = this.#remote;
    const { id, pace, phase } = remote.quiz;
    const desk = { class: "button", href: `q/${id}/host` };
    return h(
      "div",
      { class: "show-controls", role: "group", "aria-label": say("host.controls") },
      remote.refusal,
      phase === "over"
        ? [h("span", { class: "hint" }, say("show.report.hint")), h("a", desk, say("show.report"))]
        : h("a", { ...desk, target: "parlour-host" }, say("host.page")),
      pace === "host" && phase !== "lobby" && remote.endButton(),
      remote.nextButton(this.#turning !== null, shortcut("next")),
    );
  }
}

/**
 * @param {HostQuiz} quiz
 * @returns {HostQuiz["people"]} A class list also names those who have not come.
 */
function present({ people }) {
  return people.filter(({ status }) => status !== "not_started");
}

/**
 * @param {string} code
 * @param {number} part
 * @param {number} whole
 * @returns {Markup}
 */
function share(code, part, whole) {
  const figure = h("b", { key: part }, say("show.share", { part, whole }));
  return h("p", { class: "headcount-bar" }, phrase(code, { figure }), meter(part, whole));
}

/**
 * @param {HostQuiz} quiz
 * @returns {Child}
 */
function race({ deadline, seconds, done, participants }) {
  return [countdown(deadline, seconds), share("show.done", done, participants)];
}

/**
 * @param {HostQuiz} quiz
 * @returns {Child}
 */
function outcome(quiz) {
  const { solved, participants, leaders } = quiz;
  return [
    share("show.solved", solved, participants),
    leaders.length > 0 && leaderboard(leaders),
    alsoLevel(quiz),
  ];
}

/**
 * @param {HostQuiz} quiz
 * @returns {Child}
 */
function homework({ status, closes_at, done, participants }) {
  const closing = closes_at && say("desk.closes", { time: moment(closes_at) });
  return [
    participants > 0 && share("show.finished", done, participants),
    h(
      "p",
      { class: "awaiting" },
      status === "finished" ? say("show.closed") : (closing ?? say("show.own_pace")),
    ),
  ];
}
