// Makes a second device a host: the code that one shows, and the question that the other is asked.

import { callWithRetries } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { ensurePlayer } from "../../session.js";
import { say } from "../../words/say.js";
import { copyBox } from "../copy-box.js";
import { openDialog } from "../dialog.js";
import { form } from "../message.js";
import { chosenUrl, followingReach, qrCode, reachNote } from "../reach-note.js";

/** @type {HTMLDialogElement | undefined} */
let offer;

/** @param {string} id */
export function offerHostLink(id) {
  const cover = form(
    async () => {
      const { token } = await callWithRetries("POST /matches/{id}/host-link", { id });
      const draw = () => {
        const { attributes } = qrCode(`m/${id}/qr.svg`, `host=${token}`);
        const link = `${chosenUrl()}/m/${id}/host#${token}`;
        const qr = h("img", { ...attributes, class: "qr host-qr", alt: say("host.add.qr") });
        return [qr, copyBox(say("host.add.link"), link)];
      };
      render(place, followingReach(draw));
    },
    h("button", { class: "answer host-qr" }, say("host.add.show")),
  );
  const place = create("div", { class: "stack" }, cover);
  offer = openDialog(say("host.add"), h("p", {}, say("host.add.caution")), place, reachNote());
}

/** The code is spent once a host has been added. */
export function withdrawHostLink() {
  offer?.close();
}

/**
 * Nothing is spent until the person says so, since a scanner may open a link just to preview it.
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string} token
 */
export function acceptHostLink(main, id, token) {
  const question = form(
    async () => {
      await ensurePlayer();
      await callWithRetries("POST /matches/{id}/hosts", { id }, { token });
      history.replaceState(null, "", location.pathname + location.search);
      location.reload();
    },
    h("h1", {}, say("host.accept.title")),
    h("p", {}, say("host.accept.text")),
    h("button", { class: "primary large" }, say("host.accept")),
  );
  render(main, h("div", { class: "empty" }, question));
}
