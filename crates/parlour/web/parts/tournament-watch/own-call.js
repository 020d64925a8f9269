// The big screen's word to a viewer who plays in the tournament, since their clock may be running.

/** @import { Child } from "../../dom.js" */
/** @import { Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { leadOnce } from "../summons.js";
import { ownBoard } from "../tournament/own-board.js";

/** @param {Tournament} tournament A host's screen is the whole room's, so it stays. */
export function leadToBoard({ id, you, is_host }) {
  if (you?.match && !is_host && !document.hidden) leadOnce(you.match, `t/${id}`);
}

/**
 * @param {Tournament} tournament
 * @returns {Child} For an entrant who has come back from their board, or plays on a real one.
 */
export function callBar(tournament) {
  const { id, is_host } = tournament;
  const way = { class: "button primary", href: `t/${id}` };
  const call = !is_host && isCalled(tournament) && h("a", way, say("tournament.summons"));
  return h("div", { class: "summons", role: "status" }, call);
}

/**
 * @param {Tournament} tournament
 * @returns {Child} The way to the viewer's own page, which for a host opens beside the screen.
 */
export function ownLink(tournament) {
  const { id, you, is_host } = tournament;
  if (!you || (is_host && !isCalled(tournament))) return null;
  const way = { class: "button quiet", href: `t/${id}`, target: is_host && "parlour-play" };
  return h("a", { key: "own", ...way }, say(is_host ? "watch.own.match" : "watch.own.page"));
}

/**
 * @param {Tournament} tournament
 * @returns {boolean}
 */
function isCalled(tournament) {
  return !!ownBoard(tournament)?.isOpen;
}
