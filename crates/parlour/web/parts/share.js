// The link, QR code and room code that bring others to a match.

/** @import { Match } from "../types.js" */
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { server } from "../session.js";
import { say } from "../words/index.js";
import { field } from "./fields.js";
import { isOpen } from "./seats.js";

/**
 * @param {Match} match
 * @returns {HTMLElement}
 */
export function sharePanel(match) {
  const link = h("input", { readonly: true, "aria-label": say("share.link") });
  link.addEventListener("focus", () => link.select());
  const qr = h("img", { class: "qr", alt: say("share.qr"), width: 164, height: 164 });
  const outcome = h("p", { class: "hint", role: "status" });
  const onclick = async () => {
    outcome.textContent = say((await copy(link)) ? "share.copied" : "share.copy_by_hand");
  };
  /** @param {number} address */
  const use = (address) => {
    link.value = `${server.urls[address]}/m/${match.id}`;
    qr.src = `m/${match.id}/qr.svg?address=${address}`;
  };
  use(chosenAddress());

  const code = (match.status === "open" || match.seats.some(isOpen)) && match.code;
  return h(
    "div",
    { class: "share stack" },
    h(
      "div",
      { class: "share-codes" },
      qr,
      code &&
        h(
          "p",
          {},
          h("span", { class: "hint" }, say("share.code")),
          h("b", { class: "code" }, code),
        ),
    ),
    h(
      "div",
      { class: "joined" },
      link,
      h("button", { class: "primary", onclick }, say("share.copy")),
    ),
    outcome,
    reachNote(),
    addressChoice(use),
  );
}

/** @returns {number} The address that was chosen before, or that this page came from. */
export function chosenAddress() {
  const here = document.baseURI.replace(/\/$/, "");
  const known = [recall("address") ?? "", here].map((url) => server.urls.indexOf(url));
  return known.find((index) => index >= 0) ?? 0;
}

/** @returns {HTMLElement | null} */
export function reachNote() {
  if (server.reach === "network") return h("p", { class: "hint" }, say("share.network"));
  if (server.reach !== "machine") return null;
  return h(
    "p",
    { class: "caution" },
    say("share.machine"),
    " ",
    h("code", {}, "parlour serve --lan"),
  );
}

/**
 * @param {(address: number) => void} use
 * @returns {HTMLElement | null} Nothing if the machine is on one network only.
 */
export function addressChoice(use) {
  if (server.urls.length < 2) return null;
  const select = h("select", {}, ...server.urls.map((url) => h("option", {}, url)));
  select.selectedIndex = chosenAddress();
  select.addEventListener("change", () => {
    remember("address", select.value);
    use(select.selectedIndex);
  });
  return field(say("share.address"), select);
}

/**
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>}
 */
export async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // On a plain-HTTP network there is no clipboard API.
    input.select();
    return document.execCommand("copy");
  }
}
