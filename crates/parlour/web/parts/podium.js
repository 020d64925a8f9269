// The close of an occasion: the best few on steps, and never who came last.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Entry } from "./standings.js" */
import { h, icon } from "../dom.js";
import { listed, numeral } from "../words/locale.js";
import { say } from "../words/say.js";
import { TROPHY } from "./celebration.js";

export const STEPS = 3;
/** More names than this do not fit in a headline. */
const MOST_HAILED = 2;

/**
 * @param {string[]} names Of those who share first place.
 * @returns {string}
 */
export function hail(names) {
  const count = names.length;
  if (count > MOST_HAILED) return say("screen.champions.many", { count });
  return say("screen.champions", { count, names: listed(names) });
}

/**
 * @param {Entry[]} entries Everyone, each with a place.
 * @param {Child} [tribute] A line below the steps.
 * @returns {Markup}
 */
export function podium(entries, tribute) {
  const last = Math.max(...entries.map(({ place = 1 }) => place));
  return podiumOfBest(
    entries.filter(({ place = 1 }) => place === 1 || place < last),
    tribute,
  );
}

/**
 * Those who share a place share its step.
 * @param {Entry[]} best Each with a place. Whoever came last has been left out.
 * @param {Child} [tribute]
 * @returns {Markup}
 */
export function podiumOfBest(best, tribute) {
  const places = [...new Set(best.map(({ place = 1 }) => place))].sort((a, b) => a - b);
  const steps = places
    .filter((place) => place <= STEPS)
    .map((place) =>
      step(
        place,
        best.filter((entry) => entry.place === place),
      ),
    );
  return h(
    "section",
    { class: "podium", "aria-label": say("party.podium") },
    h("ol", { class: "steps" }, steps),
    tribute && h("p", { class: "tribute" }, tribute),
  );
}

/**
 * @param {number} place
 * @param {Entry[]} entries
 * @returns {Markup}
 */
function step(place, entries) {
  const people = entries.map(({ key, colour, symbol, name, figure, note }) =>
    h(
      "li",
      { key, class: `seat-${colour}` },
      symbol,
      h("span", { class: "name", translate: "no" }, name),
      figure && h("b", { class: "figure" }, figure),
      note && h("small", {}, note),
    ),
  );
  return h(
    "li",
    { key: place, "data-place": place, style: { "--sharing": Math.min(4, entries.length) } },
    h("span", { class: "block" }, place === 1 && icon(TROPHY), numeral(place)),
    h("ul", {}, people),
  );
}
