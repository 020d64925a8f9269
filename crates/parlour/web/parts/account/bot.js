// Takes the mark of a bot off a player. Only `parlour bot` puts it on.

import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { setMe } from "../../session.js";
import { say } from "../../words/say.js";
import { form } from "../message.js";
import { botTag } from "../player.js";

/** @returns {HTMLElement} */
export function botPanel() {
  const state = create(
    "p",
    { role: "status", tabindex: -1 },
    botTag(),
    " ",
    say("account.bot.text"),
  );
  const unmark = form(
    async () => {
      setMe(await call("PATCH /me", {}, { bot: false }));
      render(state, say("account.bot.removed"));
      render(panel, state);
      // The button that had the focus is gone.
      state.focus();
    },
    h("button", {}, say("account.bot.remove")),
  );
  const panel = create("div", { class: "stack" }, state, unmark);
  return panel;
}
