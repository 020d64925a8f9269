// A game's players, the best first.

/** @import { Standing } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { fill, h } from "../dom.js";
import { paged } from "../parts/paging.js";
import { profileLink } from "../parts/player.js";
import { ratingFigure } from "../parts/rating.js";
import { tabs } from "../parts/tabs.js";
import { games, gameTitle, hasAccount, me } from "../session.js";
import { say } from "../words/index.js";

/** @typedef {Standing & {rank: number, name: string, screen_name: string | null}} Ranking */
/** @typedef {Exclude<keyof Standing, "provisional">} Column */

/**
 * A phone has room for the first three.
 * @type {Record<string, Column[]>}
 */
const COLUMNS = {
  rating: ["rating", "games", "wins", "draws", "losses"],
  record: ["win_share", "draw_share", "average_moves", "games", "rating"],
};

/** @param {HTMLElement} main */
export async function render(main) {
  document.title = say("title", { page: say("rankings.title") });
  const titles = games.map(({ id, title }) => [id, title]);
  const orders = Object.keys(COLUMNS).map((order) => [order, say(`rankings.order.${order}`)]);
  const [game, gameTabs] = tabs(say("rankings.game"), "game", titles);
  const [order, orderTabs] = tabs(say("rankings.order"), "order", orders);
  const body = h("tbody");
  const foot = await paged(
    body,
    { path: "rankings", query: { game, order }, entry: (ranking) => row(ranking, COLUMNS[order]) },
    h("p", {}, say("rankings.empty")),
    hasAccount()
      ? h("a", { class: "button primary", href: "lobby" }, say("rankings.find"))
      : h("a", { class: "button primary", href: "sign-in?to=up" }, say("enter.up")),
  );
  const heads = ["player", ...COLUMNS[order]].map((column) =>
    h("th", { scope: "col" }, say(`rankings.${column}`)),
  );
  const rank = h("th", { scope: "col" }, h("span", { class: "unseen" }, say("rankings.rank")));
  const table = h(
    "table",
    { class: "rankings" },
    h("caption", { class: "hint" }, say(`rankings.about.${order}`, { game: gameTitle(game) })),
    h("thead", {}, h("tr", {}, rank, ...heads)),
    body,
  );
  fill(
    main,
    h("h1", {}, say("rankings.title")),
    h("div", { class: "choices" }, gameTabs, orderTabs),
    body.hasChildNodes() &&
      h("div", { class: "card stack" }, table, h("p", { class: "hint key" }, say("rankings.key"))),
    foot,
  );
}

/**
 * @param {Ranking} ranking
 * @param {Column[]} columns
 * @returns {HTMLElement}
 */
function row(ranking, columns) {
  const { rank, name, screen_name } = ranking;
  return h(
    "tr",
    { "aria-current": hasAccount() && name === me()?.name && "true" },
    h("td", {}, h("span", { class: rank <= 3 ? "rank podium" : "rank" }, `${rank}`)),
    h(
      "th",
      { scope: "row" },
      profileLink(name),
      screen_name && h("bdi", { class: "hint" }, screen_name),
    ),
    ...columns.map((column) => h("td", {}, figure(ranking, column))),
  );
}

/**
 * @param {Standing} standing
 * @param {Column} column
 * @returns {Child}
 */
function figure(standing, column) {
  if (column === "rating") return ratingFigure(standing);
  const style = column.endsWith("_share") ? "percent" : "decimal";
  return standing[column].toLocaleString("en", { style, maximumFractionDigits: 1 });
}
