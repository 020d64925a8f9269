// An account as anyone sees it: its ratings and its results.

/** @import { Score, Standing } from "../types.js" */
import { get, Problem } from "../api.js";
import { fill, h } from "../dom.js";
import { askGame } from "../parts/new-match.js";
import { paged } from "../parts/paging.js";
import { guestTag, profileLink, profilePath } from "../parts/player.js";
import { ratingChart, ratingFigure } from "../parts/rating.js";
import { showSheet } from "../parts/sheet.js";
import { gameTitle, me, pathParts } from "../session.js";
import { knows, say } from "../words/index.js";
import { day, moment } from "../words/time.js";

const NEWCOMER_RATING = 1000;

/** @param {HTMLElement} main */
export async function render(main) {
  const path = profilePath(pathParts()[1]);
  const profile = await get(path).catch((error) => {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
  });
  if (!profile) {
    const rankings = h("a", { class: "button primary", href: "rankings" }, say("rankings.title"));
    return showSheet(main, say("profile.unknown"), say("profile.unknown.text"), rankings);
  }
  const { id, name, screen_name, created_at, records } = profile;
  document.title = say("title", { page: name });
  const results = h("ul", { class: "results card" });
  const [foot, ...cards] = await Promise.all([
    paged(results, { path: `${path}/scores`, entry: result }, h("p", {}, say("profile.empty"))),
    ...records.map((/** @type {any} */ record) => recordCard(record, path)),
  ]);
  const since = say("profile.since", { date: day(created_at) });
  const lead = h(
    "p",
    { class: "lead" },
    screen_name && h("bdi", {}, screen_name),
    screen_name && " · ",
    since,
  );
  const onclick = () => askGame({ kind: "player", name });
  const action =
    id === me()?.id
      ? h("a", { class: "button", href: "account" }, say("account.title"))
      : h("button", { class: "primary", onclick }, say("profile.invite"));
  fill(
    main,
    h("div", { class: "welcome" }, h("div", {}, h("h1", {}, h("bdi", {}, name)), lead), action),
    cards.length ? h("div", { class: "columns" }, ...cards) : h("p", {}, say("profile.unrated")),
    h("section", { class: "stack" }, h("h2", {}, say("profile.results")), results, foot),
  );
}

/**
 * @param {Standing & {game: string}} record
 * @param {string} path
 * @returns {Promise<HTMLElement>}
 */
async function recordCard(record, path) {
  /** @type {{items: Score[]}} */
  const { items } = await get(`${path}/scores?game=${record.game}&limit=200`);
  const ratings = items.flatMap(({ rating }) => rating ?? []).reverse();
  if (ratings.length === record.games) ratings.unshift(NEWCOMER_RATING);
  const title = h("a", { href: `rankings?game=${record.game}` }, gameTitle(record.game));
  const counts = /** @type {const} */ (["games", "wins", "draws", "losses"]).map((count) =>
    h(
      "div",
      {},
      h("dt", { class: "hint" }, say(`rankings.${count}`)),
      h("dd", {}, record[count].toLocaleString("en")),
    ),
  );
  return h(
    "section",
    { class: "record card stack" },
    h("div", { class: "record-head" }, h("h2", {}, title), ratingFigure(record)),
    h("dl", {}, ...counts),
    ratings.length > 1 && ratingChart(ratings),
    record.provisional && h("p", { class: "hint" }, say("rankings.key")),
  );
}

/**
 * @param {Score} score
 * @returns {HTMLElement}
 */
function result({ match_id, game, result, reason, opponents, date, moves, rating }) {
  const names = opponents.flatMap(({ name, guest }, index) => [
    index ? ", " : " ",
    ...(guest
      ? [h("bdi", {}, name), " ", guestTag(say("profile.no_account"))]
      : [profileLink(name)]),
  ]);
  const about = { game: gameTitle(game), date: moment(date) };
  const facts = [
    about.date,
    say("profile.moves", { count: moves }),
    knows(`result.by.${reason}`) && say(`result.by.${reason}`),
    rating === null ? say("profile.not_rated") : say("profile.rating", { rating: `${rating}` }),
  ];
  const replay = {
    class: "button",
    href: `m/${match_id}/replay`,
    "aria-label": say("profile.replay.named", about),
  };
  return h(
    "li",
    {},
    h("b", { class: `finish ${result}` }, say(`result.${result}`)),
    h("p", {}, say("profile.against", about), ...names),
    h("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    match_id && h("a", replay, say("profile.replay")),
  );
}
