// The box for a room code, which leads to whatever has that code.

import { call } from "../api.js";
import { h } from "../dom.js";
import { isRefusal } from "../problem.js";
import { ensurePlayer, goTo, me } from "../session.js";
import { say } from "../words/say.js";
import { field } from "./fields.js";
import { form } from "./message.js";

/** @returns {HTMLElement} */
export function joinByCode() {
  const input = h("input", {
    name: "code",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  return form(
    async ({ code }) => {
      const { url } = await findRoom(inLatin(code) || "-");
      // The server may have several addresses, and this device is known to reach this one.
      await goTo(new URL(url).pathname);
    },
    h(
      "div",
      { class: "joined" },
      field(say("home.code"), input),
      h("button", {}, say("home.join")),
    ),
  );
}

/**
 * Visitors at one address share a limit on wrong codes. A guest has a limit of their own, so one
 * child's guesses do not keep the class out.
 * @param {string} code
 * @returns {Promise<{url: string}>}
 */
async function findRoom(code) {
  try {
    return await call("GET /rooms/{code}", { code });
  } catch (error) {
    if (me() || !isRefusal(error, "rate_limited")) throw error;
    await ensurePlayer();
    return call("GET /rooms/{code}", { code });
  }
}

/**
 * @param {string} typed
 * @returns {string} Its letters and digits, with any Cyrillic or Greek look-alike taken for the Latin.
 */
function inLatin(typed) {
  const [alike, latin] = ["ВСНКМРТХΒΗΚΜΝΡΤΧΖ", "BCHKMPTXBHKMNPTXZ"];
  const symbols = typed.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? [];
  return symbols.map((symbol) => latin[alike.indexOf(symbol)] ?? symbol).join("");
}
