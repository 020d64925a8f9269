// Puts the header and the page that the server named into the shell.

import { h } from "./dom.js";
import { header } from "./parts/header.js";
import { failure } from "./parts/message.js";

const main = h("main", { class: `page-${document.body.dataset.page}` });
document.body.append(header(), main);

try {
  const page = await import(`./pages/${document.body.dataset.page}.js`);
  await page.render(main);
} catch (error) {
  main.replaceChildren(failure(error));
}
