// An account as anyone sees it: its ratings and its results.

/** @import { Child, Markup } from "../dom.js" */
/** @import { GameRecord, Opponent, PublicProfile, Score } from "../generated/api" */
import { call } from "../api.js";
import { create, h, render } from "../dom.js";
import { askGame } from "../parts/new-match.js";
import { paged } from "../parts/paging.js";
import { botTag, guestTag, profileLink } from "../parts/player.js";
import { provisionalKey, ratingChart, ratingFigure } from "../parts/rating.js";
import { showSheet } from "../parts/sheet.js";
import { tournamentSection } from "../parts/tournament-card.js";
import { isRefusal } from "../problem.js";
import { gameTitle, me, pathParts, server } from "../session.js";
import { setTitle } from "../title.js";
import { listedParts, numeral } from "../words/locale.js";
import { knows, phrase, say } from "../words/say.js";
import { day, moment } from "../words/time.js";

const SCORES = "GET /players/{name}/scores";
const CHARTED_MATCHES = 200;

/** @param {HTMLElement} main */
export async function open(main) {
  const profile = await call("GET /players/{name}", { name: pathParts()[1] }).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
  if (!profile) {
    const rankings = h("a", { class: "button primary", href: "rankings" }, say("rankings.title"));
    return showSheet(main, say("profile.unknown"), say("profile.unknown.text"), rankings);
  }
  const { name, records } = profile;
  setTitle(name);
  const [results, tournaments, cards] = await Promise.all([
    resultsSection(name),
    tournamentSection({ route: "GET /players/{name}/tournaments", parameters: { name } }),
    Promise.all(records.map((record) => recordCard(record, name))),
  ]);
  render(
    main,
    welcome(profile),
    cards.length ? h("div", { class: "columns" }, cards) : h("p", {}, say("profile.unrated")),
    tournaments,
    results,
  );
}

/**
 * @param {PublicProfile} profile
 * @returns {Markup}
 */
function welcome({ id, name, screen_name, created_at, bot }) {
  const since = say("profile.since", { date: day(created_at) });
  const lead = h("p", { class: "lead" }, screen_name && [h("bdi", {}, screen_name), " · "], since);
  const onclick = () => askGame({ kind: "player", name });
  const action =
    id === me()?.id
      ? h("a", { class: "button", href: "account" }, say("account.title"))
      : h("button", { class: "primary", onclick }, say("profile.invite"));
  const heading = h("h1", {}, h("bdi", {}, name), bot && [" ", botTag()]);
  return h("div", { class: "welcome" }, h("div", {}, heading, lead), action);
}

/**
 * @param {GameRecord} record
 * @param {string} name
 * @returns {Promise<Markup>}
 */
async function recordCard(record, name) {
  const { items } = await call(SCORES, { name, game: record.game, limit: CHARTED_MATCHES });
  const ratings = items.flatMap(({ rating }) => rating ?? []).reverse();
  if (ratings.length === record.games) ratings.unshift(server.limits.newcomer_rating);
  const title = h("a", { href: `rankings?game=${record.game}` }, gameTitle(record.game));
  const counts = /** @type {const} */ (["games", "wins", "draws", "losses"]).map((count) =>
    h(
      "div",
      {},
      h("dt", { class: "hint" }, say(`rankings.${count}`)),
      h("dd", {}, numeral(record[count])),
    ),
  );
  return h(
    "section",
    { class: "record card stack" },
    h("div", { class: "record-head" }, h("h2", {}, title), ratingFigure(record)),
    h("dl", {}, counts),
    ratings.length > 1 && ratingChart(ratings),
    record.provisional && h("p", { class: "hint" }, provisionalKey()),
  );
}

/**
 * @param {string} name
 * @returns {Promise<HTMLElement>}
 */
async function resultsSection(name) {
  const section = create("section", { class: "stack" });
  const list = create("ul", { class: "results card" });
  const empty = h("p", { class: "empty" }, say("profile.empty"));
  await paged(list, { route: SCORES, parameters: { name }, entry: result }, (scores, more) =>
    render(section, h("h2", {}, say("profile.results")), scores.length ? list : empty, more),
  );
  return section;
}

/**
 * @param {Score} score
 * @returns {Markup}
 */
function result({ match_id, game, result, reason, forfeit, opponents, date, moves, rating }) {
  const how = `result.by.${forfeit ? "forfeit" : reason}`;
  const names = listedParts(opponents.map(opponent));
  const about = { game: gameTitle(game), date: moment(date) };
  const facts = [
    about.date,
    say("profile.moves", { count: moves }),
    knows(how) && say(how),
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
    h("p", {}, phrase("profile.against", { ...about, names })),
    h("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    match_id && h("a", replay, say("profile.replay")),
  );
}

/**
 * @param {Opponent} opponent
 * @returns {Child}
 */
function opponent({ name, guest, deleted, bot }) {
  if (deleted) return h("bdi", {}, name);
  if (bot) return [guest ? h("bdi", {}, name) : profileLink(name), " ", botTag()];
  return guest ? [h("bdi", {}, name), " ", guestTag(say("profile.no_account"))] : profileLink(name);
}
