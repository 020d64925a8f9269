// The full standings, with the tie-breaks and what they mean.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Entrant, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { halves } from "../../words/figures.js";
import { say, sayEach } from "../../words/index.js";

/** @typedef {{ownId?: number, action?: (entrant: Entrant) => Child}} Options */

/**
 * @param {Tournament} tournament
 * @param {Options} [options] `ownId` is the viewer's entrant, and `action` fills one more cell.
 * @returns {Markup}
 */
export function standingsTable(tournament, options = {}) {
  const { round, standings, tie_breaks } = tournament;
  /** @type {(code: string, look?: string) => Markup} */
  const heading = (code, look) => h("th", { scope: "col", class: look }, say(code));
  const head = h(
    "tr",
    {},
    round > 0 && heading("watch.column.place"),
    heading("watch.column.name", "who"),
    round > 0 && [
      heading("watch.column.points"),
      tie_breaks.map((name) => heading(`watch.tie.${name}`, "detail")),
      heading("watch.column.record", "detail"),
    ],
    options.action && h("td"),
  );
  const rows = standings.map((entrant) => row(tournament, entrant, options));
  return h(
    "div",
    { class: "full-standings" },
    h(
      "table",
      { "aria-label": say("tournament.standings") },
      h("thead", {}, head),
      h("tbody", {}, rows),
    ),
    explanation(tournament),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @param {Options} options
 * @returns {Markup}
 */
function row(tournament, entrant, { ownId, action }) {
  const { id, place, name, points } = entrant;
  const hasBegun = tournament.round > 0;
  const ties = tournament.tie_breaks.map((kind) => ({
    name: say(`watch.tie.${kind}.short`),
    value: halves(entrant.tie_breaks[kind] ?? 0),
  }));
  const record = say("watch.record", entrant);
  // A phone has no room for their columns.
  const details = [record, ...ties.map((tie) => say("watch.tie.value", tie))].join(" · ");
  const tags = [id === ownId && say("seat.you"), ...tagsOf(tournament, entrant)];
  // Everyone who is still in a knockout shares first place.
  const isLeadShown =
    points > 0 && (tournament.format !== "knockout" || tournament.phase === "over");
  const rank = { class: place === 1 && isLeadShown ? "rank leading" : "rank" };
  return h(
    "tr",
    { key: id, "aria-current": id === ownId && "true" },
    hasBegun && h("td", { class: "place" }, h("span", rank, `${place}`)),
    h(
      "th",
      { scope: "row", class: "who" },
      h("bdi", { translate: "no" }, name),
      tags.map((tag) => tag && [" ", h("span", { class: "tag" }, tag)]),
      hasBegun && h("small", { class: "details" }, details),
    ),
    hasBegun && [
      h("td", { class: "figure" }, halves(points)),
      [...ties.map(({ value }) => value), record].map((text) => h("td", { class: "detail" }, text)),
    ],
    action && h("td", { class: "action" }, action(entrant)),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @returns {(string | false)[]}
 */
function tagsOf({ phase }, { name, kind, level, status, sits_out, eliminated }) {
  const isOn = phase !== "over";
  const sort = kind !== "player" && say(`watch.kind.${kind}`, { level });
  return [
    // A computer's usual name has its level in it.
    sort && !name.includes(sort) && sort,
    status !== "active" && say(`tournament.entrant.${status}`),
    isOn && sits_out && say("watch.sits_out"),
    isOn && eliminated && say("watch.eliminated"),
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
function explanation({ format, tie_breaks }) {
  const ties = tie_breaks.map((name) =>
    h("li", {}, h("b", {}, say(`watch.tie.${name}.term`)), " ", say(`watch.tie.${name}.means`)),
  );
  const [first, ...others] = sayEach(`watch.counting.${format}`).map((text) => h("p", {}, text));
  return h(
    "details",
    { class: "counting" },
    h("summary", {}, say("watch.counting")),
    h("div", { class: "stack" }, first, ties.length > 0 && h("ol", {}, ties), others),
  );
}
