// Makes a tournament, and lists mine.

import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
/** @import { TournamentSummary } from "../generated/api" */
import { keepFilled, planHeading, waysBack } from "../parts/hosting.js";
import { paged } from "../parts/paging.js";
import { tournamentCard } from "../parts/tournament-card.js";
import { maker } from "../parts/tournament-host/maker.js";
import { me } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("home.tournament"));
  const shortcuts = create("div", { class: "waiting" });
  const shelf = create("section", { class: "stack", "aria-label": say("organise.mine") });
  await keepFilled(() => fill(shelf, shortcuts));
  render(main, planHeading(say("home.tournament")), shortcuts, maker(), shelf);
}

/**
 * @param {HTMLElement} shelf
 * @param {HTMLElement} shortcuts To those that are not over.
 */
async function fill(shelf, shortcuts) {
  const list = create("ul", { class: "matches" });
  const heading = h("h2", {}, say("organise.mine"));
  const showNone = () => render(shelf, heading, h("p", { class: "hint" }, say("organise.empty")));
  if (!me()) return showNone();
  const entry = (/** @type {TournamentSummary} */ one) => tournamentCard(one, pageOf(one));
  await paged(list, { route: "GET /tournaments", entry }, (items, more) => {
    if (items.length === 0) return showNone();
    const live = items.filter(({ status }) => status === "open" || status === "playing");
    const offer = items.some(({ is_host }) => is_host) && keepOffer(say("organise.keep"));
    const rooms = live.map((one) => ({ href: `t/${one.id}${pageOf(one)}`, name: one.name }));
    render(shortcuts, waysBack(rooms));
    render(shelf, heading, list, more, offer);
  });
}

/**
 * @param {TournamentSummary} summary
 * @returns {string}
 */
function pageOf({ is_host }) {
  return is_host ? "/host" : "";
}
