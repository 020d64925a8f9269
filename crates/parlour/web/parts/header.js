// The bar at the top of every page.

import { call } from "../api.js";
import { fill, h, icon, refresh } from "../dom.js";
import { awaitedMatches, OWN_MATCHES } from "../own-matches.js";
import { hasAccount, me, pathParts, setMe, signInPath } from "../session.js";
import { isMuted, setMuted } from "../sound.js";
import { say } from "../words/index.js";
import { openDialog } from "./dialog.js";
import { field } from "./fields.js";
import { form } from "./message.js";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const LOUD = `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`;
const SILENT = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;
const PERSON = "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20a7.5 6 0 0 1 15 0";
const MENU = "M4 7h16M4 12h16M4 17h16";
const PLACES = ["matches", "packs", "lobby", "rankings"];

/** @returns {HTMLElement} */
export function header() {
  const nav = h("nav", { "aria-label": say("nav.label") });
  const places = PLACES.map((place) =>
    h(
      "a",
      { href: place, "aria-current": place === pathParts()[0] && "page" },
      say(`nav.${place}`),
      place === "matches" && awaitedBadge(),
    ),
  );
  // Where there is room, the style sheet lays the menu out in the bar.
  const menu = h("div", { id: "menu", popover: true }, ...places);
  const opener = h(
    "button",
    { class: "round", popovertarget: "menu", "aria-label": say("nav.menu") },
    icon(MENU),
    awaitedBadge(),
  );
  const signIn = h("a", { href: signInPath() }, say("nav.sign_in"));
  const sound = soundButton();
  const draw = () => fill(nav, menu, !hasAccount() && signIn, nameButton(), sound, opener);
  document.addEventListener("player", draw);
  draw();
  return h("header", { class: "bar" }, h("a", { class: "brand", href: "." }, say("brand")), nav);
}

/** @returns {HTMLElement} How many matches wait for the player, apart from the one on this page. */
function awaitedBadge() {
  const badge = h("span", { class: "badge" });
  document.addEventListener(OWN_MATCHES, () => {
    const count = awaitedMatches().filter(({ id }) => id !== pathParts()[1]).length;
    const words = h("span", { class: "unseen" }, say("nav.awaited"));
    refresh(badge, ...(count ? [`${count}`, words] : []));
  });
  return badge;
}

/** @returns {HTMLElement} */
export function soundButton() {
  const button = h("button", { class: "round", "aria-label": say("nav.sound") });
  const draw = () => {
    button.setAttribute("aria-pressed", String(!isMuted()));
    fill(button, icon(isMuted() ? SILENT : LOUD));
  };
  button.addEventListener("click", () => {
    setMuted(!isMuted());
    draw();
  });
  draw();
  return button;
}

/** @returns {HTMLElement | null} */
function nameButton() {
  const name = me()?.name;
  if (!name) return null;
  if (hasAccount()) {
    const link = { class: "me", href: "account", "aria-label": say("nav.account", { name }) };
    return h("a", link, icon(PERSON), h("bdi", {}, name));
  }
  const label = say("nav.rename", { name });
  const attributes = { class: "me", "data-key": "me", "aria-label": label, onclick: askName };
  return h("button", attributes, icon(PERSON), h("bdi", {}, name));
}

function askName() {
  const input = h("input", { name: "name", value: me()?.name, required: true, autofocus: true });
  const rename = form(
    async ({ name }) => {
      const player = await call("PATCH", "me", { name });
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
