// What follows a match: the next level, a rematch, its tournament or the replay.

/** @import { Child, Item } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Button } from "./match-controls.js" */
import { call, callWithRetries } from "../api.js";
import { h, icon } from "../dom.js";
import { goTo, isBoardGame, pathParts, server } from "../session.js";
import { say } from "../words/say.js";
import { TROPHY } from "./celebration.js";
import { levelBeaten } from "./levels.js";
import { playAtLevel } from "./new-match.js";
import { isSolo } from "./seats.js";

export class AfterMatch {
  /** @type {Match | null} The rematch that someone has asked for. */
  #rematch = null;
  #button;
  #redraw;

  /**
   * @param {Button} button
   * @param {() => void} redraw
   */
  constructor(button, redraw) {
    this.#button = button;
    this.#redraw = redraw;
  }

  /** @param {Match} match */
  async lookAtRematch({ rematch: id, can }) {
    if (!id || !can.includes("rematch")) return;
    this.#rematch = await call("GET /matches/{id}", { id }).catch(() => null);
    this.#redraw();
  }

  /**
   * @param {Match} match
   * @returns {Child}
   */
  calls(match) {
    const { id, can, rematch, tournament } = match;
    if (tournament) return tournamentLink(tournament, "button primary");
    const level = levelBeaten(match);
    const next = level !== null && level < server.levels ? level + 1 : null;
    const again = async () => {
      await goTo(`m/${(await callWithRetries("POST /matches/{id}/rematch", { id }, {})).id}`);
    };
    const offer =
      this.#rematch?.id === rematch && this.#rematch?.status !== "cancelled" && this.#rematch;
    const code = offer
      ? `match.rematch.${offer.your_seats.length ? "open" : "accept"}`
      : `match.rematch${isSolo(match) ? ".solo" : ""}`;
    const praise = level !== null && say(next ? "match.beaten" : "match.beaten.all", { level });
    return [
      praise && h("p", { class: "victory" }, icon(TROPHY), praise),
      h(
        "div",
        { class: "row" },
        next !== null &&
          this.#button("match.next_level", () => playAtLevel(match, next), "primary"),
        can.includes("rematch")
          ? this.#button(code, again, next ? undefined : "primary")
          : rematch && link("match.rematch.open", `m/${rematch}`),
      ),
    ];
  }

  /**
   * @param {Match} match
   * @returns {Child}
   */
  others({ id, game, tournament }) {
    return h(
      "div",
      { class: "row" },
      link(isBoardGame(game) ? "match.review" : "match.replay", `m/${id}/replay`),
      !tournament && link("match.other", "."),
    );
  }
}

/**
 * @param {Match} match
 * @returns {Item} Nothing unless the match's pack or list has begun again.
 */
export function repeatWarning({ puzzles_repeat }) {
  return puzzles_repeat && h("p", { key: "repeats", class: "hint" }, say("match.repeats"));
}

/**
 * @param {{id: string}} tournament
 * @param {string} [look]
 * @returns {Item} Nothing on the tournament's own page.
 */
export function tournamentLink({ id }, look = "button") {
  const words = say("match.tournament");
  return pathParts()[1] !== id && h("a", { class: look, href: `t/${id}` }, words);
}

/**
 * @param {string} code
 * @param {string} href
 * @returns {import("../dom.js").Markup}
 */
function link(code, href) {
  return h("a", { class: "button", href }, say(code));
}
