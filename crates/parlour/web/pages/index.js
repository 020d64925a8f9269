// The pages, by the names that the server gives them.

import { open as account } from "./account.js";
import { open as confirm } from "./confirm.js";
import { open as home } from "./home.js";
import { open as host } from "./host.js";
import { open as lobby } from "./lobby.js";
import { open as match } from "./match.js";
import { open as matches } from "./matches.js";
import { open as missing } from "./missing.js";
import { open as newParty } from "./new-party.js";
import { open as profile } from "./profile.js";
import { open as rankings } from "./rankings.js";
import { open as recover } from "./recover.js";
import { open as reset } from "./reset.js";
import { open as screen } from "./screen.js";
import { open as signIn } from "./sign-in.js";
import { open as unsubscribe } from "./unsubscribe.js";

/** @type {Record<string, (main: HTMLElement) => unknown>} */
export const PAGES = {
  account,
  confirm,
  home,
  host,
  lobby,
  match,
  matches,
  missing,
  "new-party": newParty,
  profile,
  rankings,
  recover,
  reset,
  screen,
  "sign-in": signIn,
  unsubscribe,
};
