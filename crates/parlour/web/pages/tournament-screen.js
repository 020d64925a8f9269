// A tournament's big screen. Anyone may open it.

import { call } from "../api.js";
import { Show } from "../parts/tournament-watch/show.js";
import { pathParts } from "../session.js";
import { keepAwake } from "../wake-lock.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const tournament = await call("GET /tournaments/{id}", { id: pathParts()[1] });
  keepAwake(true);
  new Show(main, tournament);
}
