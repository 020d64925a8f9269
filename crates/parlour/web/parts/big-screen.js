// The frame of every big screen: the way in, a headline and the tools, around whatever is on show.

import { h, icon } from "../dom.js";
import { followHostLanguage } from "../language.js";
import { followReach, REACH } from "../reach.js";
import { server } from "../session.js";
import { hasSound, isMuted } from "../sound.js";
import { isolated } from "../words/locale.js";
import { phrase, say } from "../words/say.js";
/** @import { Child, Markup } from "../dom.js" */
import { confetti } from "./celebration.js";
import { soundButton } from "./header.js";
import { chosenUrl, qrCode, reachNote } from "./reach-note.js";
import { addressChoice } from "./share.js";

/** @typedef {{code: string | null, qr: string}} Room `qr` is the path of its QR code. */

/**
 * @typedef {object} Show
 * @property {Child} headline
 * @property {Child} floor
 * @property {Room | "locked" | null} room Null if nobody can join.
 * @property {boolean} isGathering The way in is then large, and otherwise in a corner.
 * @property {Child} [foot] A line below the floor.
 */

// floor-allow fullscreenEnabled, fullscreenElement: Without them, the button is left out.
// floor-allow requestFullscreen, exitFullscreen: Only that button calls them.
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

const PODIUM_BURSTS = 3;

export class BigScreen {
  #sound = soundButton();
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    document.documentElement.classList.add("on-big-screen");
    for (const type of ["sound", REACH]) document.addEventListener(type, redraw);
    followReach();
    followHostLanguage();
  }

  /**
   * @param {Show} show
   * @returns {Markup}
   */
  frame({ headline, floor, room, isGathering, foot }) {
    // Until phones are let in, the class would scan a code that leads nowhere.
    const isClosed = server.lan === "off";
    const way = room === "locked" || isClosed ? null : room;
    const face = way ? invitation(way) : h("p", {}, say("party.locked"));
    const ticket = h(
      "div",
      { class: "ticket" },
      !isClosed && h("div", { class: "ticket-face" }, face),
      // Once a phone has got through, the room needs no advice.
      server.devices === 0 &&
        server.reach !== "public" && [reachNote(), addressChoice(this.#redraw)],
    );
    return h(
      "div",
      { class: "big-screen", "data-gathering": isGathering },
      h(
        "div",
        { class: "top" },
        h("div", { class: "corner" }, !isGathering && way && invitation(way)),
        h("fit-box", {}, h("div", { class: "headline" }, headline)),
        this.#tools(),
      ),
      h("div", { class: "floor" }, isGathering && room && ticket, floor),
      foot,
    );
  }

  /** @returns {Markup} */
  #tools() {
    const onclick = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen().catch(() => {});
    const full = { class: "round", "aria-label": say("screen.full"), onclick };
    return h(
      "div",
      { class: "tools" },
      !hasSound() && !isMuted() && h("span", { class: "hint" }, say("screen.touch")),
      this.#sound,
      document.fullscreenEnabled && h("button", full, icon(CORNERS)),
    );
  }
}

/**
 * @param {string} name Its class.
 * @param {Child} content It shrinks until it fits.
 * @returns {Markup}
 */
export function fitted(name, content) {
  return h("fit-box", { key: name, class: name }, h("div", {}, content));
}

/**
 * @param {string} name Of what they gather for.
 * @param {number} count
 * @returns {string}
 */
export function gatheringHeadline(name, count) {
  // Not a colon, which a quiz's name often has already.
  return count > 0 ? `${isolated(name)} · ${say("host.joined", { count })}` : isolated(name);
}

/** @returns {Markup} More than a phone's, since it is for the whole room. */
export function podiumConfetti() {
  return confetti(PODIUM_BURSTS);
}

/**
 * @param {Room} room
 * @returns {Markup[]}
 */
function invitation({ code, qr }) {
  const place = chosenUrl().replace(/^https?:\/\//, "");
  const parts = phrase("screen.scan", {
    address: h("b", { class: "address", translate: "no", dir: "ltr" }, place),
    code: h("b", { class: "code", translate: "no" }, code),
  });
  const lines = parts.map((part) =>
    typeof part === "string" ? h("span", { class: "how" }, part) : part,
  );
  return [qrCode(qr, "spectator=true"), h("p", {}, lines)];
}
