// The host's line to a quiz: what it is now, and the way to change it.

import { call, callWithRetries } from "../../api.js";
import { h } from "../../dom.js";
import { isRefusal } from "../../problem.js";
import { QuizFeed } from "../../quiz-feed.js";
import { hasAccount, pathParts, signInPath } from "../../session.js";
import { say } from "../../words/say.js";
/** @import { Child, Item } from "../../dom.js" */
/** @import { HostQuiz, Quiz, QuizHostAction } from "../../generated/api" */
import { isHostSure } from "../hosting.js";
import { attempt, connectionLine, refusalLine } from "../message.js";
import { showSheet } from "../sheet.js";

/** A puzzle may end by itself under a press that was meant to end it, and that must not skip its answer. */
const ANSWER_HOLD_MS = 800;

/**
 * @param {HTMLElement} main Anyone but the host is told here whose page it is.
 * @returns {Promise<HostQuiz | null>}
 */
export async function loadAsHost(main) {
  const id = pathParts()[1];
  try {
    return await call("GET /quizzes/{id}/host", { id });
  } catch (error) {
    if (!isRefusal(error, "forbidden", "unauthenticated")) throw error;
    const join = h("a", { class: "button primary", href: `q/${id}` }, say("desk.stranger.join"));
    const signIn = h("a", { class: "button", href: signInPath() }, say("nav.sign_in"));
    showSheet(main, say("desk.stranger"), say("desk.stranger.text"), join, !hasAccount() && signIn);
    return null;
  }
}

export class QuizRemote {
  refusal = refusalLine();
  isGone = false;
  #isLost = false;
  #isAnswerFresh = false;
  #feed;

  /**
   * @param {HTMLElement} main
   * @param {HostQuiz} first
   * @param {(before: HostQuiz) => void} changed Also called when the connection does.
   */
  constructor(main, first, changed) {
    this.quiz = first;
    /** @type {QuizFeed<HostQuiz>} */
    this.#feed = new QuizFeed(
      first.id,
      {
        quiz: (quiz) => {
          const before = this.quiz;
          this.quiz = quiz;
          if (before.phase === "solving" && quiz.phase === "answer") this.#holdAnswer(changed);
          changed(before);
        },
        connection: (state) => {
          if (state === "gone") return this.#showGone(main);
          if (this.#isLost === (state === "lost")) return;
          this.#isLost = state === "lost";
          changed(this.quiz);
        },
      },
      { asHost: true },
    );
  }

  /** @param {QuizHostAction} action Settles when `quiz` shows its effect. */
  async send(action) {
    await callWithRetries("POST /quizzes/{id}/host-actions", { id: this.quiz.id }, { action });
    await this.#feed.refresh();
  }

  /**
   * @param {string} code
   * @param {() => Promise<unknown>} work
   * @param {Record<string, unknown>} [attributes]
   * @returns {Item} A button whose refusal shows in `refusal`.
   */
  button(code, work, attributes) {
    const onclick = () => attempt(this.refusal, work, this.quiz.version);
    return h("button", { ...attributes, onclick }, say(code));
  }

  /**
   * @param {boolean} [isBusy] It then keeps its place and the focus, but does nothing yet.
   * @param {Record<string, string>} [more] Attributes, such as those of its shortcut.
   * @returns {Item} The next step of a live quiz.
   */
  nextButton(isBusy = false, more = {}) {
    const step = nextStep(this.quiz);
    if (!step) return null;
    const isHeld = isBusy || this.#isAnswerFresh;
    const attributes = {
      key: "next",
      class: "primary next",
      "aria-disabled": `${isHeld}`,
      ...more,
    };
    return this.button(step.code, async () => isHeld || this.#advance(step.action), attributes);
  }

  /** @returns {Item} */
  endButton() {
    const isLive = this.quiz.pace === "host";
    const [code, yes] = isLive ? ["host.end", "host.end.now"] : ["desk.end.own", "desk.end.own"];
    const end = async () => {
      const agrees = await isHostSure(say(`desk.end.${this.quiz.pace}.ask`), say(yes));
      if (agrees) await this.send({ type: "close" });
    };
    return this.quiz.status !== "finished" && this.button(code, end);
  }

  /** @returns {Child} */
  connectionLine() {
    return connectionLine(this.#isLost);
  }

  /** @param {QuizHostAction} action */
  async #advance(action) {
    const isEarly = action.type === "start" && this.quiz.participants === 0;
    const ask = () => isHostSure(say("show.early"), say("host.start"), "primary");
    if (!isEarly || (await ask())) await this.send(action);
  }

  /** @param {(before: HostQuiz) => void} changed */
  #holdAnswer(changed) {
    this.#isAnswerFresh = true;
    setTimeout(() => {
      this.#isAnswerFresh = false;
      if (!this.isGone) changed(this.quiz);
    }, ANSWER_HOLD_MS);
  }

  /** @param {HTMLElement} main */
  #showGone(main) {
    this.isGone = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const all = h("a", { class: "button primary", href: "quizzes" }, say("quizzes.mine"));
    showSheet(main, say("pupil.gone"), say("desk.gone.text"), all);
  }
}

/**
 * Each names its round, so that a press that comes late does nothing.
 * @param {Quiz} quiz
 * @returns {{code: string, action: QuizHostAction} | null}
 */
function nextStep({ pace, phase, round, rounds }) {
  if (pace === "own" || phase === "over") return null;
  if (phase === "lobby") return { code: "host.start", action: { type: "start" } };
  if (phase === "solving") return { code: "show.reveal", action: { type: "reveal", round } };
  return {
    code: round < rounds ? "show.next" : "show.podium",
    action: { type: "continue", round },
  };
}
