// The first screen: the games, and a box for a room code.

/** @import { Game } from "../types.js" */
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { loadGame } from "../games/index.js";
import { field } from "../parts/fields.js";
import { form } from "../parts/message.js";
import { askOpponent } from "../parts/new-match.js";
import { games, goTo, me } from "../session.js";
import { say } from "../words/index.js";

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
    h("p", { class: "more-links" }, h("a", { href: "api/docs/" }, say("home.api"))),
  );
  if (me()) await showWaiting(waiting);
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
      goTo(`m/${(await get(`codes/${encodeURIComponent(letters)}`)).id}`);
    },
    h(
      "div",
      { class: "joined" },
      field(say("home.code"), input),
      h("button", {}, say("home.join")),
    ),
  );
}

/** @param {HTMLElement} place */
async function showWaiting(place) {
  const { items } = await get("matches?my_turn=true").catch(() => ({ items: [] }));
  if (items.length === 0) return;
  const href = items.length === 1 ? `m/${items[0].id}` : "matches";
  fill(
    place,
    h("a", { class: "button primary", href }, say("home.waiting", { count: items.length })),
  );
}
