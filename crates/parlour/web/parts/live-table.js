// What every live view of a match shares: its feed, board, status line and clock.

/** @import { Child } from "../dom.js" */
/** @import { Match, StepView } from "../generated/api" */
/** @import { Board, Frame, GameModule, Move } from "../types.js" */
import { h, render } from "../dom.js";
import { Feed } from "../feed.js";
import { gameModule } from "../games/index.js";
import { open as showMissing } from "../pages/missing.js";
import { firstMatch, gameTitle, pathParts } from "../session.js";
import { JOINED, LOST, play, TIED, WON } from "../sound.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";
import { clockOf, countdown } from "./countdown.js";
import { attempt, connectionLine, explain, failure, refusalLine } from "./message.js";
import { sendAsSeen, sendAtOnce } from "./moves.js";
import { isTableTalk, mySeatToAct, narrate, statusLine, winners } from "./narration.js";
import { isSolo, seatNames } from "./seats.js";
import { whenScreenTurns } from "./table-frame.js";

/**
 * One way to show a table.
 * @typedef {object} Layout
 * @property {(match: Match, game: GameModule) => Child} view Given a match once the board shows it.
 * @property {(match: Match, game: GameModule) => string | null} [status] For the status line.
 * @property {(match: Match) => Promise<Pick<Frame, "actions" | "seats">>} [offer] What the board
 *   offers, if not the viewer's own moves.
 * @property {(match: Match, isNews: boolean) => void} [notice] For what must happen only once.
 * @property {() => string} [title] For the tab, if not the game's.
 */

/** How far back a page that has just opened looks for the last commentary. */
const RECALLED_STEPS = 30;

export class LiveTable {
  refusal = refusalLine();
  /** @type {Board | undefined} */
  board;
  /** @type {Layout | undefined} */
  #layout;
  /** @type {Match | undefined} What the words around the board are about. */
  #told;
  /**
   * The version that the board shows, and so the one that a move is meant for.
   * @type {{match: Match, seat?: number, isSending?: boolean} | undefined}
   */
  #shown;
  #announcement = "";
  #isLost = false;
  #isClockHeld = false;
  #main;
  #arrange;

  /**
   * @param {HTMLElement} main
   * @param {(table: LiveTable, match: Match) => Layout | undefined} arrange Given the first match
   *   to arrive. It gives nothing if it sends the visitor elsewhere.
   * @param {boolean} [isSpectator]
   * @param {string} [id] Of the match, if the address does not name it.
   */
  constructor(main, arrange, isSpectator, id = pathParts()[1]) {
    this.#main = main;
    this.#arrange = arrange;
    this.feed = new Feed(
      id,
      {
        present: (match, missed, isNews) =>
          this.#present(match, missed, isNews).catch((error) => render(main, failure(error))),
        connection: (state) => {
          if (state === "gone") return showMissing(main);
          if (this.#isLost === (state === "lost")) return;
          this.#isLost = state === "lost";
          this.draw();
        },
      },
      isSpectator,
    );
    whenScreenTurns(() => this.draw());
    if (firstMatch) this.feed.offer(firstMatch);
    else this.draw();
  }

  get shownVersion() {
    return this.#shown?.match.version;
  }

  /** @param {string} id Another match of the same game, to show in place of this one. */
  follow(id) {
    [this.board, this.#told, this.#shown] = [undefined, undefined, undefined];
    render(this.refusal);
    this.feed.follow(id);
    this.draw();
  }

  draw() {
    const match = this.#told;
    render(
      this.#main,
      match ? this.#layout?.view(match, gameModule(match.game)) : this.headline(),
      connectionLine(this.#isLost),
      h("p", { class: "unseen", "aria-live": "polite" }, this.#announcement),
    );
  }

  /** @param {() => Promise<unknown>} work A button's. Any refusal is shown under the status line. */
  async attempt(work) {
    await attempt(this.refusal, work, this.#told?.version);
    if (this.refusal.hasChildNodes()) this.refusal.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Child} The status line, with the clock and any refusal. */
  headline() {
    const match = this.#told;
    if (!match) return h("h1", { class: "status" }, say("status.loading"));
    const { status, party, clock } = match;
    const isPaused = status === "playing" && party?.paused;
    return [
      h("h1", { class: "status" }, this.#status(match)),
      // A chess clock is shown at its seat.
      !clock && countdown(...clockOf(match, gameModule(match.game)), this.#isClockHeld),
      // Without a hold, people play on.
      isPaused && h("span", { class: "badge" }, say(party.held ? "party.paused" : "party.untimed")),
      this.refusal,
    ];
  }

  /**
   * @param {Match} match
   * @returns {string}
   */
  #status(match) {
    const game = gameModule(match.game);
    return this.#layout?.status?.(match, game) ?? statusLine(match, game);
  }

  /**
   * @param {Match} match
   * @param {StepView[]} missed
   * @param {boolean} isNews
   */
  async #present(match, missed, isNews) {
    if (match.hosted && match.rematch) return this.#moveOn(match.id, match.rematch);
    const game = gameModule(match.game);
    this.#layout ??= this.#arrange(this, match);
    if (!this.#layout) return;
    const offer = (await this.#layout.offer?.(match)) ?? ownMoves(match);
    const isFirst = !this.board;
    const board = this.board ?? this.#addBoard(match, game);
    const heard = isNews ? [...missed, match].flatMap((step) => step.notices) : [];
    // The news of a buzz must not wipe away the word that it came first.
    if (heard.some((notice) => !isTableTalk(notice) && notice.type !== "buzzed")) {
      render(this.refusal);
      this.#isClockHeld = true;
      this.draw();
    }
    const isUndone = heard.some(({ type }) => type === "undone" || type === "taken_back");
    for (const { view, notices } of isUndone ? [] : missed) {
      if (notices.every(isTableTalk)) continue;
      await board.show({ view, notices, match, isPassing: true });
    }
    if (board === this.board) this.#shown = { match, seat: offer.seats?.[0] };
    const frame = { view: match.view, match, ...offer };
    await board.show({ ...frame, [isNews ? "notices" : "lastHeard"]: match.notices });
    if (board !== this.board) return;
    // Only now, so that no word gives away what the board has yet to show.
    this.#tell(match, isNews ? narrate(heard, match, game) : null);
    if (isFirst && game.score) await this.#recall(board, frame, game);
  }

  /**
   * @param {Match} match
   * @param {GameModule} game
   * @returns {Board}
   */
  #addBoard(match, game) {
    this.board = game.createBoard((move) => this.#act(move, game));
    this.#main.dataset.game = match.game;
    this.#told = match;
    this.draw();
    return this.board;
  }

  /**
   * @param {Match} match
   * @param {string | null} news Null if the match has been shown before.
   */
  #tell(match, news) {
    const status = this.#status(match);
    const hasChanged = !this.#told || status !== this.#status(this.#told);
    if (news || (news !== null && hasChanged)) this.#announcement = `${news} ${status}`;
    [this.#told, this.#isClockHeld] = [match, false];
    this.#layout?.notice?.(match, news !== null);
    Object.assign(this.#main.dataset, { status: match.status, version: match.version });
    this.draw();
    const title = this.#layout?.title?.() ?? gameTitle(match.game);
    const page = mySeatToAct(match) === undefined ? title : say("status.tab", { game: title });
    setTitle(page);
    if (news !== null) chime(match);
  }

  /**
   * The latest step may be one that nobody comments on, such as an arrival.
   * @param {Board} board
   * @param {Frame & {match: Match}} frame
   * @param {GameModule} game
   */
  async #recall(board, frame, game) {
    const { match } = frame;
    /** @type {(step: Pick<Match, "notices">) => boolean} */
    const isTold = ({ notices }) => notices.some((it) => game.describe(it, seatNames(match)));
    if (match.status === "open" || isTold(match)) return;
    const after = Math.max(0, match.version - RECALLED_STEPS);
    const last = (await this.feed.stepsAfter(after, match.version - after)).filter(isTold).pop();
    if (last) await board.show({ ...frame, lastHeard: last.notices });
  }

  /**
   * A party plays again without a page load, which would end full screen and silence the sound.
   * @param {string} from
   * @param {string} to
   */
  #moveOn(from, to) {
    history.replaceState(null, "", location.href.replace(from, to));
    this.board = undefined;
    this.feed.follow(to);
  }

  /**
   * @param {Move} move
   * @param {GameModule} game
   * @returns {Promise<boolean>}
   */
  async #act({ action, seat }, game) {
    const shown = this.#shown;
    if (!shown || shown.isSending) return false;
    const [{ match }, body] = [shown, { action, seat: seat ?? shown.seat }];
    shown.isSending = true;
    render(this.refusal);
    try {
      this.feed.offer(await (game.isRace?.(match.view) ? sendAtOnce : sendAsSeen)(match, body));
      await this.feed.caughtUp();
      return true;
    } catch (error) {
      render(this.refusal, explain(error));
      return false;
    } finally {
      shown.isSending = false;
    }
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
  if (!match.result || isSolo(match) || match.notices.every(isTableTalk)) return;
  const first = winners(match);
  const hasLost =
    match.your_seats.length > 0 && !first.some((seat) => match.your_seats.includes(seat));
  if (first.length > 1) play(TIED);
  else play(hasLost ? LOST : WON);
}
