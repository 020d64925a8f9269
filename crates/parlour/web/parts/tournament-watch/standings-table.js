// The full standings, with the tie-breaks and what they mean.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Entrant, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { halves } from "../../words/figures.js";
import { phrase, say, sayEach } from "../../words/say.js";
import { markedName } from "../player.js";
import { hasResults } from "./results.js";
import { decidingTies, reach, recordInWords } from "./standing-notes.js";

/** @typedef {{ownId?: number, shown?: Entrant[], action?: (entrant: Entrant) => Child}} Options */

/**
 * @param {Tournament} tournament
 * @param {Options} [options] `ownId` is the viewer's entrant, `shown` has the rows if not all,
 *   and `action` fills one more cell.
 * @returns {Markup}
 */
export function standingsTable(tournament, options = {}) {
  const { round, format, standings, tie_breaks } = tournament;
  const isRanked = hasPlaces(tournament);
  /** @type {(code: string, look?: string) => Markup} */
  const heading = (code, look) => h("th", { scope: "col", class: look }, say(code));
  const head = h(
    "tr",
    {},
    isRanked && heading("watch.column.place"),
    heading("watch.column.name", "who"),
    round > 0 && format === "knockout" && heading("watch.column.reach", "how-far"),
    isRanked && [
      heading("watch.column.points"),
      tie_breaks.map((name) => heading(`tie.${name}`, "detail")),
      heading("watch.column.record", "detail"),
    ],
    options.action && h("td"),
  );
  const rows = (options.shown ?? standings).map((entrant) => row(tournament, entrant, options));
  return h(
    "div",
    { class: "full-standings" },
    h(
      "table",
      { "aria-label": say("tournament.standings") },
      h("thead", {}, head),
      h("tbody", {}, rows),
    ),
    explanation(
      tournament,
      standings.find(({ id }) => isRanked && id === options.ownId),
    ),
  );
}

/**
 * @param {Tournament} tournament
 * @returns {boolean} In a knockout, points decide nothing, and all who are still in are level.
 */
function hasPlaces(tournament) {
  return tournament.format !== "knockout" && hasResults(tournament);
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @param {Options} options
 * @returns {Markup}
 */
function row(tournament, entrant, { ownId, action }) {
  const { id, place, points } = entrant;
  const { round, format, tie_breaks } = tournament;
  const isRanked = hasPlaces(tournament);
  const ties = tie_breaks.map((kind) => halves(entrant.tie_breaks[kind] ?? 0));
  // A phone has no room for their columns.
  const details = isRanked
    ? [recordInWords(tournament, entrant), decidingTies(tournament, entrant)]
    : [];
  const tags = [id === ownId && say("seat.you"), ...tagsOf(tournament, entrant)];
  const { wins, draws, losses } = entrant;
  const record = h("bdi", { dir: "ltr" }, `+${wins}\u00a0=${draws}\u00a0−${losses}`);
  const rank = { class: place === 1 && points > 0 ? "rank leading" : "rank" };
  const far = { class: "how-far", "data-out": entrant.eliminated };
  return h(
    "tr",
    { key: id, "aria-current": id === ownId && "true" },
    isRanked && h("td", { class: "place" }, h("span", rank, `${place}`)),
    h(
      "th",
      { scope: "row", class: "who" },
      markedName(entrant),
      tags.map((tag) => tag && [" ", h("span", { class: "tag" }, tag)]),
      details.map((text) => text && h("small", { class: "details" }, text)),
    ),
    round > 0 && format === "knockout" && h("td", far, reach(tournament, entrant)),
    isRanked && [
      h("td", { class: "figure" }, halves(points)),
      [...ties, record].map((text) => h("td", { class: "detail" }, text)),
    ],
    action && h("td", { class: "action" }, action(entrant)),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @returns {(string | false)[]}
 */
function tagsOf({ phase }, { name, kind, level, status, sits_out }) {
  const isOn = phase !== "over";
  const sort = kind !== "player" && say(`watch.kind.${kind}`, { level });
  return [
    // A computer's usual name has its level in it.
    sort && !name.includes(sort) && sort,
    status !== "active" && say(`tournament.entrant.${status}`),
    isOn && sits_out && say("watch.sits_out"),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} [own] The viewer, who is told all of their own tie-breaks.
 * @returns {Markup}
 */
function explanation({ format, tie_breaks }, own) {
  const ties = tie_breaks.map((name) =>
    h(
      "li",
      {},
      phrase(`tie.${name}.means`, { term: h("b", {}, say(`tie.${name}`)) }),
      own && [" ", say("watch.tie.own", { value: halves(own.tie_breaks[name] ?? 0) })],
    ),
  );
  const [first, ...others] = sayEach(`watch.counting.${format}`).map((text) => h("p", {}, text));
  return h(
    "details",
    { class: "counting" },
    h("summary", {}, say("watch.counting")),
    h("div", { class: "stack" }, first, ties.length > 0 && h("ol", {}, ties), others),
  );
}
