// Puts the header and the page that the server named into the shell.

import { h } from "./dom.js";
import { followOwnMatches } from "./own-matches.js";
import { header } from "./parts/header.js";
import { failure } from "./parts/message.js";

/** A party's pages show nothing but the party. A match's page decides once it knows which it is. */
const TABLES = ["match", "host", "screen"];

const main = h("main", { class: `page-${document.body.dataset.page}` });
document.body.append(header(), main);
if (!TABLES.includes(`${document.body.dataset.page}`)) followOwnMatches();

try {
  const page = await import(`./pages/${document.body.dataset.page}.js`);
  await page.render(main);
} catch (error) {
  main.replaceChildren(failure(error));
}
