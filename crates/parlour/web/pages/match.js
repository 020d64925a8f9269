// A match, for its players and for anyone watching.

import { followOwnMatches } from "../own-matches.js";
import { LiveTable } from "../parts/live-table.js";
import { phone } from "../parts/party/phone.js";
import { plainTable } from "../parts/plain-table.js";
import { isHost, myPlace } from "../parts/seats.js";
import { forwardTo } from "../session.js";

/** @param {HTMLElement} main */
export function open(main) {
  new LiveTable(main, (table, match) => {
    if (!match.hosted) {
      followOwnMatches();
      return plainTable(table, match);
    }
    if (isHost(match) && myPlace(match) < 0) return void forwardTo(`m/${match.id}/host`);
    return phone(table);
  });
}
