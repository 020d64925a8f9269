// Makes a second device a host: the code that one shows, and the question that the other is asked.

import { post } from "../../api.js";
import { fill, h } from "../../dom.js";
import { ensurePlayer, server } from "../../session.js";
import { say } from "../../words/index.js";
import { copyBox } from "../copy-box.js";
import { openDialog } from "../dialog.js";
import { form } from "../message.js";
import { chosenAddress, reachNote } from "../share.js";

/** @param {string} id */
export async function offerHostLink(id) {
  const cover = form(
    async () => {
      const [{ token }, address] = [await post(`matches/${id}/host-link`), chosenAddress()];
      const src = `m/${id}/qr.svg?${new URLSearchParams({ host: token, address: `${address}` })}`;
      cover.replaceWith(
        h("img", { class: "qr host-qr", alt: say("host.add.qr"), src }),
        copyBox(say("host.add.link"), `${server.urls[address]}/m/${id}/host#${token}`),
      );
    },
    h("button", { class: "answer host-qr" }, say("host.add.show")),
  );
  const dialog = openDialog(
    say("host.add"),
    h("p", {}, say("host.add.caution")),
    cover,
    reachNote(),
  );
  dialog.dataset.hostLink = "";
}

/** The code is spent once a host has been added. */
export function withdrawHostLink() {
  /** @type {HTMLDialogElement | null} */ (
    document.querySelector("dialog[data-host-link]")
  )?.close();
}

/**
 * Nothing is spent until the person says so, since a scanner may open a link just to preview it.
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} token
 * @returns {Promise<void>}
 */
export function acceptHostLink(main, id, token) {
  return new Promise((done) => {
    const question = form(
      async () => {
        await ensurePlayer();
        await post(`matches/${id}/hosts`, { token });
        history.replaceState(null, "", location.pathname);
        done();
      },
      h("h1", {}, say("host.accept.title")),
      h("p", {}, say("host.accept.text")),
      h("button", { class: "primary large" }, say("host.accept")),
    );
    fill(main, h("div", { class: "empty" }, question));
  });
}
