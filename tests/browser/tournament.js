// A tournament that is run through the API, by people with no page of their own.

import { expect } from "./fixtures.js";
import { bot, guest } from "./layout/players.js";

/** Tic-tac-toe's cells, from 0 to 8, in the order of play. */
export const SCRIPTS = {
  first: [0, 3, 1, 4, 2],
  second: [0, 3, 1, 4, 8, 5],
  draw: [0, 1, 2, 4, 3, 5, 7, 6, 8],
};

export class Club {
  /** Those who have joined, by name. */
  players = new Map();

  /** @param host A `Player`, who may be left out if a page does the hosting. */
  constructor(server, id, host) {
    Object.assign(this, { server, id, host });
  }

  /** A Swiss of tic-tac-toe that waits for its host's word, unless `terms` say otherwise. */
  static async open(server, terms = {}, hostName = "Host") {
    const host = await guest(server, hostName);
    const usual = { name: "Club night", game: "tic-tac-toe", format: "swiss", advance: "host" };
    const { id, code } = await host.post("tournaments", { ...usual, ...terms });
    return Object.assign(new Club(server, id, host), { code });
  }

  /** One after another, so that they arrive in this order. */
  join(...names) {
    return this.#enter(guest, names);
  }

  joinBots(...names) {
    return this.#enter(bot, names);
  }

  async #enter(enrol, names) {
    for (const name of names) {
      const player = await enrol(this.server, name);
      await player.post(`tournaments/${this.id}/join`, { name });
      this.players.set(name, player);
    }
  }

  read() {
    const [anyone] = this.players.values();
    return (this.host ?? anyone).get(`tournaments/${this.id}`);
  }

  direct(type, more) {
    return this.host.post(`tournaments/${this.id}/host-actions`, { action: { type, ...more } });
  }

  /** The match that this entrant has in play, once there is one. */
  async matchOf(name) {
    const player = this.players.get(name);
    const idOf = async () => (await player.get(`tournaments/${this.id}`)).you.match;
    await expect.poll(idOf, { intervals: [50] }).not.toBeNull();
    return player.get(`matches/${await idOf()}`);
  }

  /** Ends their match in play, at any game, and waits until the tournament has counted it. */
  async resign(name, body) {
    const match = await this.matchOf(name);
    await this.players.get(name).post(`matches/${match.id}/resign`, body);
    await this.#counted(name, match);
  }

  /**
   * Plays this entrant's match of tic-tac-toe out, and waits until the tournament has counted it.
   * @param {string} name Their opponent must have joined here too.
   * @param {"win" | "draw"} [outcome]
   */
  async playOut(name, outcome = "win") {
    const match = await this.matchOf(name);
    const names = match.seats.map((seat) => seat.name);
    const script = SCRIPTS[outcome === "draw" ? outcome : names[0] === name ? "first" : "second"];
    for (const [turn, at] of script.entries()) {
      const action = { type: "place", row: Math.floor(at / 3), col: at % 3 };
      await this.players.get(names[turn % 2]).act(match, action);
    }
    await this.#counted(name, match);
  }

  /** The host gives every open board of this round to its first entrant, or calls it a draw. */
  async decideRound({ drawn = false } = {}) {
    for (const { round, board, status, length } of (await this.read()).pairings) {
      const points = drawn ? [length / 2, length / 2] : [length, 0];
      if (status !== "done") await this.direct("set_result", { round, board, points });
    }
  }

  async #counted(name, { id }) {
    const idOf = async () => (await this.players.get(name).get(`tournaments/${this.id}`)).you.match;
    await expect.poll(idOf, { intervals: [50] }).not.toBe(id);
  }
}
