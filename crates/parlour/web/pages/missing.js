// An address that leads nowhere.

import { h, render } from "../dom.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export function open(main) {
  setTitle(say("missing.title"));
  const home = h("a", { class: "button primary", href: "." }, say("matches.pick"));
  const words = [h("h1", {}, say("missing.title")), h("p", {}, say("missing.text"))];
  main.className = "";
  render(main, h("div", { class: "empty" }, words, home));
}
