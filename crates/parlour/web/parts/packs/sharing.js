// The link that gives others a copy of a pack.

/** @import { Pack } from "../../types.js" */
import { call } from "../../api.js";
import { fill, h } from "../../dom.js";
import { say } from "../../words/index.js";
import { copyBox } from "../copy-box.js";
import { openDialog } from "../dialog.js";
import { form } from "../message.js";
import { reachNote } from "../share.js";

/**
 * @param {Pack} pack
 * @param {(url: string | null) => void} changed
 */
export function openSharing({ id, share_url }, changed) {
  const panel = h("div", { class: "stack" });
  const report = h("p", { class: "report", role: "status" });
  /** @param {string | null} url */
  const draw = (url) => {
    const toggle = form(
      async () => {
        const pack = await call(url ? "DELETE" : "POST", `packs/${id}/share`);
        report.textContent = url ? say("sharing.stopped") : "";
        changed(pack.share_url);
        draw(pack.share_url);
      },
      h(
        "button",
        { class: url ? "danger" : "primary", "data-key": "toggle" },
        say(url ? "sharing.stop" : "sharing.start"),
      ),
    );
    fill(panel, url && copyBox(say("sharing.link"), url), url && reachNote(), toggle);
    panel.querySelector("input")?.focus();
  };
  draw(share_url);
  openDialog(say("sharing.title"), h("p", {}, say("sharing.lead")), panel, report);
}
