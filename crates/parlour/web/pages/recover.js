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
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const [player, { hasMatches, packs: count, hasQuizzes }] = [me(), await belongings()];
  const [hasAny, kind] = [count > 0 || hasQuizzes, hasQuizzes ? ".quizzes" : ""];
  const warning = hasMatches ? "recover.leaves" : "recover.replaces";
  const recover = form(
    async ({ bring }) => {
      // With no box to tick, any pack that another tab has saved since comes along.
      const bring_packs = !hasAny || Boolean(bring);
      if (!bring_packs && !(await mayLeave(say(`recover.leave.ask${kind}`, { count })))) return;
      const parameters = { token: pathParts()[1], bring_packs };
      await call("POST /recoveries/{token}", parameters).catch((error) => {
        throw isRefusal(error, "too_large") ? new Problem({ reason: "no_room_to_bring" }) : error;
      });
      await confirmSession();
      return forwardTo("packs");
    },
    player && h("p", { class: "caution" }, say(warning, { name: player.name })),
    hasAny && check(say(`recover.bring${kind}`, { count }), "bring", true),
    hasAny && h("p", { class: "hint" }, say("recover.bring.hint")),
    h("button", { class: "primary large" }, say("recover.submit")),
  );
  showSheet(main, say("recover.title"), say("recover.lead"), recover);
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
function mayLeave(question) {
  return confirmed(question, say("recover.leave"), say("recover.stay"));
}
