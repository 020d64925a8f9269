// The tab's title.

import { isolated } from "./words/locale.js";

export const BRAND = "Parlour";

/** @param {string} page */
export function setTitle(page) {
  document.title = `${isolated(page)} · ${BRAND}`;
}
