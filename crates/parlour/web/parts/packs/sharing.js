// The link that gives others a copy of a pack.

/** @import { Pack } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { copyBox } from "../copy-box.js";
import { openDialog } from "../dialog.js";
import { attempt, refusalLine } from "../message.js";
import { chosenUrl, followingReach, reachNote } from "../reach-note.js";
import { quizPath } from "./solo.js";

/**
 * @param {Pack} pack
 * @param {(url: string | null) => void} changed
 */
export function openSharing({ id, share_url }, changed) {
  const [panel, refusal] = [create("div", { class: "stack" }), refusalLine()];
  /**
   * @param {string | null} url
   * @param {string} [report]
   */
  const draw = (url, report) => {
    const toggle = async () => {
      const pack = await call(url ? "DELETE /packs/{id}/share" : "POST /packs/{id}/share", { id });
      changed(pack.share_url);
      draw(pack.share_url, pack.share_url ? undefined : say("sharing.stopped"));
      panel.querySelector("input")?.focus();
    };
    const onclick = () => attempt(refusal, toggle);
    const button = { key: "toggle", class: url ? "danger" : "primary", onclick };
    render(
      panel,
      url && followingReach(() => copyBox(say("sharing.link"), atChosenAddress(url))),
      url && reachNote(),
      h("button", button, say(url ? "sharing.stop" : "sharing.start")),
      refusal,
      h("p", { class: "report", role: "status" }, report),
    );
  };
  draw(share_url);
  const quiz = h("a", { href: quizPath(id) }, say("sharing.homework.quiz"));
  const homework = h("p", { class: "caution" }, say("sharing.homework"), " ", quiz);
  openDialog(say("sharing.title"), h("p", {}, say("sharing.lead")), homework, panel);
}

/**
 * @param {string} url As the server made it, at the address that it had then.
 * @returns {string}
 */
function atChosenAddress(url) {
  return new URL(new URL(url).pathname, chosenUrl()).href;
}
