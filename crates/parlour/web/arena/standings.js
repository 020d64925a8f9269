// How each program did.

/** @import { Markup } from "../dom.js" */
/** @import { Arena } from "./record.js" */
import { h } from "../dom.js";
import { halves } from "../words/figures.js";
import { say } from "../words/say.js";

const COUNTS = /** @type {const} */ (["wins", "draws", "losses", "forfeits"]);

/**
 * @param {Arena} arena
 * @returns {Markup}
 */
export function standingsCard({ standings }) {
  const titles = ["place", "player", "points", ...COUNTS].map((column) => {
    const [title, short] = [say(`arena.column.${column}`), say(`arena.column.${column}.short`)];
    const brief = h("span", { "aria-hidden": "true" }, short);
    return h("th", { scope: "col", title }, brief, h("span", { class: "unseen" }, title));
  });
  const rows = standings.map((one) =>
    h(
      "tr",
      {},
      h(
        "td",
        {},
        h("span", { class: one.place === 1 && one.points > 0 && "badge" }, `${one.place}`),
      ),
      h("th", { scope: "row" }, h("bdi", { translate: "no" }, one.name)),
      h("td", {}, h("b", {}, halves(one.points))),
      COUNTS.map((count) =>
        h("td", { class: count === "forfeits" && one.forfeits > 0 && "refusal" }, `${one[count]}`),
      ),
    ),
  );
  const title = say("arena.standings");
  return h(
    "section",
    { class: "card stack arena-standings" },
    h("h2", {}, title),
    h("table", { "aria-label": title }, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, rows)),
    h("p", { class: "hint" }, say("arena.key")),
  );
}
