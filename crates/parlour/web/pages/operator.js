// The page of whoever looks after the server.

import { create, h, render } from "../dom.js";
import { showClass } from "../parts/operator/class.js";
import { showLog } from "../parts/operator/log.js";
import { showNow } from "../parts/operator/now.js";
import { showPlayers } from "../parts/operator/players.js";
import { showSettings } from "../parts/operator/settings.js";
import { showSheet } from "../parts/sheet.js";
import { tabs } from "../parts/tabs.js";
import { isOperator, pathParts, server } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @type {Record<string, (place: HTMLElement) => unknown>} */
const PARTS = {
  now: showNow,
  players: showPlayers,
  class: showClass,
  settings: showSettings,
  log: showLog,
};

/** @param {HTMLElement} main */
export async function open(main) {
  if (!isOperator()) return turnAway(main);
  setTitle(say("operator.title"));
  const titles = Object.keys(PARTS).map((part) => [part, say(`operator.tab.${part}`)]);
  const [chosen, links] = tabs(say("operator.parts"), "part", titles);
  const place = create("div", { class: "stack" });
  await PARTS[chosen](place);
  const lead = h("p", { class: "lead" }, say("operator.lead"));
  const words = h("div", {}, h("h1", {}, say("operator.title")), lead);
  render(main, h("div", { class: "welcome" }, words, links), place);
}

/** @param {HTMLElement} main */
function turnAway(main) {
  const isLink = pathParts()[1] === "link";
  const isLaptop = isLink || server.lan === "on" || server.lan === "off";
  showSheet(
    main,
    say(isLink ? "operator.link.dead" : "operator.closed"),
    say(isLaptop ? "operator.closed.laptop" : "operator.closed.server"),
    h("a", { class: "button primary", href: "." }, say("matches.pick")),
  );
}
