// A page that is one small card, as for signing in and for the links in mails.

/** @import { Child } from "../dom.js" */
import { request } from "../api.js";
import { create, h, render } from "../dom.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";
import { form } from "./message.js";

/**
 * In place of an earlier card, it takes the focus, so that a screen reader tells of the change.
 * @param {HTMLElement} main
 * @param {string} title
 * @param {string} lead
 * @param {Child[]} children
 */
export function showSheet(main, title, lead, ...children) {
  const isSequel = main.hasChildNodes();
  const heading = create("h1", { tabindex: -1, dir: "auto" }, title);
  setTitle(title);
  render(main, h("div", { class: "sheet card stack" }, heading, h("p", {}, lead), ...children));
  if (isSequel) heading.focus();
}

/**
 * Mail scanners open links, so nothing changes until the button posts to the page's own address.
 * @param {HTMLElement} main
 * @param {"confirm" | "unsubscribe"} code
 */
export function showMailLink(main, code) {
  const account = h("a", { class: "button", href: "account" }, say("account.title"));
  const act = form(
    async () => {
      await request("POST", location.href);
      const matches = h("a", { class: "button primary", href: "matches" }, say("matches.title"));
      showSheet(main, say(`${code}.done`), say(`${code}.done.text`), matches, account);
    },
    h("button", { class: "primary large" }, say(`${code}.submit`)),
  );
  showSheet(main, say(`${code}.title`), say(`${code}.lead`), act, account);
}
