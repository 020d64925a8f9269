// Who can open this server's links, and for the operator, the button that lets phones in.

/** @import { Child, Markup } from "../dom.js" */
import { call } from "../api.js";
import { create, h, render } from "../dom.js";
import { recall } from "../preferences.js";
import { followReach, REACH, readReach, scopeOf } from "../reach.js";
import { isOperator, server } from "../session.js";
import { say } from "../words/say.js";
import { attempt, refusalLine } from "./message.js";

/** @returns {number} The address that was chosen before, or that this page came from. */
export function chosenAddress() {
  const here = document.baseURI.replace(/\/$/, "");
  const known = [recall("address") ?? "", here].map((url) => server.urls.indexOf(url));
  return known.find((index) => index >= 0) ?? 0;
}

/** @returns {string} The URL of that address, with no slash at its end. */
export function chosenUrl() {
  return server.urls[chosenAddress()];
}

/**
 * @param {string} path Of the server's drawing of it.
 * @param {string} [more] Such as `move=CODE`.
 * @returns {Markup}
 */
export function qrCode(path, more) {
  const address = chosenAddress();
  // The server ignores `for`, which makes the browser ask again after a change of network.
  const query = new URLSearchParams({ address: `${address}`, for: server.urls[address] });
  const src = `${path}?${query}${more ? `&${more}` : ""}`;
  return h("img", { class: "qr", alt: say("share.qr"), src });
}

/** @returns {Markup} */
export function reachNote() {
  followReach();
  return h("reach-note", { class: "reach", role: "status", "data-address": chosenAddress() });
}

class ReachNote extends HTMLElement {
  static observedAttributes = ["data-address"];
  #refusal = refusalLine();
  #draw = () => render(this, server.lan === "off" ? this.#closed() : open());

  connectedCallback() {
    document.addEventListener(REACH, this.#draw);
    this.#draw();
  }

  disconnectedCallback() {
    document.removeEventListener(REACH, this.#draw);
  }

  attributeChangedCallback() {
    this.#draw();
  }

  /** @returns {Child} */
  #closed() {
    if (!isOperator()) return onlyHere();
    const onclick = () => attempt(this.#refusal, () => letPhonesJoin(true));
    return h(
      "div",
      { class: "caution stack" },
      h("p", {}, say("share.closed")),
      h("button", { class: "primary", type: "button", onclick }, say("share.let_phones")),
      h("p", {}, say("share.firewall")),
      this.#refusal,
    );
  }
}
customElements.define("reach-note", ReachNote);

/** @param {boolean} phones */
export async function letPhonesJoin(phones) {
  await call("PATCH /operator/switches", {}, { phones });
  await readReach();
}

/** @returns {Child} */
function open() {
  const { lan, devices } = server;
  const scope = scopeOf(chosenUrl());
  if (scope === "machine") {
    return lan === "never" ? onlyHere() : h("p", { class: "caution" }, say("share.no_network"));
  }
  const isDirect = lan !== "never";
  const who = say(isDirect && scope === "public" ? "share.direct" : `share.${scope}`);
  const arrivals = say(devices ? "share.devices" : "share.no_devices", { count: devices });
  return h(
    "p",
    { class: "hint" },
    h("span", { class: "who" }, who),
    isDirect && [" ", h("b", {}, arrivals)],
  );
}

/** @returns {Markup} Through a tunnel that Parlour was not told of, "this computer" is another. */
function onlyHere() {
  const code = scopeOf(location.href) === "machine" ? "share.machine" : "share.machine.far";
  return h("p", { class: "caution" }, say(code));
}

/**
 * @param {() => Child} draw
 * @returns {HTMLElement} It is drawn again whenever the server's address changes.
 */
export function followingReach(draw) {
  const element = create("div", { class: "stack" }, draw());
  document.addEventListener(REACH, () => render(element, draw()));
  return element;
}
