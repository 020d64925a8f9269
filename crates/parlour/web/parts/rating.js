// A rating, and how it has changed.

/** @import { Markup } from "../dom.js" */
/** @import { Record as Standing } from "../generated/api" */
import { h } from "../dom.js";
import { server } from "../session.js";
import { say } from "../words/say.js";

/**
 * @param {Standing} standing
 * @returns {Markup}
 */
export function ratingFigure({ rating, provisional }) {
  const word = say("rating.provisional");
  const mark = [
    h("span", { class: "provisional", title: word, "aria-hidden": "true" }, "?"),
    h("span", { class: "unseen" }, ` ${word}`),
  ];
  return h("span", { class: "rating" }, `${rating}`, provisional && mark);
}

/** @returns {string} What the mark on a provisional rating means. */
export function provisionalKey() {
  return say("rankings.key", { count: server.limits.provisional_games });
}

/**
 * The caption tells in words what the line shows.
 * @param {number[]} ratings At least two: the one before the first match, then one after each.
 * @returns {Markup}
 */
export function ratingChart(ratings) {
  const [high, low, count] = [Math.max(...ratings), Math.min(...ratings), ratings.length - 1];
  const points = ratings.map((rating, index) => {
    const depth = high === low ? 0.5 : (high - rating) / (high - low);
    return `${(100 * index) / count} ${100 * depth}`;
  });
  const line = `M${points.join("L")}`;
  const plot = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    h("path", { class: "area", d: `${line}V100H0z` }),
    h("path", { class: "rules", d: "M0 0H100M0 50H100M0 100H100" }),
    h("path", { class: "line", d: line }),
    h("path", { class: "latest", d: `M${points[count]}h0` }),
  );
  const [first, last, top, bottom] = [ratings[0], ratings[count], high, low].map(String);
  const scale = h("div", { class: "scale hint" }, h("span", {}, top), h("span", {}, bottom));
  const summary = say("chart.summary", { first, last, high: top, low: bottom, count });
  return h(
    "figure",
    { class: "chart" },
    h("div", { "aria-hidden": "true" }, scale, plot),
    h("figcaption", { class: "hint" }, summary),
  );
}
