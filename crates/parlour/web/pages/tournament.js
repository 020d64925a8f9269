// A tournament in an entrant's hand, from the door to the podium, and for anyone who looks on.

import { h, render } from "../dom.js";
import { followOwnMatches } from "../own-matches.js";
import { confetti } from "../parts/celebration.js";
/** @import { Child } from "../dom.js" */
/** @import { Tournament } from "../generated/api" */
/** @import { Connection } from "../line.js" */
import { connectionLine } from "../parts/message.js";
import { nameTag } from "../parts/player.js";
import { Door } from "../parts/tournament/door.js";
import { Field } from "../parts/tournament/field.js";
import { heading, links } from "../parts/tournament/heading.js";
import { namesakeLine, newsOf, nextLine, placeLine } from "../parts/tournament/news.js";
import {
  hasComeBack,
  hasRoundsLeft,
  isInTheRunning,
  ownBoard,
} from "../parts/tournament/own-board.js";
import { OwnTable } from "../parts/tournament/own-table.js";
import { champions, finale } from "../parts/tournament-watch/leaders.js";
import { roundName } from "../parts/tournament-watch/results.js";
import { me, pathParts } from "../session.js";
import { setTitle } from "../title.js";
import { TournamentFeed } from "../tournament-feed.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export function open(main) {
  new EntrantPage(main, pathParts()[1]);
}

class EntrantPage {
  /** @type {Tournament | undefined} */
  #tournament;
  /** @type {OwnTable | undefined} */
  #table;
  /** @type {Connection} */
  #connection = "live";
  #field = new Field(() => this.#draw());
  /** @type {number | undefined} The round in which the viewer was last let in again. */
  #backIn;
  #main;
  #door;

  /**
   * @param {HTMLElement} main
   * @param {string} id
   */
  constructor(main, id) {
    this.#main = main;
    const feed = new TournamentFeed(id, {
      tournament: (tournament) => this.#take(tournament),
      connection: (state) => {
        if (state === this.#connection) return;
        this.#connection = state;
        this.#draw();
      },
    });
    this.#door = new Door(id, feed);
    this.#draw();
    // Where sockets are swallowed, the first sight need not wait for one to fail.
    void feed.refresh();
  }

  /** @param {Tournament} tournament */
  #take(tournament) {
    // Someone who only looks on here may be playing in another.
    if (!this.#tournament && tournament.phase !== "check_in" && !isInTheRunning(tournament)) {
      followOwnMatches();
    }
    if (this.#tournament && hasComeBack(this.#tournament, tournament))
      this.#backIn = tournament.round;
    this.#tournament = tournament;
    this.#table ??= new OwnTable(
      tournament,
      (latest) => [links(latest), this.#door.exit(latest)],
      () => this.#draw(),
    );
    this.#table.take(tournament);
    keepAwake(isInTheRunning(tournament));
    this.#draw();
  }

  #draw() {
    const [main, tournament] = [this.#main, this.#tournament];
    const table = this.#connection !== "gone" && this.#table?.isShown && this.#table.element;
    const screen = table ? "table" : "standings";
    if (main.dataset.screen && main.dataset.screen !== screen) scrollTo(0, 0);
    main.dataset.screen = screen;
    document.body.classList.toggle("at-table", !!table);
    if (tournament && !table) setTitle(tournament.name);
    // The table tells of its own connection.
    const isLost = !table && this.#connection === "lost";
    render(
      main,
      table || this.#awayFromTable(),
      connectionLine(isLost),
      h(
        "p",
        { class: "unseen", "aria-live": "polite" },
        tournament && announcement(tournament, this.#backIn),
      ),
    );
  }

  /** @returns {Child} */
  #awayFromTable() {
    const tournament = this.#tournament;
    if (this.#connection === "gone") {
      const home = h("a", { class: "button primary", href: "." }, say("match.other"));
      const words = [h("h1", {}, say("tournament.gone")), h("p", {}, say("tournament.gone.text"))];
      return h("div", { key: "gone", class: "empty" }, words, home);
    }
    if (!tournament) return h("h1", { class: "status" }, say("tournament.loading"));
    const { status, you } = tournament;
    const isFinished = status === "finished";
    const own = h(
      "div",
      { class: "stack" },
      h("section", { class: "card stack entrant-news" }, this.#news(tournament)),
      isFinished && h("div", { key: "podium", class: "entrant-podium" }, finale(tournament)),
      links(tournament),
    );
    return [
      heading(tournament),
      h("div", { key: "columns", class: "entrant-columns" }, own, this.#field.show(tournament)),
      this.#door.exit(tournament),
      isFinished && champions(tournament).some(({ id }) => id === you?.id) && confetti(),
    ];
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  #news(tournament) {
    const { you, phase } = tournament;
    if (!you && phase !== "over") return [this.#door.entrance(tournament), nextLine(tournament)];
    const [headline, ...sentences] = newsOf(tournament, this.#backIn === tournament.round);
    const namesake = namesakeLine(tournament);
    const place = placeLine(tournament);
    const isAwaited =
      you?.status === "active" && phase !== "check_in" && isInTheRunning(tournament);
    return [
      you && nameTag({ name: you.name, bot: me()?.bot }),
      h("h2", {}, headline),
      [...sentences, place].map((sentence) => sentence && h("p", {}, sentence)),
      namesake && h("p", { class: "entrant-namesake", role: "status" }, namesake),
      phase !== "over" && this.#door.offers(tournament),
      nextLine(tournament),
      isAwaited && hasRoundsLeft(tournament) && h("p", { class: "hint" }, say("entrant.next.stay")),
    ];
  }
}

/**
 * @param {Tournament} tournament
 * @param {number} [backIn]
 * @returns {string | null} For a screen reader, which is told whenever it changes.
 */
function announcement(tournament, backIn) {
  const { you, round, phase } = tournament;
  const board = ownBoard(tournament);
  if (you?.match && board)
    return say("entrant.begins", { round: roundName(tournament, round), name: board.name });
  return you || phase === "over" ? newsOf(tournament, backIn === round)[0] : null;
}
