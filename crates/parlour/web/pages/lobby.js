// The matches and tournaments that anyone may join.

/** @import { Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { matchCard } from "../parts/match-card.js";
import { askGame, askOpponent } from "../parts/new-match.js";
import { paged } from "../parts/paging.js";
import { botTag, guestTag } from "../parts/player.js";
import { showSheet } from "../parts/sheet.js";
import { tabs } from "../parts/tabs.js";
import { terms } from "../parts/terms.js";
import { tournamentSection } from "../parts/tournament-card.js";
import { contests, server } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("lobby.title"));
  if (!server.lobby) {
    const pick = h("a", { class: "button primary", href: "." }, say("matches.pick"));
    return showSheet(main, say("lobby.title"), say("problem.lobby_closed"), pick);
  }
  const titles = contests.map(({ id, title }) => [id, title]);
  const [chosen, filter] = tabs(say("lobby.game"), "game", [["", say("lobby.all")], ...titles]);
  const game = contests.find(({ id }) => id === chosen);
  const aim = /** @type {const} */ ({ kind: "listed" });
  const onclick = () => (game ? askOpponent(game, { aim }) : askGame(aim));
  const words = [h("h1", {}, say("lobby.title")), h("p", { class: "lead" }, say("lobby.lead"))];
  const post = h("button", { class: "primary", onclick }, say("lobby.post"));
  const welcome = h("div", { class: "welcome" }, h("div", {}, words), post);
  const list = create("ul", { class: "matches" });
  const empty = h("p", { class: "empty" }, say("lobby.empty"));
  const heading = h("h2", {}, say("lobby.matches"));
  const tournaments = await tournamentSection(
    { route: "GET /lobby/tournaments", isLive: true },
    game?.id,
  );
  await paged(
    list,
    { route: "GET /lobby", parameters: { game: game?.id }, entry, isLive: true },
    (matches, more) =>
      render(main, welcome, filter, tournaments, heading, matches.length ? list : empty, more),
  );
}

/**
 * @param {Match} match
 * @returns {Markup}
 */
function entry(match) {
  const seated = match.seats.map(({ name, player }) => {
    const isGuest = player?.guest && !player.deleted;
    const tag = player?.bot ? botTag() : isGuest && guestTag();
    return name && player && h("span", {}, h("bdi", {}, name), " ", tag);
  });
  const count = match.seats.filter(({ kind }) => kind === "open").length;
  return matchCard(
    match,
    gameModule(match.game).picture(),
    seated,
    match.your_seats.length > 0
      ? h("span", { class: "hint" }, say("lobby.mine"))
      : h("span", { class: "badge" }, say("lobby.free", { count })),
    h("span", { class: "tags" }, terms({ ...match, listed: false })),
  );
}
