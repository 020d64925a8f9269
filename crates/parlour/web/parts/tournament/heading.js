// What a tournament is, and where else it can be seen.

/** @import { Markup } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/index.js";
import { tagsOf } from "../tournament-host/progress.js";

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function heading(tournament) {
  const { name, phase, round } = tournament;
  const progress = round > 0 && phase !== "over" && say("tournament.round", tournament);
  return h(
    "div",
    { key: "heading", class: "desk-title" },
    h("h1", { dir: "auto" }, name),
    progress && h("b", {}, progress),
    tagsOf(tournament),
  );
}

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function links({ id, is_host, round, phase, you }) {
  const host = { class: you ? "button" : "button primary", href: `t/${id}/host` };
  return h(
    "div",
    { key: "links", class: "row" },
    is_host && h("a", host, say("entrant.host")),
    round > 0 && h("a", { class: "button", href: `t/${id}/table` }, say("entrant.results")),
    phase === "over" && h("a", { class: "button", href: "." }, say("match.other")),
  );
}
