// The first screen: the games, what can be hosted, and a box for a room code.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Game, Match } from "../generated/api" */
import { create, h, icon, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { puzzleTiles } from "../games/wheel/tiles.js";
import { awaitedMatches, OWN_MATCHES } from "../own-matches.js";
import { TROPHY } from "../parts/celebration.js";
import { joinByCode } from "../parts/join-by-code.js";
import { languageButton } from "../parts/language-menu.js";
import { marquee } from "../parts/marquee.js";
import { hosts } from "../parts/narration.js";
import { askOpponent } from "../parts/new-match.js";
import { games, gameTitle, server, serverNow } from "../session.js";
import { listed, REGIONAL } from "../words/locale.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export function open(main) {
  const waiting = create("div", { class: "waiting" }, ...shortcuts());
  document.addEventListener(OWN_MATCHES, () => render(waiting, ...shortcuts()));
  const words = [h("h1", {}, say("home.title")), h("p", { class: "lead" }, say("home.lead"))];
  const cards = [server.daily_languages.length > 0 && dailyCard(), games.map(card)];
  const party = banner("host", "home.party", say("terms.hosted"));
  const quiz = banner("quizzes", "home.quiz", say("terms.quiz"));
  render(
    main,
    h("div", { class: "welcome" }, h("div", {}, words), joinByCode()),
    waiting,
    h("ul", { class: "games", "aria-label": say("home.games") }, cards),
    h("div", { class: "hosting" }, party, quiz, tournamentLink()),
    h(
      "p",
      { class: "more-links" },
      languageButton(),
      h("a", { href: "classic" }, say("home.classic")),
      h("a", { href: "classic?download" }, say("home.classic.download")),
      h("a", { href: "api/docs/" }, say("home.api")),
    ),
  );
}

/**
 * @param {Game} game
 * @returns {Markup}
 */
function card(game) {
  const face = faceOf(gameModule(game.id).picture(), game.title, say(`game.${game.id}`));
  return h("li", {}, h("button", { class: "game", onclick: () => askOpponent(game) }, face));
}

/** @returns {Markup} */
function dailyCard() {
  const today = new Date(serverNow());
  const leaf = h(
    "span",
    { class: "leaf", "aria-hidden": "true" },
    h("span", {}, today.toLocaleString(REGIONAL, { month: "short" })),
    puzzleTiles({
      pattern: "",
      direction: "ltr",
      tiles: [[...`${today.getDate()}`.padStart(2, "0")]],
    }),
  );
  const face = faceOf(leaf, say("home.daily"), say("home.daily.lead"));
  return h("li", {}, h("a", { class: "button game", href: "daily" }, face));
}

/**
 * @param {Child} picture
 * @param {string} title
 * @param {string} hint
 * @returns {Child}
 */
function faceOf(picture, title, hint) {
  const words = [h("b", {}, title), h("span", { class: "hint" }, hint)];
  return [h("span", { class: "picture" }, picture), words];
}

/**
 * A way to host something for a group.
 * @param {string} href
 * @param {string} code
 * @param {string} word To spell out in tiles.
 * @returns {Markup}
 */
function banner(href, code, word) {
  const lead = say(`${code}.lead`, { count: server.limits.party_people });
  return h(
    "a",
    { class: "party-banner", href },
    marquee(word, "marquee"),
    h("span", {}, h("b", {}, say(code)), lead),
  );
}

/** @returns {Markup} */
function tournamentLink() {
  const words = [h("b", {}, say("home.tournament")), " ", say("home.tournament.lead")];
  return h("a", { class: "also", href: "tournaments" }, icon(TROPHY), h("span", {}, words));
}

/** @returns {Child[]} To the matches that wait for the player's move, and to their invitations. */
function shortcuts() {
  const turns = awaitedMatches().filter((match) => !match.invited);
  const invitations = awaitedMatches().filter((match) => match.invited);
  const [first] = invitations;
  const about = first && { names: listed(hosts(first)), game: gameTitle(first.game) };
  return [shortcut(turns, "home.waiting"), shortcut(invitations, "home.invited", about)];
}

/**
 * @param {Match[]} matches
 * @param {string} code
 * @param {Record<string, string>} [values]
 * @returns {Markup | null}
 */
function shortcut(matches, code, values) {
  const count = matches.length;
  if (count === 0) return null;
  const href = count === 1 ? `m/${matches[0].id}` : "matches";
  return h("a", { class: "button primary", href }, say(code, { ...values, count }));
}
