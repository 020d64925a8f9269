// Follows a tournament for a page that only shows it.

import { render } from "../../dom.js";
import { setTitle } from "../../title.js";
import { TournamentFeed } from "../../tournament-feed.js";
import { say } from "../../words/say.js";
/** @import { Child } from "../../dom.js" */
/** @import { Match, Tournament } from "../../generated/api" */
/** @import { Connection } from "../../line.js" */
import { connectionLine } from "../message.js";
import { showSheet } from "../sheet.js";

export class Watcher {
  /** @type {Connection} */
  #connection = "live";
  #main;

  /**
   * @param {HTMLElement} main
   * @param {Tournament} first
   * @param {(before: Tournament) => void} changed Also called when the connection does.
   * @param {(match: Match) => void} [moved] For a big screen, which follows the boards too.
   */
  constructor(main, first, changed, moved) {
    this.tournament = first;
    this.#main = main;
    const audience = {
      /** @param {Tournament} tournament */
      tournament: (tournament) => {
        const before = this.tournament;
        if (tournament.version <= before.version) return;
        this.tournament = tournament;
        changed(before);
      },
      match: moved,
      /** @param {Connection} state It comes with every message. */
      connection: (state) => {
        if (state === this.#connection) return;
        this.#connection = state;
        if (state === "gone") showSheet(main, say("tournament.gone"), say("tournament.gone.text"));
        else changed(this.tournament);
      },
    };
    new TournamentFeed(first.id, audience, { boards: !!moved });
  }

  /**
   * @param {string} title
   * @param {Child[]} page
   */
  show(title, ...page) {
    if (this.#connection === "gone") return;
    const { status, phase, paused, version } = this.tournament;
    setTitle(title);
    Object.assign(this.#main.dataset, { status, phase, paused, version });
    render(this.#main, page, connectionLine(this.#connection === "lost"));
  }
}
