// The first screen: the games, and a box for a room code.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Game, Match } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { awaitedMatches, OWN_MATCHES } from "../own-matches.js";
import { joinByCode } from "../parts/join-by-code.js";
import { hosts } from "../parts/narration.js";
import { askOpponent } from "../parts/new-match.js";
import { games, gameTitle, server } from "../session.js";
import { listed, say } from "../words/index.js";

/** @param {HTMLElement} main */
export function open(main) {
  const waiting = create("div", { class: "waiting" }, ...shortcuts());
  document.addEventListener(OWN_MATCHES, () => render(waiting, ...shortcuts()));
  const words = [h("h1", {}, say("home.title")), h("p", { class: "lead" }, say("home.lead"))];
  render(
    main,
    h("div", { class: "welcome" }, h("div", {}, words), joinByCode()),
    waiting,
    h("ul", { class: "games", "aria-label": say("home.games") }, games.map(card)),
    partyBanner(),
    h(
      "p",
      { class: "more-links" },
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
  const button = h(
    "button",
    { class: "game", onclick: () => askOpponent(game) },
    h("span", { class: "picture" }, gameModule(game.id).picture()),
    h("b", {}, game.title),
    h("span", { class: "hint" }, say(`game.${game.id}`)),
  );
  return h("li", {}, button);
}

/** @returns {Markup} */
function partyBanner() {
  const tiles = [...say("terms.hosted").toUpperCase()].map((letter) => h("span", {}, letter));
  const lead = say("home.party.lead", { count: server.limits.party_people });
  return h(
    "a",
    { class: "party-banner", href: "host" },
    h("span", { class: "marquee", "aria-hidden": "true", translate: "no" }, tiles),
    h("span", {}, h("b", {}, say("home.party")), lead),
  );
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
