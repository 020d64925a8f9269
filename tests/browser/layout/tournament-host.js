// A tournament from its making to its end, as the host's pages show it.

import { Club } from "../tournament.js";
import { said } from "../words.js";
import { CHESS_CLOCK, PACK_NAME, personName, UNBROKEN_NAME } from "./content.js";
import { button, link } from "./inspector.js";

/** More than the page shows before it offers a search. */
const ON_REAL_BOARDS = 21;

export async function visitTournamentAsHost(inspector) {
  const { server } = inspector;
  const terms = { name: PACK_NAME, clock: CHESS_CLOCK, matches_per_pairing: 2 };
  const club = await Club.open(server, terms, UNBROKEN_NAME);
  await club.joinBots(UNBROKEN_NAME);
  await club.direct("add_computer", { level: 1 });
  for (let number = 0; number < ON_REAL_BOARDS; number++) {
    await club.direct("add_person", { name: personName(number) });
  }

  await inspector.open("tournaments", club.host);
  await inspector.labelled(said("title.gomoku")).dispatchEvent("click");
  await inspector.check("tournaments", { actions: [button(said("plan.open"))] });
  await inspector.text(said("new.more")).dispatchEvent("click");
  await inspector.check("tournaments-more");

  await inspector.open(`t/${club.id}/host`, club.host);
  await inspector.check("tournament-host-check-in", { actions: [button(said("host.start"))] });
  await inspector.text(said("direct.bot")).dispatchEvent("click");
  await inspector.check("tournament-host-bot", { shows: "parlour bot" });

  await club.direct("start");
  await club.direct("set_result", { round: 1, board: 1, points: [2, 0] });
  await club.direct("set_result", { round: 1, board: 1, points: [0.5, 1.5] });
  await club.direct("lock");
  await club.joinBots(personName(ON_REAL_BOARDS));
  await inspector.check("tournament-host-playing", {
    shows: said("direct.waiting"),
    actions: [button(said("host.pause")), link(said("host.screen"))],
  });
  await inspector.checkDialog(
    said("host.about", { deed: said("direct.result.correct") }),
    "tournament-host-result",
    button(said("direct.result.draw", { more: 1, less: 1 })),
  );
  const choices = [button(said("direct.end.finish")), button(said("host.end.now"))];
  await inspector.text(said("match.ways_out")).dispatchEvent("click");
  await inspector.checkDialog(said("host.end"), "tournament-host-end", ...choices);
}
