// A match, for its players and for anyone watching.

/** @import { Action, Board, GameModule, Match, Step } from "../types.js" */
import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { Feed } from "../feed.js";
import { loadGame } from "../games/index.js";
import { Countdown } from "../parts/countdown.js";
import { MatchControls } from "../parts/match-controls.js";
import { attempt, refusalLine } from "../parts/message.js";
import { mySeatToAct, narrate, statusLine, winners } from "../parts/narration.js";
import { seatList } from "../parts/seats.js";
import { terms } from "../parts/terms.js";
import { gameTitle, pathParts } from "../session.js";
import { JOINED, LOST, play, TIED, WON } from "../sound.js";
import { say } from "../words/index.js";
import { render as renderMissing } from "./missing.js";

/** @param {HTMLElement} main */
export function render(main) {
  new MatchPage(main, pathParts()[1]);
}

class MatchPage {
  #status = h("h1", { class: "status" }, say("status.loading"));
  #refusal = refusalLine();
  #stage = h("div", { class: "stage" });
  #seats = h("div");
  #countdown = new Countdown();
  #terms = h("span", { class: "tags" });
  #connection = h("p", { class: "connection", role: "status" });
  #announcer = h("p", { class: "unseen", "aria-live": "polite" });
  /** @type {Board | undefined} */
  #board;
  /**
   * The version that the board shows, and so the one that a move is meant for.
   * @type {Match | undefined}
   */
  #match;
  #main;
  #feed;
  #controls;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   */
  constructor(main, id) {
    this.#main = main;
    this.#feed = new Feed(id, {
      present: (match, missed, isNews) => this.#present(match, missed, isNews),
      connection: (state) => {
        if (state === "gone") renderMissing(main);
        this.#connection.textContent = state === "lost" ? say("match.lost") : "";
      },
    });
    this.#controls = new MatchControls(this.#feed);
    const headline = h("div", { class: "headline" }, this.#status, this.#refusal);
    main.classList.add("table");
    fill(
      main,
      headline,
      h(
        "div",
        { class: "seating" },
        this.#seats,
        h("div", { class: "terms" }, this.#countdown, this.#terms),
      ),
      this.#stage,
      this.#controls.element,
      this.#connection,
      this.#announcer,
    );
  }

  /**
   * @param {Match} match
   * @param {Step[]} missed
   * @param {boolean} isNews
   */
  async #present(match, missed, isNews) {
    const game = await loadGame(match.game);
    this.#main.dataset.game = match.game;
    this.#board ??= this.#addBoard(game);
    if (isNews) {
      this.#refusal.textContent = "";
      this.#countdown.hold();
    }
    for (const { view, notices } of missed) {
      await this.#board.show({ view, notices, match, isPassing: true });
    }
    this.#match = match;
    const notices = isNews ? match.notices : undefined;
    await this.#board.show({ view: match.view, notices, actions: match.legal_actions, match });

    // Only now, so that no word gives away what the board has yet to show.
    const status = statusLine(match, game);
    this.#status.textContent = status;
    this.#main.dataset.status = match.status;
    this.#main.dataset.version = String(match.version);
    fill(this.#seats, seatList(match, game));
    fill(this.#terms, ...terms(match));
    this.#countdown.set(match.deadline, match.turn_seconds);
    this.#controls.show(match);
    const title = gameTitle(match.game);
    const page = mySeatToAct(match) === undefined ? title : say("status.tab", { game: title });
    document.title = say("title", { page });
    if (isNews) {
      const heard = [...missed, match].flatMap((step) => step.notices);
      this.#announcer.textContent = `${narrate(heard, match, game)} ${status}`;
      chime(match);
    }
  }

  /**
   * @param {GameModule} game
   * @returns {Board}
   */
  #addBoard(game) {
    const board = game.createBoard();
    board.addEventListener("act", (event) => {
      void attempt(this.#refusal, () => this.#act(/** @type {CustomEvent} */ (event).detail));
    });
    fill(this.#stage, board);
    return board;
  }

  /** @param {Action} action */
  async #act(action) {
    if (!this.#match) return;
    const { id, version } = this.#match;
    this.#feed.offer(await post(`matches/${id}/actions`, { action, version }));
  }
}

/** @param {Match} match */
function chime(match) {
  const has = (/** @type {string} */ type) => match.notices.some((notice) => notice.type === type);
  if (has("joined")) play(JOINED);
  if (!match.result || has("rematch")) return;
  const first = winners(match);
  const hasLost =
    match.your_seats.length > 0 && !first.some((seat) => match.your_seats.includes(seat));
  if (first.length > 1) play(TIED);
  else play(hasLost ? LOST : WON);
}
