// Where the link to someone's pack leads. Its answers stay hidden until a copy is taken.

import { call } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/message.js";
import { languageName } from "../parts/packs/wheel.js";
import { showSheet } from "../parts/sheet.js";
import { isRefusal } from "../problem.js";
import { ensurePlayer, goTo, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const token = pathParts()[1];
  const pack = await call("GET /shared-packs/{token}", { token }).catch((error) => {
    if (!isRefusal(error, "not_found")) throw error;
  });
  if (!pack) {
    const own = h("a", { class: "button primary", href: "packs" }, say("wheel.import"));
    return showSheet(main, say("shared.missing"), say("shared.missing.text"), own);
  }
  const take = form(
    async () => {
      await ensurePlayer();
      const { id } = await call("POST /shared-packs/{token}/copy", { token });
      await goTo(`packs/${id}`);
    },
    h("button", { class: "primary large" }, say("shared.copy")),
  );
  const size = say("packs.size", { count: pack.size });
  const lead = say("shared.lead", { size, language: languageName(pack.language) });
  showSheet(main, pack.name, lead, take);
}
