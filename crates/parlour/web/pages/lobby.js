// The matches that anyone may join.

/** @import { Match } from "../types.js" */
import { fill, h } from "../dom.js";
import { loadGame } from "../games/index.js";
import { matchCard } from "../parts/match-card.js";
import { askGame, askOpponent } from "../parts/new-match.js";
import { paged } from "../parts/paging.js";
import { guestTag } from "../parts/player.js";
import { tabs } from "../parts/tabs.js";
import { terms } from "../parts/terms.js";
import { games } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function render(main) {
  document.title = say("title", { page: say("lobby.title") });
  const titles = games.map(({ id, title }) => [id, title]);
  const [chosen, filter] = tabs(say("lobby.game"), "game", [["", say("lobby.all")], ...titles]);
  const game = games.find(({ id }) => id === chosen);
  const onclick = async () =>
    game
      ? askOpponent(game, await loadGame(game.id), { aim: { kind: "listed" } })
      : askGame({ kind: "listed" });
  const list = h("ul", { class: "matches" });
  const source = { path: "lobby", query: game && { game: game.id }, entry, isLive: true };
  const foot = await paged(list, source, h("p", {}, say("lobby.empty")));
  const words = [h("h1", {}, say("lobby.title")), h("p", { class: "lead" }, say("lobby.lead"))];
  const post = h("button", { class: "primary", onclick }, say("lobby.post"));
  fill(main, h("div", { class: "welcome" }, h("div", {}, ...words), post), filter, list, foot);
}

/**
 * @param {Match} match
 * @returns {Promise<HTMLElement>}
 */
async function entry(match) {
  const game = await loadGame(match.game);
  const hosts = match.seats.map(
    ({ name, player }) =>
      name && player && h("span", {}, h("bdi", {}, name), " ", player.guest && guestTag()),
  );
  const count = match.seats.filter(({ kind }) => kind === "open").length;
  return matchCard(
    match,
    game.picture(),
    ...hosts,
    match.your_seats.length > 0
      ? h("span", { class: "hint" }, say("lobby.mine"))
      : h("span", { class: "badge" }, say("lobby.free", { count })),
    h("span", { class: "tags" }, ...terms({ ...match, listed: false })),
  );
}
