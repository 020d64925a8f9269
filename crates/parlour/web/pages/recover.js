// Where a guest's recovery link leads. Link previews open it too, so only the button signs in.

import { call } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/message.js";
import { showSheet } from "../parts/sheet.js";
import { confirmSession, forwardTo, me, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export function open(main) {
  const player = me();
  const recover = form(
    async () => {
      await call("POST /recoveries/{token}", { token: pathParts()[1] });
      await confirmSession();
      return forwardTo("packs");
    },
    player && h("p", { class: "caution" }, say("recover.replaces", { name: player.name })),
    h("button", { class: "primary large" }, say("recover.submit")),
  );
  showSheet(main, say("recover.title"), say("recover.lead"), recover);
}
