// The button that asks what the computer would play.

/** @import { Board, Match } from "../types.js" */
import { get } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words/index.js";
import { attempt } from "./message.js";

/**
 * @param {Match} match
 * @param {Board} board
 * @param {HTMLElement} refusal
 * @param {() => number | undefined} shownVersion
 * @returns {HTMLElement | null} Nothing unless the viewer plays the computer alone.
 */
export function hintButton(match, board, refusal, shownVersion) {
  const people = match.seats.filter(({ kind }) => kind !== "computer");
  if (!board.suggest || match.status !== "playing" || people.length > 1 || !match.your_seats.length)
    return null;
  const ask = async () => {
    const { action, version } = await get(`matches/${match.id}/hint`);
    if (version === shownVersion()) board.suggest?.(action);
  };
  return h(
    "button",
    { "data-key": "hint", onclick: () => attempt(refusal, ask) },
    say("grid.hint"),
  );
}
