// How everyone scored today, as bars.

/** @import { Item } from "../../dom.js" */
/** @import { Daily } from "../../generated/api" */
import { h } from "../../dom.js";
import { numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";

/**
 * @param {Daily} daily
 * @returns {Item}
 */
export function spreadChart({ spread, points }) {
  if (!spread) return null;
  const counts = spread.map(({ count }) => count);
  const most = Math.max(1, ...counts);
  const mine = spread.filter(({ from }) => from <= (points ?? -1)).pop();
  const rows = [...spread].reverse().map((band) => {
    const share = { "--share": band.count / most };
    return h(
      "tr",
      { class: band === mine && "mine" },
      h(
        "th",
        { scope: "row" },
        band.from === band.to ? numeral(band.from) : say("daily.band", band),
      ),
      h(
        "td",
        {},
        h("i", { style: share }),
        numeral(band.count),
        band === mine && h("b", { class: "badge" }, say("seat.you")),
      ),
    );
  });
  const count = counts.reduce((sum, one) => sum + one, 0);
  return h(
    "section",
    { class: "card stack daily-spread" },
    h("h2", {}, say("daily.spread")),
    h("table", { "aria-label": say("daily.spread") }, h("tbody", {}, rows)),
    h("p", { class: "hint" }, say("daily.finished", { count })),
  );
}
