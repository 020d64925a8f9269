// Where a guest's recovery link leads. Link previews open it too, so only the button signs in.

import { call } from "../api.js";
import { h } from "../dom.js";
import { belongings } from "../parts/account/belongings.js";
import { confirmed } from "../parts/dialog.js";
import { check } from "../parts/fields.js";
import { form } from "../parts/message.js";
import { showSheet } from "../parts/sheet.js";
import { isRefusal, Problem } from "../problem.js";
import { confirmSession, forwardTo, me, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const [player, { hasMatches, packs: count }] = [me(), await belongings()];
  const warning = hasMatches ? "recover.leaves" : "recover.replaces";
  const recover = form(
    async ({ bring }) => {
      // With no box to tick, any pack that another tab has saved since comes along.
      const bring_packs = count === 0 || Boolean(bring);
      if (!bring_packs && !(await mayLeave(count))) return;
      const parameters = { token: pathParts()[1], bring_packs };
      await call("POST /recoveries/{token}", parameters).catch((error) => {
        throw isRefusal(error, "too_large") ? new Problem({ reason: "no_room_to_bring" }) : error;
      });
      await confirmSession();
      return forwardTo("packs");
    },
    player && h("p", { class: "caution" }, say(warning, { name: player.name })),
    count > 0 && check(say("recover.bring", { count }), "bring", true),
    count > 0 && h("p", { class: "hint" }, say("recover.bring.hint")),
    h("button", { class: "primary large" }, say("recover.submit")),
  );
  showSheet(main, say("recover.title"), say("recover.lead"), recover);
}

/**
 * @param {number} count
 * @returns {Promise<boolean>}
 */
function mayLeave(count) {
  return confirmed(say("recover.leave.ask", { count }), say("recover.leave"), say("recover.stay"));
}
