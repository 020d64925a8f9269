// The host's line to a tournament: what it is now, and the way to change it.

import { callWithRetries } from "../../api.js";
import { h, render } from "../../dom.js";
import { Problem } from "../../problem.js";
import { TournamentFeed } from "../../tournament-feed.js";
/** @import { Attributes, Markup } from "../../dom.js" */
/** @import { Tournament, TournamentHostAction } from "../../generated/api" */
/** @import { Connection } from "../../line.js" */
/** @import { Audience } from "../../tournament-feed.js" */
import { isHostSure } from "../hosting.js";
import { attempt, refusalLine } from "../message.js";
import { FirstMoves } from "./first-moves.js";

export class TournamentRemote {
  /** @type {Connection | undefined} */
  connection;
  /** @type {Map<string, HTMLElement>} */
  #refusals = new Map();
  /** @type {Set<() => void>} Called after each change, as the page is. */
  followers = new Set();
  /** The version at which the next round could not be paired. */
  #stalledAt = 0;
  #changed;
  #feed;

  /**
   * @param {Tournament} first
   * @param {() => void} changed Also called when the connection does.
   */
  constructor(first, changed) {
    this.tournament = first;
    this.#changed = changed;
    this.firstMoves = new FirstMoves(changed);
    /** @type {Audience} */
    const audience = {
      tournament: (tournament) => {
        if (tournament.version < this.tournament.version) return;
        // A refusal was about things as they stood.
        if (tournament.round !== this.tournament.round) this.#clearRefusals();
        this.tournament = tournament;
        changed();
        for (const follower of this.followers) follower();
      },
      match: (match) => this.firstMoves.take(match),
      connection: (state) => {
        if (state === this.connection) return;
        if (state === "lost") this.firstMoves.forget();
        this.connection = state;
        changed();
      },
    };
    this.#feed = new TournamentFeed(first.id, audience, { boards: true });
  }

  /** @returns {boolean} A round that waits for the host is found to stall only when they try it. */
  get isStalled() {
    return this.tournament.stalled || this.#stalledAt === this.tournament.version;
  }

  /** @param {number} round The latest. It is named so that a press that comes late does nothing. */
  async advanceFrom(round) {
    const { version } = this.tournament;
    try {
      await this.send({ type: "next_round", round });
    } catch (error) {
      const isStall = error instanceof Problem && error.reason === "too_many_sit_out";
      if (!isStall || version !== this.tournament.version) throw error;
      this.#stalledAt = version;
      this.#changed();
    }
  }

  /**
   * @param {TournamentHostAction["type"]} type
   * @returns {boolean}
   */
  can(type) {
    return this.tournament.can.includes(type);
  }

  /** @param {TournamentHostAction} action Settles when `tournament` shows its effect. */
  async send(action) {
    const { id } = this.tournament;
    const route = "POST /tournaments/{id}/host-actions";
    this.#feed.offer(await callWithRetries(route, { id }, { action }));
  }

  /**
   * For what cannot be undone.
   * @param {TournamentHostAction} action
   * @param {string} question It says what is lost.
   * @param {string} yes
   * @param {"danger" | "primary"} [look]
   * @returns {Promise<boolean>} Whether the host agreed.
   */
  async sendIfSure(action, question, yes, look) {
    const agrees = await isHostSure(question, yes, look);
    if (agrees) await this.send(action);
    return agrees;
  }

  /** @param {string} name The host becomes an entrant. */
  async join(name) {
    const { id } = this.tournament;
    this.#feed.offer(await callWithRetries("POST /tournaments/{id}/join", { id }, { name }));
  }

  /**
   * @param {string} place
   * @returns {HTMLElement} The line for the refusals of that place's buttons.
   */
  refusalAt(place) {
    const line = this.#refusals.get(place) ?? refusalLine();
    this.#refusals.set(place, line);
    return line;
  }

  /**
   * @param {string} place
   * @param {string} label
   * @param {() => Promise<unknown>} work
   * @param {Attributes} [attributes]
   * @returns {Markup}
   */
  button(place, label, work, attributes) {
    const onclick = () => attempt(this.refusalAt(place), work, this.tournament.version);
    return h("button", { ...attributes, onclick }, label);
  }

  #clearRefusals() {
    for (const line of this.#refusals.values()) render(line);
  }
}
