// Where the link in the foot of a mail leads.

import { showMailLink } from "../parts/sheet.js";

/** @param {HTMLElement} main */
export function open(main) {
  showMailLink(main, "unsubscribe");
}
