// The computer's levels, and which of them this browser has beaten in each game.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { server } from "../session.js";
import { say } from "../words/say.js";
import { hasWon } from "./narration.js";

const FIRST_CHOICE = 2;
const LEVELS = Array.from({ length: server.levels }, (_, index) => index + 1);

/**
 * @param {Match} match
 * @returns {number | null} The level that the viewer has beaten in it, alone and from the start.
 */
export function levelBeaten(match) {
  const others = match.seats.filter((_, seat) => seat !== match.your_seats[0]);
  const isAgainstComputer = others.every(({ kind }) => kind === "computer");
  if (!hasWon(match) || !isAgainstComputer || match.opening) return null;
  return Math.min(...others.map(({ level }) => level ?? 1));
}

/** @param {Match} match */
export function noteWin(match) {
  const [level, before] = [levelBeaten(match), beaten(match.game)];
  if (level === null || before.includes(level)) return;
  remember(`beaten.${match.game}`, [...before, level].join(" "));
  chooseLevel(match.game, Math.min(level + 1, server.levels));
}

/**
 * @param {string} game
 * @param {number} level The one to offer first from now on.
 */
export function chooseLevel(game, level) {
  remember(`level.${game}`, `${level}`);
}

/**
 * @param {string} game
 * @returns {number[]}
 */
function beaten(game) {
  return recall(`beaten.${game}`)?.split(" ").map(Number) ?? [];
}

/**
 * @param {string} game
 * @returns {Markup}
 */
export function levelChoice(game) {
  const last = Number(recall(`level.${game}`) ?? recall("level"));
  const chosen = LEVELS.includes(last) ? last : FIRST_CHOICE;
  const star = [
    h("span", { class: "star", "aria-hidden": "true" }, " ★"),
    h("span", { class: "unseen" }, ` ${say("new.level.beaten")}`),
  ];
  const levels = LEVELS.map((level) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "level", value: level, checked: level === chosen }),
      h(
        "span",
        { class: "face" },
        h("b", {}, `${level}`, beaten(game).includes(level) && star),
        h("small", {}, say(`new.level.${level}`)),
      ),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, say("new.level")),
    h("div", { class: "segments" }, levels),
  );
}
