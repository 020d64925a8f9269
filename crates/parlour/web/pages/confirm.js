// Where the link in a confirmation mail leads.

import { showMailLink } from "../parts/sheet.js";

/** @param {HTMLElement} main */
export function open(main) {
  showMailLink(main, "confirm");
}
