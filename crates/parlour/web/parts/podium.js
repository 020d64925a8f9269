// The close of an occasion: the best few on steps, and never who came last.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Entry } from "./standings.js" */
import { h, icon } from "../dom.js";
import { say } from "../words/index.js";
import { TROPHY } from "./celebration.js";

const STEPS = 3;

/**
 * Those who share a place share its step.
 * @param {Entry[]} entries Everyone, each with a place.
 * @param {Child} [tribute] A line below the steps.
 * @returns {Markup}
 */
export function podium(entries, tribute) {
  const places = [...new Set(entries.map(({ place = 1 }) => place))].sort((a, b) => a - b);
  const shown = places.filter(
    (place) => place === 1 || (place <= STEPS && place !== places.at(-1)),
  );
  const steps = shown.map((place) =>
    step(
      place,
      entries.filter((entry) => entry.place === place),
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
    h("span", { class: "block" }, place === 1 && icon(TROPHY), say("party.place", { place })),
    h("ul", {}, people),
  );
}
