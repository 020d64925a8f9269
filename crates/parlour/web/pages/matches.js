// My matches, with those waiting for me first.

/** @import { Match } from "../types.js" */
import { fill, h } from "../dom.js";
import { loadGame } from "../games/index.js";
import { OWN_MATCHES } from "../own-matches.js";
import { Countdown, clockOf } from "../parts/countdown.js";
import { matchCard } from "../parts/match-card.js";
import { mySeatToAct, statusLine } from "../parts/narration.js";
import { paged } from "../parts/paging.js";
import { seatNames } from "../parts/seats.js";
import { terms } from "../parts/terms.js";
import { me } from "../session.js";
import { listed, say } from "../words/index.js";
import { moment } from "../words/time.js";

/** @param {HTMLElement} main */
export async function render(main) {
  document.title = say("title", { page: say("matches.title") });
  const list = h("ul", { class: "matches" });
  const ifEmpty = [
    h("p", {}, say("matches.empty")),
    h("a", { class: "button primary", href: "." }, say("matches.pick")),
  ];
  const foot = me()
    ? await paged(list, { path: "matches", entry, changesOn: OWN_MATCHES }, ...ifEmpty)
    : h("div", { class: "empty" }, ...ifEmpty);
  fill(main, h("h1", {}, say("matches.title")), list, foot);
}

/**
 * @param {Match} match
 * @returns {Promise<HTMLElement>}
 */
async function entry(match) {
  const game = await loadGame(match.game);
  const badge =
    (mySeatToAct(match) !== undefined && say("matches.your_turn")) ||
    (match.invited && say("matches.invited"));
  const names = seatNames(match).map((name, seat) => {
    const { name: taken, player } = match.seats[seat];
    return !taken && player ? player.name : name;
  });
  const [deadline, most] = clockOf(match, game);
  return matchCard(
    match,
    game.picture(match.view),
    h("span", {}, listed(names)),
    h("span", { class: badge && "badge" }, badge || statusLine(match, game)),
    deadline
      ? new Countdown().set(deadline, most)
      : h("time", { class: "hint", datetime: match.updated_at }, moment(match.updated_at)),
    h("span", { class: "tags" }, ...terms(match)),
  );
}
