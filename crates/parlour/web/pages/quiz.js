// A quiz in a pupil's hand, from the door to the result and the practice after it.

import { call, callWithRetries } from "../api.js";
import { h } from "../dom.js";
import { solvedIn } from "../games/solo-puzzle/commentary.js";
import { answers } from "../games/solo-puzzle/marks.js";
import { countdown } from "../parts/countdown.js";
import { confirmed } from "../parts/dialog.js";
import { soundButton } from "../parts/header.js";
import { attempt as attemptWork, refusalLine } from "../parts/message.js";
/** @import { Child, Item } from "../dom.js" */
/** @import { Match, Quiz, SoloView } from "../generated/api" */
/** @import { Connection } from "../line.js" */
/** @import { Join } from "../parts/quiz/door.js" */
/** @import { Screen } from "../parts/quiz/screens.js" */
import { nameTag } from "../parts/player.js";
import { Attempt } from "../parts/quiz/attempt.js";
import { closingClock, closingLine, whenClosingNears } from "../parts/quiz/closing.js";
import { Door } from "../parts/quiz/door.js";
import { placeLine, scoreCard } from "../parts/quiz/result.js";
import { playing, sheet, showScreen } from "../parts/quiz/screens.js";
import { done, lobby } from "../parts/quiz/waiting.js";
import { QuizFeed } from "../quiz-feed.js";
import { ensurePlayer, pathParts } from "../session.js";
import { hush } from "../sound.js";
import { setTitle } from "../title.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export function open(main) {
  new PupilPage(main, pathParts()[1]);
}

class PupilPage {
  /** @type {Quiz | null} */
  #quiz = null;
  /** @type {Map<string, Attempt>} By match. The quiz says which of them counts. */
  #attempts = new Map();
  /** @type {Attempt | null} */
  #practice = null;
  /** @type {Connection} */
  #connection = "live";
  #wasIn = false;
  #closingTimer = 0;
  #refusal = refusalLine();
  #sound = soundButton();
  #door = new Door((how) => this.#join(how));
  #main;
  #id;
  #feed;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   */
  constructor(main, id) {
    this.#main = main;
    this.#id = id;
    this.#feed = new QuizFeed(id, {
      quiz: (quiz) => this.#takeQuiz(quiz),
      match: (match) => this.#takeMatch(match),
      connection: (state) => {
        if (state === this.#connection) return;
        this.#connection = state;
        this.#draw();
      },
    });
    addEventListener("hashchange", this.#draw);
    this.#draw();
    // Where sockets are swallowed, the first sight need not wait for one to fail.
    void this.#feed.refresh();
  }

  /** @param {Quiz} quiz */
  #takeQuiz(quiz) {
    const practice = !this.#quiz && inAddress("practice") !== null && quiz.you?.practice;
    if (practice)
      void this.#run(async () => this.#practise(await call("GET /matches/{id}", { id: practice })));
    this.#quiz = quiz;
    this.#wasIn ||= Boolean(quiz.you);
    setTitle(quiz.name);
    const isInShow = quiz.pace === "host" && quiz.phase !== "over";
    // In a show the big screen makes the sounds, and a phone's would tell the room who has missed.
    hush(isInShow);
    keepAwake(isInShow && Boolean(quiz.you));
    clearTimeout(this.#closingTimer);
    this.#closingTimer = whenClosingNears(quiz, this.#draw);
    this.#draw();
  }

  /** @param {Match} match */
  #takeMatch(match) {
    const known = this.#attempts.get(match.id);
    if (known) return known.offer(match);
    this.#attempts.set(match.id, new Attempt(match, this.#draw));
    this.#draw();
  }

  /** @type {Join} */
  #join = async (how) => {
    // The name in a quiz is the host's to see, so it does not become the guest's.
    await ensurePlayer();
    this.#feed.connect();
    this.#takeMatch(await callWithRetries("POST /quizzes/{id}/join", { id: this.#id }, how));
    await this.#feed.refresh();
    this.#practise(null);
  };

  /** @param {Match | null} match The address keeps it open through a reload, and Back leaves it. */
  #practise(match) {
    const address = location.href.split("#")[0] + (match ? "#practice" : "");
    this.#practice = match && new Attempt(match, this.#draw);
    history[match && address !== location.href ? "pushState" : "replaceState"](null, "", address);
    this.#draw();
  }

  /** @param {() => Promise<unknown>} work */
  #run(work) {
    return attemptWork(this.#refusal, work);
  }

  #draw = () => {
    const quiz = this.#quiz;
    const attempt = this.#attempts.get(quiz?.you?.match ?? "");
    if (quiz?.board && quiz.phase === "solving") attempt?.open(quiz.board);
    const { announcement } = this.#practice ?? attempt ?? {};
    const isLost = this.#connection === "lost";
    showScreen(this.#main, this.#screen(attempt), { isLost, announcement });
  };

  /**
   * @param {Attempt | undefined} attempt
   * @returns {Screen}
   */
  #screen(attempt) {
    const quiz = this.#quiz;
    if (this.#connection === "gone") {
      return ["gone", sheet(say("pupil.gone"), h("p", {}, say("pupil.gone.text")), homeLink())];
    }
    const code = inAddress("move");
    if (quiz && code) return this.#door.move(quiz, code, () => this.#practise(null));
    if (quiz && !quiz.you?.match) return this.#door.entrance(quiz, this.#wasIn);
    if (!quiz?.you || !attempt) return ["loading", sheet(say("pupil.loading"))];
    if (this.#practice && inAddress("practice") !== null) return this.#practising(this.#practice);
    if (attempt.isOver) return this.#result(quiz, attempt);

    const { view } = attempt;
    const isCurrent = quiz.round === view.round;
    const clock = isCurrent && quiz.phase === "solving" && countdown(quiz.deadline, quiz.seconds);
    if (view.phase === "waiting") return lobby(quiz, quiz.you.name, view);
    if (view.phase === "done") return done(quiz, view, clock);
    const isShown = isCurrent && view.phase === "round_over";
    const waiting = h("p", { class: "hint" }, say("pupil.next"));
    return playing(attempt, {
      who: quiz.you.name,
      clock: clock || closingClock(quiz),
      sound: !view.paced && this.#sound,
      below: view.paced ? isShown && [placeLine(quiz.you.place), waiting] : null,
      more: [closingLine(quiz), this.#retryOffer(quiz)],
    });
  }

  /**
   * @param {Quiz} quiz
   * @param {Attempt} attempt
   * @returns {Screen}
   */
  #result(quiz, { view }) {
    const isCutShort = quiz.pace === "own" && !hasPlayedAll(view);
    const hasMissed = solvedIn(view) < view.review.length;
    const card = scoreCard(
      view,
      placeLine(quiz.you?.place),
      isCutShort && h("p", { class: "hint" }, say("pupil.cut_short")),
      hasMissed && this.#practiceButton("pupil.practise"),
      hasMissed && h("p", { class: "hint" }, say("pupil.practise.hint")),
      this.#retryOffer(quiz),
    );
    const name = quiz.you && nameTag(quiz.you);
    return ["result", sheet(quiz.name, name, card, answers(view), homeLink())];
  }

  /**
   * @param {Attempt} practice
   * @returns {Screen}
   */
  #practising(practice) {
    const back = h("button", { onclick: () => this.#practise(null) }, say("pupil.practice.back"));
    if (!practice.isOver) {
      return playing(practice, { who: say("pupil.practice.bar"), sound: this.#sound, more: back });
    }
    const { view } = practice;
    const hint = h("p", { class: "hint" }, say("pupil.practise.hint"));
    const again = this.#practiceButton("pupil.practise.again");
    const card = scoreCard(view, hint, again, back, this.#refusal);
    return ["result", sheet(say("terms.practice"), card, answers(view))];
  }

  /**
   * @param {string} code
   * @returns {Child}
   */
  #practiceButton(code) {
    const start = async () =>
      this.#practise(await callWithRetries("POST /quizzes/{id}/practice", { id: this.#id }, {}));
    return h("button", { class: "primary large", onclick: () => this.#run(start) }, say(code));
  }

  /**
   * @param {Quiz} quiz
   * @returns {Child} With the place for any button's refusal.
   */
  #retryOffer({ you, status }) {
    const retry = async () => {
      const words = /** @type {const} */ ([
        say("pupil.retry.ask"),
        say("pupil.retry"),
        say("pupil.retry.no"),
      ]);
      if (await confirmed(...words, "primary")) await this.#join({});
    };
    const offer = [
      h("p", {}, say("pupil.retry.allowed")),
      h("button", { onclick: () => this.#run(retry) }, say("pupil.retry")),
    ];
    return [you?.may_retry && status !== "finished" && offer, this.#refusal];
  }
}

/**
 * @param {string} name
 * @returns {string | null} Its value after the `#`.
 */
function inAddress(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/**
 * @param {SoloView} view
 * @returns {boolean}
 */
function hasPlayedAll({ marks, rounds }) {
  return marks.filter(({ outcome }) => outcome !== "unplayed").length === rounds;
}

/** @returns {Item} */
function homeLink() {
  return h("a", { class: "button", href: "." }, say("match.other"));
}
