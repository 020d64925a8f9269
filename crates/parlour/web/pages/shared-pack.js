// Where the link to someone's pack leads. Its answers stay hidden until a copy is taken.

import { call, get, Problem } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/message.js";
import { languageName } from "../parts/packs/wheel.js";
import { showSheet } from "../parts/sheet.js";
import { ensurePlayer, goTo, pathParts } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function render(main) {
  const path = `shared-packs/${encodeURIComponent(pathParts()[1])}`;
  const pack = await get(path).catch((error) => {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
  });
  if (!pack) {
    const own = h("a", { class: "button primary", href: "packs" }, say("wheel.import"));
    return showSheet(main, say("shared.missing"), say("shared.missing.text"), own);
  }
  const take = form(
    async () => {
      await ensurePlayer();
      goTo(`packs/${(await call("POST", `${path}/copy`)).id}`);
    },
    h("button", { class: "primary large" }, say("shared.copy")),
  );
  const size = say("packs.size", { count: pack.size });
  const lead = say("shared.lead", { size, language: languageName(pack.language) });
  showSheet(main, pack.name, lead, take);
  main.querySelector("h1")?.setAttribute("dir", "auto");
}
