// A tournament in an entrant's hand.

import { Club } from "../tournament.js";
import { opening, said } from "../words.js";
import { CHESS_CLOCK, PACK_NAME, personName, UNBROKEN_NAME } from "./content.js";
import { button, link } from "./inspector.js";

export async function visitEntrant(inspector) {
  const terms = { name: PACK_NAME, clock: CHESS_CLOCK, matches_per_pairing: 100 };
  const club = await Club.open(inspector.server, { ...terms, game: "gomoku", listed: true });
  await club.joinBots(UNBROKEN_NAME, ...[1, 2, 3].map(personName));
  const entrant = club.players.get(UNBROKEN_NAME);

  await inspector.open(`t/${club.id}`);
  await inspector.check("entrant-door", { actions: [button(said("party.join"))] });
  await club.direct("start");
  await inspector.open("lobby", entrant);
  await inspector.check("entrant-summons", { actions: [link(opening("tournament.summons"))] });
  await inspector.open(`t/${club.id}`, entrant);
  await inspector.check("entrant-table", {
    hasBoard: true,
    shows: said("entrant.match", { number: 1, length: 100 }),
  });
  await club.decideRound();
  await inspector.open(`t/${club.id}`, entrant);
  await inspector.check("entrant-standings", { shows: said("entrant.next.host", { round: 2 }) });
  await club.direct("end");
  await inspector.check("entrant-podium", { shows: said("tournament.ending.host") });
}
