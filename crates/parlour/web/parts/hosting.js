// What the hosts of a party, a quiz and a tournament have in common, so that all three work alike.

import { h } from "../dom.js";
import { say, sayEach } from "../words/say.js";
/** @import { Child, Markup } from "../dom.js" */
import { confirmed } from "./dialog.js";

/** A host with more rooms open finds the others in their lists. */
const MOST_WAYS_BACK = 2;

/**
 * @param {string} title
 * @param {string} [lead] In place of the three steps of opening a room.
 * @returns {Markup} Of the form that makes one.
 */
export function planHeading(title, lead) {
  const steps = sayEach("plan.step").map((step) => h("li", {}, step));
  return h(
    "div",
    { class: "plan-heading" },
    h("h1", {}, title),
    lead ? h("p", { class: "lead" }, lead) : h("ol", { class: "how-to" }, steps),
  );
}

/**
 * A host who has closed the tab comes back by the form, and would otherwise open a second room.
 * @param {{href: string, name: string}[]} rooms Those that are not over, newest first.
 * @returns {Child}
 */
export function waysBack(rooms) {
  return rooms
    .slice(0, MOST_WAYS_BACK)
    .map(({ href, name }) =>
      h("a", { key: href, class: "button", href }, say("plan.back", { name })),
    );
}

/**
 * @param {() => Promise<unknown>} fill Draws the lists of rooms.
 * @returns {Promise<unknown>} Back would show them without the room just made, so it fills them again.
 */
export function keepFilled(fill) {
  addEventListener("pageshow", (event) => event.persisted && fill().catch(() => {}));
  return fill();
}

/**
 * @param {number} count
 * @returns {string} For the host, while people gather.
 */
export function turnout(count) {
  return say(count > 0 ? "host.joined" : "host.open", { count });
}

/**
 * @param {string} path Of the room, such as `q/ID`.
 * @returns {Markup} It always opens the same window, which stays on the projector.
 */
export function screenLink(path) {
  const link = { key: "screen", class: "button", href: `${path}/screen`, target: "parlour-screen" };
  return h("a", link, say("host.screen"));
}

/**
 * @param {HTMLElement} share
 * @param {Child} [more]
 * @returns {Markup} The card with the room's link and codes.
 */
export function wayIn(share, more) {
  const card = { key: "way", class: "card desk-way", "aria-label": say("host.share") };
  return h("section", card, share, more);
}

/**
 * @param {string} question It says what would be lost.
 * @param {string} yes
 * @param {"danger" | "primary"} [look]
 * @returns {Promise<boolean>}
 */
export function isHostSure(question, yes, look) {
  return confirmed(question, yes, say("host.keep"), look);
}
