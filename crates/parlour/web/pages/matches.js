// My matches, with those waiting for me first.

/** @import { Match } from "../types.js" */
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { loadGame } from "../games/index.js";
import { attempt, refusalLine } from "../parts/message.js";
import { mySeatToAct, statusLine } from "../parts/narration.js";
import { seatNames } from "../parts/seats.js";
import { gameTitle, me } from "../session.js";
import { listed, say } from "../words/index.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {HTMLElement} main */
export async function render(main) {
  document.title = say("title", { page: say("matches.title") });
  const list = h("ul", { class: "matches" });
  const foot = h("div", { class: "empty" });
  const refusal = refusalLine();

  /** @param {string} query */
  const add = async (query) => {
    const { items, next } = me()
      ? await get(`matches?limit=24${query}`)
      : { items: [], next: null };
    list.append(...(await Promise.all(items.map(entry))));
    const more = () => attempt(refusal, () => add(`&cursor=${next}`));
    if (list.hasChildNodes()) {
      fill(foot, next && h("button", { "data-key": "more", onclick: more }, say("matches.more")));
    } else {
      const pick = h("a", { class: "button primary", href: "." }, say("matches.pick"));
      fill(foot, h("p", {}, say("matches.empty")), pick);
    }
  };
  await add("");
  fill(main, h("h1", {}, say("matches.title")), list, foot, refusal);
}

/**
 * @param {Match} match
 * @returns {Promise<HTMLElement>}
 */
async function entry(match) {
  const game = await loadGame(match.game);
  const isMine = mySeatToAct(match) !== undefined;
  const words = h(
    "span",
    { class: "words" },
    h("b", {}, gameTitle(match.game)),
    h("span", {}, listed(seatNames(match))),
    h(
      "span",
      { class: isMine && "badge" },
      isMine ? say("matches.your_turn") : statusLine(match, game),
    ),
    h(
      "time",
      { class: "hint", datetime: match.updated_at },
      WHEN.format(new Date(match.updated_at)),
    ),
  );
  const picture = h("span", { class: "picture" }, game.picture(match.view));
  return h("li", {}, h("a", { class: "card", href: `m/${match.id}` }, picture, words));
}
