// Where the link to someone's pack leads. Its answers stay hidden until a copy is taken.

import { call, idempotencyKey } from "../api.js";
import { h } from "../dom.js";
import { form } from "../parts/message.js";
import { languageLabel } from "../parts/packs/wheel.js";
import { showSheet } from "../parts/sheet.js";
import { isRefusal, Problem } from "../problem.js";
import { ensurePlayer, goTo, pathParts } from "../session.js";
import { say } from "../words/say.js";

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
  let key = idempotencyKey();
  const take = form(
    async () => {
      await ensurePlayer();
      await goTo(await copy(token, key));
      // Someone who comes back and presses again wants another copy.
      key = idempotencyKey();
    },
    h("button", { class: "primary large" }, say("shared.copy")),
  );

  const lead = say("shared.lead", { count: pack.size, language: languageLabel(pack.language) });
  showSheet(main, pack.name, lead, take);
}

/**
 * @param {string} token
 * @param {Record<string, string>} key
 * @returns {Promise<string>} The page on which the copy is found.
 */
async function copy(token, key) {
  try {
    const { id } = await call("POST /shared-packs/{token}/copy", { token }, undefined, key);
    return `packs/${id}`;
  } catch (error) {
    // An earlier press took its copy, and the owner has changed the pack since.
    if (error instanceof Problem && error.reason === "key_reused") return "packs";
    throw error;
  }
}
