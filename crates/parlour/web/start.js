// Puts the header and the page that the server named into the shell.

import { create, render } from "./dom.js";
import { keepLanguageOnLinks } from "./language.js";
import { followOwnMatches } from "./own-matches.js";
import { header } from "./parts/header.js";
import { failure } from "./parts/message.js";
import { summons } from "./parts/summons.js";
import { guardPresses } from "./press.js";
import { unlockSoundOnPress } from "./sound.js";
import { keepTypedText } from "./typed-text.js";

/**
 * @param {Record<string, (main: HTMLElement) => unknown>} pages By the names that the server gives.
 * @param {string[]} undisturbed Those that are not told of the player's other matches.
 */
export async function start(pages, undisturbed) {
  const page = document.body.dataset.page ?? "missing";
  const main = create("main", { class: `page-${page}` });
  try {
    render(document.body, document.getElementById("unready"), header(), summons(), main);
    guardPresses();
    keepLanguageOnLinks();
    keepTypedText();
    unlockSoundOnPress();
    if (!undisturbed.includes(page)) followOwnMatches();
    await pages[page](main);
  } catch (error) {
    render(main, failure(error));
  }
}
