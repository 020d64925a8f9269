// Makes a tournament, and lists mine.

/** @import { Markup } from "../dom.js" */
/** @import { TournamentSummary } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { paged } from "../parts/paging.js";
import { tournamentCard } from "../parts/tournament-card.js";
import { maker } from "../parts/tournament-host/maker.js";
import { me } from "../session.js";
import { setTitle } from "../title.js";
import { say, sayEach } from "../words/say.js";

/** The others are in the list below the form. */
const MOST_SHORTCUTS = 2;

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("organise.title"));
  const shortcuts = create("div", { class: "waiting" });
  const shelf = create("section", { class: "stack", "aria-label": say("organise.mine") });
  await fill(shelf, shortcuts);
  // Back would otherwise show a list without the tournament that was just made.
  addEventListener("pageshow", (event) => {
    if (event.persisted) fill(shelf, shortcuts).catch(() => {});
  });
  const steps = sayEach("organise.step").map((step) => h("li", {}, step));
  const words = [h("h1", {}, say("organise.title")), h("ol", { class: "how-to" }, steps)];
  render(main, h("div", {}, words), shortcuts, maker(), shelf);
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
    render(shortcuts, live.slice(0, MOST_SHORTCUTS).map(shortcut));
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

/**
 * @param {TournamentSummary} summary
 * @returns {Markup}
 */
function shortcut(summary) {
  const href = `t/${summary.id}${pageOf(summary)}`;
  return h("a", { key: summary.id, class: "button", href }, say("organise.back", summary));
}
