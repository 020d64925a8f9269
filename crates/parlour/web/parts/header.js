// The bar at the top of every page.

/** @import { Child, Markup } from "../dom.js" */
import { call } from "../api.js";
import { create, h, icon, render } from "../dom.js";
import { awaitedMatches, OWN_MATCHES } from "../own-matches.js";
import { REACH } from "../reach.js";
import { hasAccount, isOperator, me, pathParts, server, setMe, signInPath } from "../session.js";
import { isMuted, setMuted } from "../sound.js";
import { BRAND } from "../title.js";
import { numeral } from "../words/locale.js";
import { say } from "../words/say.js";
import { openDialog } from "./dialog.js";
import { field } from "./fields.js";
import { languageButton } from "./language-menu.js";
import { form } from "./message.js";
import { markNameChosen } from "./own-name.js";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const LOUD = `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`;
const SILENT = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;
const PERSON = "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20a7.5 6 0 0 1 15 0";
const MENU = "M4 7h16M4 12h16M4 17h16";

/** @returns {HTMLElement} */
export function header() {
  const nav = create("nav", { "aria-label": say("nav.label") });
  const [links, sound] = [menu(), soundButton()];
  const signIn = h("a", { href: signInPath() }, say("nav.sign_in"));
  const draw = () => render(nav, links, !hasAccount() && signIn, nameButton(), sound);
  document.addEventListener("player", draw);
  draw();
  return create("header", { class: "bar" }, brandLink(), nav);
}

/** @returns {Markup} */
export function brandLink() {
  return h("a", { class: "brand", href: "." }, BRAND, h("span", { "aria-hidden": "true" }, "."));
}

/** @returns {HTMLElement} Where there is room, the style sheet lays its links out in the bar. */
function menu() {
  const element = create("div", { class: "menu" });
  let isOpen = false;
  /** @param {boolean} wanted */
  const show = (wanted) => {
    isOpen = wanted;
    draw();
  };
  const draw = () => {
    const opener = {
      class: "round",
      "aria-label": say("nav.menu"),
      "aria-expanded": `${isOpen}`,
      "aria-controls": "places",
      onclick: () => show(!isOpen),
    };
    render(
      element,
      h("button", opener, icon(MENU), awaitedBadge()),
      h(
        "div",
        { id: "places", onclick: () => show(false) },
        places().map(placeLink),
        languageButton(),
      ),
    );
  };
  /** @param {Event} event */
  const closeIfOutside = (event) => {
    if (isOpen && !event.composedPath().includes(element)) show(false);
  };
  // Not `focusout`: Safari sends that during a press on a link, which would then be gone.
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside);
  addEventListener("keydown", ({ key }) => {
    if (!isOpen || key !== "Escape") return;
    show(false);
    element.querySelector("button")?.focus();
  });
  for (const type of [OWN_MATCHES, REACH]) document.addEventListener(type, draw);
  draw();
  return element;
}

/** @returns {string[]} */
function places() {
  const lobby = server.lobby ? ["lobby"] : [];
  return ["matches", "packs", ...lobby, "rankings", ...(isOperator() ? ["operator"] : [])];
}

/**
 * @param {string} place
 * @returns {Markup}
 */
function placeLink(place) {
  const link = { key: place, href: place, "aria-current": place === pathParts()[0] && "page" };
  return h("a", link, say(`nav.${place}`), place === "matches" && awaitedBadge());
}

/** @returns {Child} How many matches wait for the player, apart from the one on this page. */
function awaitedBadge() {
  const [, here] = pathParts();
  const count = awaitedMatches().filter(
    ({ id, tournament }) => id !== here && !(tournament && tournament.id === here),
  ).length;
  const figure = h("span", { "aria-hidden": "true" }, numeral(count));
  const words = h("span", { class: "unseen" }, say("nav.awaited", { count }));
  return count > 0 && h("span", { class: "badge" }, figure, words);
}

/** @returns {HTMLElement} */
export function soundButton() {
  const element = create("span", { class: "sound" });
  const onclick = () => {
    setMuted(!isMuted());
    draw();
  };
  const draw = () => {
    const state = { "aria-label": say("nav.sound"), "aria-pressed": `${!isMuted()}` };
    const picture = icon(isMuted() ? SILENT : LOUD);
    render(element, h("button", { class: "round", ...state, onclick }, picture));
  };
  draw();
  return element;
}

/** @returns {Child} */
function nameButton() {
  const name = me()?.name;
  if (!name) return null;
  const face = [icon(PERSON), h("bdi", {}, name)];
  if (hasAccount()) {
    const label = say("nav.account", { name });
    return h("a", { class: "me", href: "account", "aria-label": label }, face);
  }
  const label = say("nav.rename", { name });
  return h("button", { key: "me", class: "me", "aria-label": label, onclick: askName }, face);
}

function askName() {
  const attributes = { name: "name", dir: "auto", required: true, autofocus: true };
  const input = create("input", { ...attributes, value: me()?.name });
  const rename = form(
    async ({ name }) => {
      const player = await call("PATCH /me", {}, { name });
      markNameChosen();
      dialog.close();
      setMe(player);
    },
    field(say("name.label"), input),
    h("button", { class: "primary" }, say("save")),
  );
  const data = h("a", { class: "button quiet", href: "account" }, say("data.title"));
  const dialog = openDialog(say("name.title"), rename, data);
  input.select();
}
