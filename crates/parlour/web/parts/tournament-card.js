// Tournaments in a list.

/** @import { Markup } from "../dom.js" */
/** @import { TournamentSummary } from "../generated/api" */
/** @import { Source } from "./paging.js" */
import { create, h, render } from "../dom.js";
import { gameModule } from "../games/index.js";
import { gameTitle } from "../session.js";
import { scoreValues } from "../words/figures.js";
import { say } from "../words/say.js";
import { day } from "../words/time.js";
import { pictureCard } from "./match-card.js";
import { paged } from "./paging.js";

/**
 * @param {Omit<Source<"GET /lobby/tournaments" | "GET /players/{name}/tournaments">, "entry">} source
 * @param {string} [game] Only that game's.
 * @returns {Promise<HTMLElement>} It is hidden while there are none.
 */
export async function tournamentSection(source, game) {
  const section = create("section", { class: "stack" });
  const list = create("ul", { class: "matches" });
  /** @param {TournamentSummary} summary */
  const entry = (summary) => (!game || summary.game === game) && tournamentCard(summary);
  await paged(list, { ...source, entry }, (_, more) => {
    section.hidden = !list.hasChildNodes() && !more;
    render(section, !section.hidden && [h("h2", {}, say("tournament.list")), list, more]);
  });
  return section;
}

/**
 * @param {TournamentSummary} summary
 * @param {string} [page] Such as `/host`, where it is not to lead to the entrants' page.
 * @returns {Markup} For a list of the class `matches`.
 */
export function tournamentCard(summary, page = "") {
  const { id, name, game, format, status, round, entrants, place, points } = summary;
  const state =
    status === "finished" && place
      ? say("tournament.placed", { place, ...scoreValues(points ?? 0) })
      : say(`tournament.status.${status}`, { round });
  const facts = [say("tournament.entrants", { count: entrants }), day(summary.created_at)];
  return pictureCard(
    `t/${id}${page}`,
    gameModule(game).picture(),
    h("b", { dir: "auto" }, name),
    h("span", {}, `${gameTitle(game)} · ${say(`tournament.format.${format}`)}`),
    h("span", { class: (status === "open" || place === 1) && "badge" }, state),
    h("span", { class: "hint" }, facts.join(" · ")),
  );
}
