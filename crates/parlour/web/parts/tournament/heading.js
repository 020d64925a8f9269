// What a tournament is, and where else it can be seen.

/** @import { Markup } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { languages } from "../../session.js";
import { say } from "../../words/say.js";
import { tagsOf } from "../tournament-host/progress.js";
import { lastRoundNote, roundTitle } from "../tournament-watch/results.js";

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function heading(tournament) {
  const { name, phase, round } = tournament;
  const progress = round > 0 && phase !== "over" && roundTitle(tournament);
  const last = lastRoundNote(tournament);
  return h(
    "div",
    { key: "heading", class: "desk-title" },
    h("h1", { dir: "auto" }, name),
    progress && h("b", {}, progress),
    last && h("b", { class: "badge" }, last),
    tagsOf(tournament),
  );
}

/**
 * @param {Tournament} tournament
 * @returns {Markup}
 */
export function links({ id, is_host, round, phase, format, you }) {
  const results = say(format === "knockout" ? "entrant.bracket" : "watch.results");
  const host = { class: you ? "button" : "button primary", href: `t/${id}/host` };
  return h(
    "div",
    { key: "links", class: "row" },
    is_host && h("a", host, say("host.page")),
    round > 0 && h("a", { class: "button", href: `t/${id}/table` }, results),
    round > 0 &&
      phase !== "over" &&
      !is_host &&
      h(
        "a",
        { class: "button", href: `t/${id}/screen?lang=${languages.page}` },
        say("entrant.screen"),
      ),
    phase === "over" && h("a", { class: "button", href: "." }, say("match.other")),
  );
}
