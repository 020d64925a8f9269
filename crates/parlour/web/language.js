// Choosing the page's language, and the language of a host's big screens.

import { call, request } from "./api.js";
import { addressOf, languages, me } from "./session.js";
import { setTypedTextAside } from "./typed-text.js";

const FOLLOW_MS = 5000;

/**
 * Reloads the page in that language, which this browser and its player then keep.
 * @param {string} tag
 */
export async function chooseLanguage(tag) {
  await request("POST", new URL(`language/${tag}`, document.baseURI));
  if (me()) await call("PATCH /me", {}, { language: tag });
  const here = new URL(location.href);
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
  setTypedTextAside();
  location.reload();
}

/** See `addressOf`. A link is changed as it is pressed, so that no page has to think of it. */
export function keepLanguageOnLinks() {
  if (languages.page === languages.usual) return;
  /** @param {Event} event */
  const mark = ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]:not([download])");
    if (link instanceof HTMLAnchorElement) link.href = addressOf(link.href).href;
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, mark, true);
}

/**
 * @param {URL} file A report.
 * @returns {string} Its address in the page's language.
 */
export function inPageLanguage(file) {
  file.searchParams.set("lang", languages.page);
  return file.href;
}

/** Has the big screens of whatever this player hosts speak as this page does. */
export async function leadScreens() {
  if (languages.screens === languages.page) return;
  // At worst a screen keeps its language, which is no reason to hold a host up.
  await call("PATCH /me", {}, { screen_language: languages.page }).catch(() => {});
}

/** For a big screen, which may be on another device than its host's. */
export function followHostLanguage() {
  setInterval(async () => {
    if (document.hidden) return;
    const page = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    const language = page?.ok && page.headers.get("Content-Language");
    if (language && language !== languages.page) location.reload();
  }, FOLLOW_MS);
}
