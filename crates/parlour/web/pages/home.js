// The first screen: the games, and a box for a room code.

/** @import { Game, Match } from "../types.js" */
import { get, Problem } from "../api.js";
import { fill, h, refresh } from "../dom.js";
import { loadGame } from "../games/index.js";
import { awaitedMatches, OWN_MATCHES } from "../own-matches.js";
import { field } from "../parts/fields.js";
import { form } from "../parts/message.js";
import { hosts } from "../parts/narration.js";
import { askOpponent } from "../parts/new-match.js";
import { ensurePlayer, games, gameTitle, goTo, me } from "../session.js";
import { listed, say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function render(main) {
  const cards = await Promise.all(games.map(card));
  const waiting = h("div", { class: "waiting" });
  const welcome = h(
    "div",
    {},
    h("h1", {}, say("home.title")),
    h("p", { class: "lead" }, say("home.lead")),
  );
  fill(
    main,
    h("div", { class: "welcome" }, welcome, codeBox()),
    waiting,
    h("ul", { class: "games", "aria-label": say("home.games") }, ...cards),
    partyBanner(),
    h(
      "p",
      { class: "more-links" },
      h("a", { href: "classic" }, say("home.classic")),
      h("a", { href: "classic?download" }, say("home.classic.download")),
      h("a", { href: "api/docs/" }, say("home.api")),
    ),
  );
  document.addEventListener(OWN_MATCHES, () => showWaiting(waiting));
  showWaiting(waiting);
}

/**
 * @param {Game} game
 * @returns {Promise<HTMLElement>}
 */
async function card(game) {
  const module = await loadGame(game.id);
  const button = h(
    "button",
    { class: "game", onclick: () => askOpponent(game, module) },
    h("span", { class: "picture" }, module.picture()),
    h("b", {}, game.title),
    h("span", { class: "hint" }, say(`game.${game.id}`)),
  );
  return h("li", {}, button);
}

/** @returns {HTMLElement} */
function partyBanner() {
  const tiles = [...say("terms.hosted").toUpperCase()].map((letter) => h("span", {}, letter));
  return h(
    "a",
    { class: "party-banner", href: "host" },
    h("span", { class: "marquee", "aria-hidden": "true" }, ...tiles),
    h("span", {}, h("b", {}, say("home.party")), say("home.party.lead")),
  );
}

/** @returns {HTMLElement} */
function codeBox() {
  const input = h("input", {
    name: "code",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return form(
    async ({ code }) => {
      const letters = code.replace(/[^\p{L}\p{N}]/gu, "") || "-";
      goTo(`m/${(await findByCode(letters)).id}`);
    },
    h(
      "div",
      { class: "joined" },
      field(say("home.code"), input),
      h("button", {}, say("home.join")),
    ),
  );
}

/**
 * Visitors at one address share a limit on wrong codes. A guest has a limit of their own, so one
 * child's guesses do not keep the class out.
 * @param {string} code
 * @returns {Promise<{id: string}>}
 */
async function findByCode(code) {
  const path = `codes/${encodeURIComponent(code)}`;
  try {
    return await get(path);
  } catch (error) {
    if (me() || !(error instanceof Problem && error.code === "rate_limited")) throw error;
    await ensurePlayer();
    return get(path);
  }
}

/** @param {HTMLElement} place */
function showWaiting(place) {
  const turns = awaitedMatches().filter((match) => !match.invited);
  const invitations = awaitedMatches().filter((match) => match.invited);
  const [first] = invitations;
  const about = first && { names: listed(hosts(first)), game: gameTitle(first.game) };
  refresh(place, shortcut(turns, "home.waiting"), shortcut(invitations, "home.invited", about));
}

/**
 * @param {Match[]} matches
 * @param {string} code
 * @param {Record<string, string>} [values]
 * @returns {HTMLElement | null}
 */
function shortcut(matches, code, values) {
  const count = matches.length;
  if (count === 0) return null;
  const href = count === 1 ? `m/${matches[0].id}` : "matches";
  return h("a", { class: "button primary", href }, say(code, { ...values, count }));
}
