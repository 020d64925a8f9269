// Puts one screen of a pupil's page in place, and lays out the two kinds: a card, and the board.

import { h, render } from "../../dom.js";
import { headline } from "../../games/solo-puzzle/commentary.js";
import { soloPuzzle } from "../../games/solo-puzzle.js";
import { numeral } from "../../words/locale.js";
import { phrase } from "../../words/say.js";
import { languageButton } from "../language-menu.js";
/** @import { Child, Markup } from "../../dom.js" */
/** @import { Attempt } from "./attempt.js" */
import { connectionLine } from "../message.js";
import { rulesButton } from "../rules.js";

/** @typedef {[name: string, content: Child]} Screen */

/**
 * @param {HTMLElement} main
 * @param {Screen} screen
 * @param {{isLost: boolean, announcement?: string}} state
 */
export function showScreen(main, [name, content], { isLost, announcement }) {
  const former = main.dataset.screen;
  main.dataset.screen = name;
  document.body.classList.toggle("pupil-playing", name === "solving" || name === "answer");
  render(
    main,
    content,
    connectionLine(isLost),
    h("p", { class: "unseen", "aria-live": "polite" }, announcement),
  );
  if (former && former !== name) scrollTo(0, 0);
}

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {Markup}
 */
export function sheet(title, ...children) {
  const heading = h("h1", { dir: "auto" }, title);
  return h("div", { key: "sheet", class: "pupil-sheet" }, heading, ...children);
}

/**
 * @param {Attempt} attempt
 * @param {{who: string, clock?: Child, sound?: Child, below?: Child, more?: Child}} parts `below`
 *   shares the first screenful, and `more` follows it.
 * @returns {Screen}
 */
export function playing({ view, match, stage, refusal }, { who, clock, sound, below, more }) {
  const figure = h("b", {}, numeral(view.points));
  const bar = h(
    "div",
    { class: "identity pupil-bar" },
    h("div", { class: "who" }, h("bdi", {}, who), h("h1", {}, headline(view, false))),
    clock,
    h("span", { class: "purse" }, phrase("pupil.points", { figure, count: view.points })),
    sound,
  );
  const content = [
    h("div", { key: "arena", class: "pupil-arena" }, bar, refusal, stage, below),
    h(
      "div",
      { key: "more", class: "pupil-more" },
      rulesButton(match, soloPuzzle),
      more,
      languageButton(),
    ),
  ];
  return [view.phase === "solving" ? "solving" : "answer", content];
}
