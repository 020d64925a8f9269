// My packs, and the way in for a new one.

/** @import { Markup } from "../dom.js" */
/** @import { Pack } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { listPacks } from "../parts/packs/list.js";
import { Preview, read } from "../parts/packs/preview.js";
import { sourcePanel } from "../parts/packs/source.js";
import { play, summary } from "../parts/packs/wheel.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function open(main) {
  document.title = say("title", { page: say("packs.title") });
  // Back would otherwise show the preview of a list that has been saved since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const packs = await listPacks();
  const [mine, others] = [true, false].map((own) => packs.filter((pack) => pack.mine === own));
  const heading = create("h1", { tabindex: -1 }, say("packs.title"));
  const back = () => {
    render(main, ...parts);
    heading.focus();
  };
  const parts = [
    h("div", {}, heading, h("p", { class: "lead" }, say("packs.lead"))),
    sourcePanel(async (source) => {
      new Preview(main, source, await read(source), back);
    }),
    shelf("packs.mine", mine),
    mine.length > 0 && keepOffer(),
    others.length > 0 && shelf("packs.server", others),
  ];
  render(main, ...parts);
}

/**
 * @param {string} code
 * @param {Pack[]} packs
 * @returns {Markup}
 */
function shelf(code, packs) {
  return h(
    "section",
    { class: "stack", "aria-label": say(code) },
    h("h2", {}, say(code)),
    packs.length
      ? h("ul", { class: "packs" }, packs.map(entry))
      : h("p", { class: "hint" }, say("packs.empty")),
  );
}

/**
 * @param {Pack} pack
 * @returns {Markup}
 */
function entry(pack) {
  const words = [h("b", { dir: "auto" }, pack.name), h("span", { class: "hint" }, summary(pack))];
  const label = say("packs.play.named", { name: pack.name });
  return h(
    "li",
    { class: "card" },
    pack.mine ? h("a", { href: `packs/${pack.id}` }, words) : h("div", {}, words),
    h("button", { "aria-label": label, onclick: () => play(pack) }, say("packs.play")),
  );
}
