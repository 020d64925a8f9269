// Where the link in a mail about a lost password leads.

import { call } from "../api.js";
import { h } from "../dom.js";
import { belongings, leftBehind } from "../parts/account/belongings.js";
import { newPasswordField } from "../parts/fields.js";
import { form } from "../parts/message.js";
import { showSheet } from "../parts/sheet.js";
import { confirmSession, pathParts, setMe } from "../session.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const reset = form(
    async ({ new_password }) => {
      const token = pathParts()[1];
      await call("POST /password-resets/{token}", { token }, { password: new_password });
      const player = await confirmSession();
      setMe(player);
      const matches = h("a", { class: "button primary", href: "matches" }, say("matches.title"));
      showSheet(main, say("reset.done"), say("reset.done.text", { name: player.name }), matches);
    },
    leftBehind(await belongings()),
    newPasswordField(say("field.new_password")),
    h("button", { class: "primary large" }, say("reset.submit")),
  );
  const again = h("a", { class: "button quiet", href: "sign-in?to=forgot" }, say("reset.again"));
  showSheet(main, say("reset.title"), say("reset.lead"), reset, again);
}
