// Where a replay leads: to its file, its match and its tournament.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Match } from "../../generated/api" */
import { urlOf } from "../../api.js";
import { h } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { say } from "../../words/say.js";

/**
 * @param {Match} match
 * @param {boolean} isOver
 * @returns {Child}
 */
export function waysOn({ id, game, tournament, rated }, isOver) {
  const file = (isOver || !(rated || tournament)) && gameModule(game).file;
  return h(
    "div",
    { class: "row" },
    file && link(`replay.download.${file}`, urlOf(`GET /matches/{id}/export.${file}`, { id }).href),
    link("replay.match", `m/${id}`),
    tournament && link("replay.cross_table", `t/${tournament.id}/table`),
    tournament && link("replay.tournament", `t/${tournament.id}`),
  );
}

/**
 * @param {string} code
 * @param {string} href
 * @returns {Markup}
 */
function link(code, href) {
  return h("a", { class: "button", href }, say(code));
}
