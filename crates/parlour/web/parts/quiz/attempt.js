// One person's match in a quiz: its board, its moves, and what a screen reader is told of them.

/** @import { Action, Match, Notice, SoloView } from "../../generated/api" */
/** @import { MatchOf, Move } from "../../types.js" */
import { call } from "../../api.js";
import { render } from "../../dom.js";
import { describe, headline } from "../../games/solo-puzzle/commentary.js";
import { SoloStage } from "../../games/solo-puzzle/stage.js";
import { explain, refusalLine } from "../message.js";
import { sendAtOnce } from "../moves.js";

export class Attempt {
  stage = new SoloStage((move) => this.#act(move));
  refusal = refusalLine();
  announcement = "";
  /** @type {MatchOf<SoloView>} */
  match;
  /** @type {SoloView} What the stage shows, which may be a puzzle ahead of the match. */
  view;
  /** The last answer stays on the board until the player moves on. */
  #isLingering = false;
  #changed;

  /**
   * @param {Match} match
   * @param {() => void} changed
   */
  constructor(match, changed) {
    this.match = /** @type {MatchOf<SoloView>} */ (match);
    this.view = this.match.view;
    this.#changed = changed;
    void this.stage.show({
      view: this.view,
      actions: match.legal_actions,
      lastHeard: match.notices,
    });
  }

  /** @returns {boolean} Whether it is time for the result. */
  get isOver() {
    return this.match.status !== "playing" && !this.#isLingering;
  }

  /** @param {Match} offered From any source. One that is no newer than the last is dropped. */
  offer(offered) {
    if (offered.version <= this.match.version) return;
    const match = /** @type {MatchOf<SoloView>} */ (offered);
    const { view, notices } = match;
    this.match = match;
    if (view.round < this.view.round && view.phase !== "over") return;
    this.view = view;
    this.#isLingering = view.phase === "over" && !view.paced && notices.some(isOwnDoing);
    /** @type {Action[]} */
    const actions = this.#isLingering ? [{ type: "continue" }] : match.legal_actions;
    void this.stage.show({ view, notices, actions });
    this.#tell(notices.map(describe).filter(Boolean).join(" "));
    this.#changed();
  }

  /** @param {SoloView} board A puzzle that the host has opened. The match hears a moment later. */
  open(board) {
    const { round, phase, points, marks } = this.view;
    if (board.round <= round && phase !== "waiting") return;
    this.view = { ...board, points, marks };
    /** @type {Action[]} */
    const actions = [...board.letters].map((letter) => ({ type: "call", letter }));
    void this.stage.show({ view: this.view, actions });
    this.#tell(headline(board, false));
  }

  /** @param {string} news */
  #tell(news) {
    render(this.refusal);
    const { phase, used, wrong_solves, category, clue } = this.view;
    const isFresh = phase === "solving" && used.length + wrong_solves.length === 0;
    this.announcement = (isFresh ? [news, category, clue] : [news]).filter(Boolean).join(" ");
  }

  /**
   * @param {Move} move
   * @returns {Promise<boolean>}
   */
  async #act(move) {
    if (this.#isLingering) {
      this.#isLingering = false;
      this.#changed();
      return true;
    }
    render(this.refusal);
    try {
      this.offer(await sendAtOnce(this.match, move));
      return true;
    } catch (error) {
      render(this.refusal, explain(error));
      // The page may be behind: a practice has no socket to tell it so.
      const now = await call("GET /matches/{id}", { id: this.match.id }).catch(() => null);
      if (now) this.offer(now);
      return false;
    }
  }
}

/**
 * @param {Notice} notice
 * @returns {boolean} Whether it tells of the player's move, and not of the quiz closing.
 */
function isOwnDoing(notice) {
  if (notice.type === "round_ended") return ["solved", "passed"].includes(notice.outcome);
  return notice.type === "called" || notice.type === "wrong_solve";
}
