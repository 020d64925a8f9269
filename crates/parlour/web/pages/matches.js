// My matches, with those waiting for me first.

/** @import { Child, Markup } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { OWN_MATCHES } from "../own-matches.js";
import { clockOf, countdown } from "../parts/countdown.js";
import { matchCard } from "../parts/match-card.js";
import { mySeatToAct, statusLine } from "../parts/narration.js";
import { paged } from "../parts/paging.js";
import { spokenName } from "../parts/player.js";
import { seatNames } from "../parts/seats.js";
import { terms } from "../parts/terms.js";
import { me } from "../session.js";
import { setTitle } from "../title.js";
import { listed } from "../words/locale.js";
import { say } from "../words/say.js";
import { moment } from "../words/time.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("matches.title"));
  const list = create("ul", { class: "matches" });
  const empty = h(
    "div",
    { class: "empty" },
    h("p", {}, say("matches.empty")),
    h("a", { class: "button primary", href: "." }, say("matches.pick")),
  );
  /** @type {(matches: Match[], more?: Child) => void} */
  const draw = (matches, more) =>
    render(main, h("h1", {}, say("matches.title")), matches.length ? list : empty, more);
  if (me()) await paged(list, { route: "GET /matches", entry, changesOn: OWN_MATCHES }, draw);
  else draw([]);
}

/**
 * @param {Match} match
 * @returns {Markup}
 */
function entry(match) {
  const game = gameModule(match.game);
  const badge =
    (mySeatToAct(match) !== undefined && say("matches.your_turn")) ||
    (match.invited && say("matches.invited"));
  const names = seatNames(match).map((name, seat) => {
    const { name: taken, player } = match.seats[seat];
    return !taken && player ? spokenName(player) : name;
  });
  const [deadline, most] = clockOf(match, game);
  return matchCard(
    match,
    game.picture(match.view),
    h("span", {}, listed(names)),
    h("span", { class: badge && "badge" }, badge || statusLine(match, game)),
    deadline
      ? countdown(deadline, most)
      : h("time", { class: "hint", datetime: match.updated_at }, moment(match.updated_at)),
    h("span", { class: "tags" }, terms(match)),
  );
}
