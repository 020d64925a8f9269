// A game's players, the best first.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Ranking, Record as Standing } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { paged } from "../parts/paging.js";
import { botMark, profileLink } from "../parts/player.js";
import { provisionalKey, ratingFigure } from "../parts/rating.js";
import { tabs } from "../parts/tabs.js";
import { contests, gameTitle, hasAccount, me, server } from "../session.js";
import { setTitle } from "../title.js";
import { numeral, REGIONAL } from "../words/locale.js";
import { say } from "../words/say.js";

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
export async function open(main) {
  setTitle(say("rankings.title"));
  const titles = contests.map(({ id, title }) => [id, title]);
  const orders = Object.keys(COLUMNS).map((order) => [order, say(`rankings.order.${order}`)]);
  const [game, gameTabs] = tabs(say("rankings.game"), "game", titles);
  const [order, orderTabs] = tabs(say("rankings.order"), "order", orders);
  const body = create("tbody");
  /** @type {(rankings: Ranking[], more: Child) => void} */
  const draw = (rankings, more) => {
    const hasMarks = rankings.some(({ provisional }) => provisional);
    const key = hasMarks && h("p", { class: "hint key" }, provisionalKey());
    render(
      main,
      h("h1", {}, say("rankings.title")),
      h("div", { class: "choices" }, gameTabs, orderTabs),
      rankings.length
        ? h("div", { class: `card stack by-${order}` }, table(game, order, body), key)
        : nobodyYet(),
      more,
    );
  };
  /** @param {Ranking} ranking */
  const entry = (ranking) => row(ranking, COLUMNS[order]);
  await paged(body, { route: "GET /rankings", parameters: { game, order }, entry }, draw);
}

/** @returns {Markup} */
function nobodyYet() {
  const [href, code] = hasAccount()
    ? [server.lobby ? "lobby" : ".", "rankings.find"]
    : ["sign-in?to=up", "enter.up"];
  const onward = h("a", { class: "button primary", href }, say(code));
  return h("div", { class: "empty" }, h("p", {}, say("rankings.empty")), onward);
}

/**
 * @param {string} game
 * @param {string} order
 * @param {HTMLElement} body
 * @returns {Markup}
 */
function table(game, order, body) {
  const heads = ["player", ...COLUMNS[order]].map((column) =>
    h("th", { scope: "col" }, say(`rankings.${column}`)),
  );
  const rank = h("th", { scope: "col" }, h("span", { class: "unseen" }, say("rankings.rank")));
  return h(
    "table",
    { class: "rankings" },
    h("caption", { class: "hint" }, say(`rankings.about.${order}`, { game: gameTitle(game) })),
    h("thead", {}, h("tr", {}, rank, heads)),
    body,
  );
}

/**
 * @param {Ranking} ranking
 * @param {Column[]} columns
 * @returns {Markup}
 */
function row(ranking, columns) {
  const { rank, name, screen_name, bot } = ranking;
  return h(
    "tr",
    { "aria-current": hasAccount() && name === me()?.name && "true" },
    h("td", {}, h("span", { class: rank <= 3 ? "rank leading" : "rank" }, numeral(rank))),
    h(
      "th",
      { scope: "row" },
      profileLink(name),
      botMark(bot),
      screen_name && h("bdi", { class: "hint" }, screen_name),
    ),
    columns.map((column) => h("td", {}, figure(ranking, column))),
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
  return standing[column].toLocaleString(REGIONAL, { style, maximumFractionDigits: 1 });
}
