// Where a guest's recovery link leads. Link previews open it too, so only the button signs in.

import { call } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/message.js";
import { showSheet } from "../parts/sheet.js";
import { me, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export function render(main) {
  const player = me();
  const recover = form(
    async () => {
      await call("POST", `recoveries/${encodeURIComponent(pathParts()[1])}`, {});
      location.replace(new URL("packs", document.baseURI));
    },
    player && h("p", { class: "caution" }, say("recover.replaces", player)),
    h("button", { class: "primary large" }, say("recover.submit")),
  );
  showSheet(main, say("recover.title"), say("recover.lead"), recover);
}
