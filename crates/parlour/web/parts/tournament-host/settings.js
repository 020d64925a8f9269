// The optional settings of a new tournament, folded away.

/** @import { Markup } from "../../dom.js" */
/** @import { Game, NewTournament } from "../../generated/api" */
/** @import { Setup } from "../../types.js" */
import { create, h, render } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { Problem } from "../../problem.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";
import { duration } from "../../words/time.js";
import { check, choice, textField } from "../fields.js";

/** In seconds. The first is long enough to see how a match ended, and where one stands. */
const BREAKS = [15, 60, 300, 900];

export class Settings {
  element = create("details", { class: "organise-settings" });
  #options = create("div", { class: "organise-options" });
  #rounds = create("div", {}, roundsField(say("organise.rounds.hint")));
  /** @type {Game | undefined} */
  #game;
  /** @type {Setup | undefined} */
  #setup;

  constructor() {
    const length = { name: "matches_per_pairing", type: "number", min: 1, placeholder: 1 };
    const breaks = BREAKS.map((seconds) => [
      `${seconds}`,
      say("organise.advance.auto", { time: duration(seconds) }),
    ]);
    const fields = [
      this.#rounds,
      textField(
        say("organise.length"),
        { ...length, max: server.limits.matches_per_pairing },
        say("organise.length.hint"),
      ),
      choice(say("organise.advance"), "advance", [
        ...breaks,
        ["0", say("organise.advance.at_once")],
        ["host", say("organise.advance.host")],
      ]),
      choice(say("organise.seeding"), "seeding", [
        ["rating", say("organise.seeding.rating")],
        ["lot", say("organise.seeding.lot")],
      ]),
      explainedCheck("openings"),
      server.lobby && explainedCheck("listed"),
      // Last, since the refusal of a board that cannot be played comes at the form's end.
      this.#options,
    ];
    const onclick = () =>
      requestAnimationFrame(() => this.element.scrollIntoView({ block: "nearest" }));
    render(this.element, h("summary", { onclick }, say("new.more")), h("div", {}, fields));
    // The browser cannot point at a field that is folded away.
    this.element.addEventListener("invalid", () => (this.element.open = true), true);
  }

  /**
   * @param {Game} game
   * @param {string} format
   */
  suit(game, format) {
    this.#rounds.hidden = format !== "swiss";
    this.#rounds.querySelector("input")?.toggleAttribute("disabled", format !== "swiss");
    if (game === this.#game) return;
    this.#game = game;
    this.#setup = gameModule(game.id).setup?.(game);
    // Emptied first, so that no field keeps another game's value.
    render(this.#options);
    render(this.#options, this.#setup?.main, this.#setup?.more);
  }

  /**
   * @param {Record<string, string>} fields
   * @returns {Promise<Omit<NewTournament, "name" | "game" | "format">>}
   */
  async plan(fields) {
    const isByHand = fields.advance === "host";
    return {
      options: await this.#setup?.options(fields),
      rounds: Number(fields.rounds) || undefined,
      matches_per_pairing: Number(fields.matches_per_pairing) || undefined,
      advance: isByHand ? "host" : "auto",
      // The host may let the rounds follow by themselves later.
      break_seconds: isByHand ? BREAKS[0] : Number(fields.advance),
      seeding: fields.seeding === "lot" ? "lot" : "rating",
      openings: fields.openings ? "random" : "none",
      listed: Boolean(fields.listed),
    };
  }

  /**
   * Unfolds for a refusal that is about a setting, and passes it on.
   * @param {unknown} error
   * @returns {never}
   */
  reveal = (error) => {
    if (error instanceof Problem && error.field && error.field !== "name") this.element.open = true;
    throw error;
  };
}

/**
 * @param {string} hint
 * @param {number} [value] With none, the field may stay empty.
 * @returns {Markup}
 */
export function roundsField(hint, value) {
  const range = { type: "number", min: 1, max: server.limits.swiss_rounds };
  const filling = value
    ? { value, required: true, autofocus: true }
    : { placeholder: say("organise.rounds.usual") };
  return textField(say("organise.rounds"), { name: "rounds", ...range, ...filling }, hint);
}

/**
 * @param {"openings" | "listed"} name
 * @returns {Markup}
 */
function explainedCheck(name) {
  const hint = h("p", { class: "hint" }, say(`organise.${name}.hint`));
  return h("div", {}, check(say(`organise.${name}`), name), hint);
}
