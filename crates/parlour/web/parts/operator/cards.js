// Cards with a name and a password, to print and cut out. They take the whole page, since they are
// the only copy.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { Card } from "../../generated/api" */
import { create, h } from "../../dom.js";
import { server } from "../../session.js";
import { BRAND } from "../../title.js";
import { say } from "../../words/say.js";
import { confirmed } from "../dialog.js";
import { chosenUrl, followingReach, reachNote } from "../reach-note.js";

/**
 * @param {Card[]} cards
 * @param {string} [caution]
 */
export function showCards(cards, caution) {
  const [main, count] = [document.querySelector("main"), cards.length];
  let isPrinted = false;
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("beforeunload", (event) => isPrinted || event.preventDefault(), { signal });
  addEventListener(
    "beforeprint",
    () => {
      isPrinted = true;
    },
    { signal },
  );
  const done = async () => {
    const mayGo = () =>
      confirmed(say("cards.done.ask"), say("cards.discard"), say("operator.cancel"));
    if (!isPrinted && count > 1 && !(await mayGo())) return;
    listening.abort();
    page.replaceWith(main ?? "");
  };
  const heading = create("h1", { tabindex: -1 }, say("cards.title", { count }));
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "primary", onclick: () => print() }, say("cards.print")),
    h("button", { onclick: done }, say("cards.done")),
  );
  const words = h("div", {}, heading, h("p", { class: "lead" }, say("cards.once", { count })));
  const page = create(
    "main",
    { class: "page-cards" },
    h("div", { class: "welcome" }, words, buttons),
    caution && h("p", { class: "refusal", role: "alert" }, caution),
    followingReach(() => [addressNote(), h("ul", { class: "cards" }, cards.map(face))]),
  );
  main?.replaceWith(page);
  heading.focus();
}

/** @returns {Child} */
function addressNote() {
  const note = [h("p", {}, say("cards.no_address")), server.lan !== "never" && reachNote()];
  return server.reach === "machine" && h("div", { class: "stack unprinted" }, note);
}

/**
 * @param {Card} card
 * @returns {Markup}
 */
function face({ id, name, password }) {
  const address = chosenUrl().replace("http://", "");
  /** @type {(label: string, value: Markup) => Markup[]} */
  const line = (label, value) => [h("dt", {}, say(label)), h("dd", { translate: "no" }, value)];
  return h(
    "li",
    { key: id },
    h("span", { class: "brand" }, BRAND),
    h(
      "dl",
      {},
      line("field.name", h("bdi", {}, name)),
      line("field.password", h("code", {}, password)),
    ),
    h(
      "p",
      { class: "hint" },
      say(server.reach === "machine" ? "cards.go.any" : "cards.go", { address }),
    ),
  );
}
