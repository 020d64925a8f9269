// The party's style sheets, which no other page needs to fetch.

import { h } from "../../dom.js";

/**
 * @param {HTMLElement} main
 * @param {"plan" | "host" | "phone" | "screen"} view
 * @returns {Promise<unknown>}
 */
export function dress(main, view) {
  main.classList.add("party", `party-${view}`);
  const load = (/** @type {string} */ name) =>
    new Promise((done) => {
      const href = new URL(`../../styles/party/${name}.css`, import.meta.url);
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
  return Promise.all(["common", view].map(load));
}
