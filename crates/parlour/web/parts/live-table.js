// What every live view of a match shares: its feed, board, status line and clock.

/** @import { Action, Board, Frame, GameModule, Match, Step } from "../types.js" */
import { fill, h } from "../dom.js";
import { Feed } from "../feed.js";
import { loadGame } from "../games/index.js";
import { render as renderMissing } from "../pages/missing.js";
import { gameTitle } from "../session.js";
import { JOINED, LOST, play, TIED, WON } from "../sound.js";
import { say } from "../words/index.js";
import { Countdown, clockOf } from "./countdown.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { attempt, refusalLine } from "./message.js";
import { sendAsSeen, sendAtOnce } from "./moves.js";
import { isTableTalk, mySeatToAct, narrate, statusLine, winners } from "./narration.js";

/**
 * One way to lay a table out.
 * @typedef {object} Layout
 * @property {HTMLElement[]} parts
 * @property {(match: Match, game: GameModule) => void} show Called once the board has caught up.
 * @property {(match: Match, game: GameModule) => string | null} [headline] For the status line.
 * @property {(match: Match) => Promise<Pick<Frame, "actions" | "seats">>} [offer] What the board
 *   offers, if not the viewer's own moves.
 */

/** @type {ReturnType<typeof clockOf>} */
const NO_CLOCK = [null, null];

export class LiveTable {
  status = h("h1", { class: "status" }, say("status.loading"));
  refusal = refusalLine();
  stage = h("div", { class: "stage" });
  countdown = new Countdown();
  #connection = h("p", { class: "connection", role: "status" });
  #announcer = h("p", { class: "unseen", "aria-live": "polite" });
  /** @type {Board | undefined} */
  #board;
  /** @type {Layout | undefined} */
  #layout;
  /**
   * The version that the board shows, and so the one that a move is meant for.
   * @type {{match: Match, seat?: number} | undefined}
   */
  #shown;
  #arrange;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   * @param {(table: LiveTable, match: Match) => Promise<Layout | undefined>} arrange Given the
   *   first match to arrive. It gives nothing if it sends the visitor elsewhere.
   * @param {boolean} [isSpectator]
   */
  constructor(main, id, arrange, isSpectator) {
    this.main = main;
    this.#arrange = arrange;
    ignoreDoubleTaps();
    this.feed = new Feed(
      id,
      {
        present: (match, missed, isNews) => this.#present(match, missed, isNews),
        connection: (state) => {
          if (state === "gone") renderMissing(main);
          this.#connection.textContent = state === "lost" ? say("match.lost") : "";
        },
      },
      isSpectator,
    );
    fill(main, h("div", { class: "headline" }, this.status), this.#connection);
  }

  get board() {
    return this.#board;
  }

  get shownVersion() {
    return this.#shown?.match.version;
  }

  /**
   * @param {Match} match
   * @param {Step[]} missed
   * @param {boolean} isNews
   */
  async #present(match, missed, isNews) {
    if (match.hosted && match.rematch) return this.#moveOn(match.id, match.rematch);
    const game = await loadGame(match.game);
    this.#layout ??= await this.#layOut(match);
    if (!this.#layout) return;
    this.#board ??= this.#addBoard(game);
    const offer = (await this.#layout.offer?.(match)) ?? ownMoves(match);
    const heard = isNews ? [...missed, match].flatMap((step) => step.notices) : [];
    // The news of a buzz must not wipe away the word that it came first.
    if (heard.some((notice) => !isTableTalk(notice) && notice.type !== "buzzed")) {
      this.refusal.textContent = "";
      this.countdown.hold();
    }
    const isUndone = heard.some(({ type }) => type === "undone" || type === "taken_back");
    for (const { view, notices } of isUndone ? [] : missed) {
      if (notices.every(isTableTalk)) continue;
      await this.#board.show({ view, notices, match, isPassing: true });
    }
    this.#shown = { match, seat: offer.seats?.[0] };
    const notices = isNews ? match.notices : undefined;
    await this.#board.show({ view: match.view, notices, match, ...offer });

    // Only now, so that no word gives away what the board has yet to show.
    const status = this.#layout.headline?.(match, game) ?? statusLine(match, game);
    const told = narrate(heard, match, game);
    if (isNews && (told || status !== this.status.textContent)) {
      this.#announcer.textContent = `${told} ${status}`;
    }
    this.status.textContent = status;
    this.main.dataset.status = match.status;
    this.main.dataset.version = String(match.version);
    // A chess clock is shown at its seat.
    this.countdown.set(...(match.clock ? NO_CLOCK : clockOf(match, game)));
    this.#layout.show(match, game);
    const title = gameTitle(match.game);
    const page = mySeatToAct(match) === undefined ? title : say("status.tab", { game: title });
    document.title = say("title", { page });
    if (isNews) chime(match);
  }

  /**
   * A party plays again without a page load, which would end full screen and silence the sound.
   * @param {string} from
   * @param {string} to
   */
  #moveOn(from, to) {
    history.replaceState(null, "", location.href.replace(from, to));
    this.#board = undefined;
    this.feed.follow(to);
  }

  /**
   * @param {Match} match
   * @returns {Promise<Layout | undefined>}
   */
  async #layOut(match) {
    const layout = await this.#arrange(this, match);
    this.main.dataset.game = match.game;
    if (layout) fill(this.main, ...layout.parts, this.#connection, this.#announcer);
    return layout;
  }

  /**
   * @param {GameModule} game
   * @returns {Board}
   */
  #addBoard(game) {
    const board = game.createBoard();
    board.addEventListener("act", (event) => {
      void attempt(this.refusal, () => this.#act(/** @type {CustomEvent} */ (event).detail, game));
    });
    fill(this.stage, board);
    return board;
  }

  /**
   * @param {Action} move
   * @param {GameModule} game
   */
  async #act({ seat, ...action }, game) {
    if (!this.#shown) return;
    const { match } = this.#shown;
    const body = { action, seat: seat ?? this.#shown.seat };
    const isRace = game.isRace?.(match.view);
    this.feed.offer(await (isRace ? sendAtOnce(match, body) : sendAsSeen(match, "actions", body)));
  }
}

/**
 * @param {Match} match
 * @returns {Pick<Frame, "actions" | "seats">}
 */
function ownMoves({ legal_actions, your_seats, to_act }) {
  const seats = your_seats.length > 1 ? to_act.filter((seat) => your_seats.includes(seat)) : [];
  return { actions: legal_actions, seats };
}

/** @param {Match} match */
function chime(match) {
  if (match.notices.some(({ type }) => type === "joined")) play(JOINED);
  if (!match.result || match.notices.every(isTableTalk)) return;
  const first = winners(match);
  const hasLost =
    match.your_seats.length > 0 && !first.some((seat) => match.your_seats.includes(seat));
  if (first.length > 1) play(TIED);
  else play(hasLost ? LOST : WON);
}
