// The big screen. It reads the match as nobody, so even in the host's browser it has no secrets.

/** @import { Match } from "../types.js" */
/** @import { Layout } from "../parts/live-table.js" */
import { fill, h, icon, refresh } from "../dom.js";
import { soundButton } from "../parts/header.js";
import { LiveTable } from "../parts/live-table.js";
import { dress } from "../parts/party/dress.js";
import { confetti, podium } from "../parts/party/podium.js";
import { headcount, roster } from "../parts/party/roster.js";
import { seatList } from "../parts/seat-list.js";
import { isOpen } from "../parts/seats.js";
import { addressChoice, chosenAddress, reachNote } from "../parts/share.js";
import { gameTitle, pathParts, server } from "../session.js";
import { say } from "../words/index.js";

const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** @param {HTMLElement} main */
export async function render(main) {
  await dress(main, "screen");
  new LiveTable(main, pathParts()[1], async (table, match) => layout(table, match), true);
}

/**
 * @param {LiveTable} table
 * @param {Match} first
 * @returns {Layout}
 */
function layout(table, first) {
  const [corner, ticket] = [h("div", { class: "corner" }), h("div", { class: "ticket-face" })];
  const [people, party] = [h("div", { class: "people" }), h("div")];
  const paused = h("span", { class: "badge" }, say("party.paused"));
  let shown = first;
  const invite = () => {
    const isWelcoming = takesPhones(shown) && !shown.party?.locked;
    door.hidden = shown.status !== "open" || !takesPhones(shown);
    refresh(ticket, ...(isWelcoming ? invitation(shown) : [h("p", {}, say("problem.locked"))]));
    refresh(corner, ...(isWelcoming && shown.status === "playing" ? invitation(shown) : []));
  };
  const door = h("div", { class: "ticket" }, ticket, reachNote(), addressChoice(invite));
  const headline = h("div", { class: "headline" }, table.status, table.countdown, paused);
  return {
    parts: [
      h("div", { class: "top" }, corner, headline, tools()),
      h("div", { class: "floor" }, door, table.stage, people),
      party,
    ],
    headline(match) {
      if (match.status !== "open") return null;
      const [game, count] = [gameTitle(match.game), headcount(match)];
      return count ? say("screen.joined", { game, count }) : game;
    },
    show(match, game) {
      shown = match;
      invite();
      table.stage.hidden = match.status !== "playing";
      paused.hidden = !match.party?.paused || table.stage.hidden;
      const scores = match.status === "open" ? roster(match) : seatList(match, game);
      refresh(people, podium(match, game) ?? scores);
      refresh(party, match.result && confetti());
    },
  };
}

/**
 * @param {Match} match
 * @returns {boolean}
 */
function takesPhones({ seats, status }) {
  return seats.some((seat) => isOpen(seat) || (status === "open" && seat.player));
}

/**
 * @param {Match} match
 * @returns {HTMLElement[]}
 */
function invitation({ id, code }) {
  const address = chosenAddress();
  const place = server.urls[address].replace(/^https?:\/\//, "");
  return [
    h("img", {
      class: "qr",
      alt: say("share.qr"),
      src: `m/${id}/qr.svg?address=${address}&spectator=true`,
    }),
    h(
      "p",
      {},
      h("span", { class: "how" }, say("screen.scan")),
      h("b", { class: "address" }, place),
      h("span", { class: "how" }, say("screen.code")),
      h("b", { class: "code" }, code),
    ),
  ];
}

/** @returns {HTMLElement} */
function tools() {
  const onclick = async () => {
    if (document.fullscreenElement) return document.exitFullscreen();
    await document.documentElement.requestFullscreen().catch(() => {});
    // Nobody touches this screen during the show. Without the lock, it may dim.
    await navigator.wakeLock?.request().catch(() => {});
  };
  const full = h(
    "button",
    { class: "round", "aria-label": say("screen.full"), onclick },
    icon(CORNERS),
  );
  // Browsers allow sound only after a touch.
  const hint = h("span", { class: "hint" }, say("screen.touch"));
  addEventListener("click", () => fill(hint), { once: true });
  return h("div", { class: "tools" }, hint, soundButton(), document.fullscreenEnabled && full);
}
