// The ways into a tournament and out of it.

import { callWithRetries } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { hasAccount } from "../../session.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
/** @import { Child } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
/** @import { TournamentFeed } from "../../tournament-feed.js" */
import { languageButton } from "../language-menu.js";
import { attempt, form, refusalLine } from "../message.js";
import { nameField, takeName } from "../own-name.js";
import { wayToLeave } from "../ways-out.js";
import { hasRoundsLeft, isInTheRunning, ownBoard } from "./own-board.js";

export class Door {
  #refusal = refusalLine();
  #go = create("button");
  #form = form(({ name }) => this.#joinAs(name), nameField(say("name.title")), this.#go);
  #id;
  #feed;

  /**
   * @param {string} id
   * @param {TournamentFeed} feed
   */
  constructor(id, feed) {
    this.#id = id;
    this.#feed = feed;
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child} For someone who has not joined.
   */
  entrance(tournament) {
    const { locked, is_host, phase, format, has_room } = tournament;
    const isLate = phase !== "check_in";
    if (!has_room) {
      const why = isLate && format === "knockout" ? "entrant.no_room.knockout" : "entrant.no_room";
      return [h("h2", {}, say("entrant.watching")), h("p", {}, say(why))];
    }
    const late = format === "swiss" && hasRoundsLeft(tournament) ? "late.next" : "late";
    const hint = (is_host && "host") || (locked && "locked") || (isLate && late);
    this.#go.className = is_host ? "" : "primary large";
    render(this.#go, say(locked ? "entrant.join.ask" : "party.join"));
    return [hint && h("p", {}, say(`entrant.join.${hint}`)), this.#form, languageButton()];
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child} For someone who has joined: a new name, or the way back in.
   */
  offers({ you, phase, locked }) {
    if (you?.status === "active" && phase === "check_in" && !hasAccount()) {
      return h("button", { class: "quiet", onclick: this.#askName }, say("entrant.rename"));
    }
    if (you?.status !== "left" && you?.status !== "absent") return null;
    const onclick = () => attempt(this.#refusal, () => this.#send("join", { name: you.name }));
    const code = locked || you.status === "absent" ? "entrant.join.back" : "entrant.join.again";
    return [h("button", { class: "primary large", onclick }, say(code)), this.#refusal];
  }

  /**
   * @param {Tournament} tournament
   * @returns {Child}
   */
  exit(tournament) {
    if (!isInTheRunning(tournament)) return null;
    const leave = () => this.#send("leave", {});
    return [wayToLeave(leavingQuestion(tournament), leave, this.#refusal), this.#refusal];
  }

  #askName = () => {
    const rename = form(
      async ({ name }) => {
        await this.#joinAs(name);
        dialog.close();
      },
      nameField(say("name.label")),
      h("button", { class: "primary" }, say("save")),
    );
    const dialog = openDialog(say("name.title"), rename);
    rename.querySelector("input")?.focus();
  };

  /** @param {string} name */
  async #joinAs(name) {
    await takeName(name);
    this.#feed.connect();
    await this.#send("join", { name });
  }

  /**
   * @param {"join" | "leave"} way
   * @param {{name?: string}} body
   */
  async #send(way, body) {
    this.#feed.offer(
      await callWithRetries(`POST /tournaments/{id}/${way}`, { id: this.#id }, body),
    );
  }
}

/**
 * @param {Tournament} tournament
 * @returns {string} It says what would be lost.
 */
function leavingQuestion(tournament) {
  const { you, phase, format } = tournament;
  const board = ownBoard(tournament);
  const moment =
    (you?.status === "waiting" && "waiting") ||
    (phase === "check_in" && "early") ||
    (format === "knockout" && "knockout") ||
    (board?.isOpen ? "playing" : "between");
  return say(`entrant.leave.ask.${moment}`, { name: board?.name });
}
