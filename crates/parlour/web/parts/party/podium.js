// The close of the show: the first three on steps, and the rest below.

/** @import { GameModule, Match } from "../../types.js" */
import { h } from "../../dom.js";
import { listed, say } from "../../words/index.js";
import { peopleIn, seatNames, seatShape } from "../seats.js";

const STEPS = 3;
const CONFETTI = 32;

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {HTMLElement | null} Nothing until there is a result.
 */
export function podium(match, game) {
  if (!match.result) return null;
  const [{ places }, names] = [match.result, seatNames(match)];
  const ranked = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const entries = ranked.map((seat) =>
    h(
      "li",
      { class: `seat-${seat}`, "data-place": places[seat] },
      h("span", { class: "place" }, say("party.place", { place: places[seat] })),
      h("span", { class: "called" }, seatShape(seat), h("bdi", {}, names[seat])),
      h("b", { class: "figure" }, game.score?.(match.view, seat).figure),
      !!match.series?.wins[seat] &&
        h("small", {}, say("series.wins", { count: match.series.wins[seat] })),
    ),
  );
  const champions = ranked
    .filter((seat) => places[seat] === 1 && match.seats[seat].members)
    .flatMap((seat) => peopleIn(match.seats[seat]).map(({ name }) => name));
  return h(
    "section",
    { class: "finale", "aria-label": say("party.podium") },
    h("ol", { class: "steps" }, ...entries.slice(0, STEPS)),
    champions.length > 0 &&
      h("p", { class: "champions" }, say("party.champions", { names: listed(champions) })),
    entries.length > STEPS && h("ol", { class: "also-ran" }, ...entries.slice(STEPS)),
  );
}

/** @returns {HTMLElement} It falls once. */
export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = h("i", { class: `seat-${index % 8}` });
    piece.style.left = `${(index * 100) / CONFETTI}%`;
    piece.style.animationDelay = `${((index * 7) % 16) / 8}s`;
    return piece;
  });
  return h("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}
