// Puts the header and the page that the server named into the shell.

import { create, render } from "./dom.js";
import { followOwnMatches } from "./own-matches.js";
import { PAGES } from "./pages/index.js";
import { header } from "./parts/header.js";
import { failure } from "./parts/message.js";
import { guardPresses } from "./press.js";
import { unlockSoundOnPress } from "./sound.js";

/** A party's pages show nothing but the party. A match's page decides once it knows which it is. */
const TABLES = ["match", "host", "screen"];

const page = document.body.dataset.page ?? "missing";
const main = create("main", { class: `page-${page}` });

async function start() {
  render(document.body, document.getElementById("unready"), header(), main);
  guardPresses();
  unlockSoundOnPress();
  if (!TABLES.includes(page)) followOwnMatches();
  await PAGES[page](main);
}

start().catch((error) => render(main, failure(error)));
