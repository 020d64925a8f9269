// A tournament from its making to its end, as the host's pages show it.

import { Club } from "../tournament.js";
import { CHESS_CLOCK, PACK_NAME, personName, UNBROKEN_NAME } from "./content.js";
import { button, link } from "./inspector.js";

/** More than the page shows before it offers a search. */
const ON_REAL_BOARDS = 21;

export async function visitTournamentAsHost(inspector) {
  const { page, server } = inspector;
  const terms = { name: PACK_NAME, clock: CHESS_CLOCK, matches_per_pairing: 2 };
  const club = await Club.open(server, terms, UNBROKEN_NAME);
  await club.joinBots(UNBROKEN_NAME);
  await club.direct("add_computer", { level: 1 });
  for (let number = 0; number < ON_REAL_BOARDS; number++) {
    await club.direct("add_person", { name: personName(number) });
  }

  await inspector.open("tournaments", club.host);
  await page.getByLabel("Gomoku").dispatchEvent("click");
  await inspector.check("tournaments", { actions: [button("Open check-in")] });
  await page.getByText("More choices").dispatchEvent("click");
  await inspector.check("tournaments-more");

  await inspector.open(`t/${club.id}/host`, club.host);
  await inspector.check("tournament-host-check-in", { actions: [button("Start")] });
  await page.getByText("Enter a program").dispatchEvent("click");
  await inspector.check("tournament-host-bot", { shows: "parlour bot" });

  await club.direct("start");
  await club.direct("set_result", { round: 1, board: 1, points: [2, 0] });
  await club.direct("set_result", { round: 1, board: 1, points: [0.5, 1.5] });
  await club.direct("lock");
  await club.joinBots(personName(ON_REAL_BOARDS));
  await inspector.check("tournament-host-playing", {
    shows: "waiting to be let in",
    actions: [button("Pause"), link("Open the big screen")],
  });
  await inspector.checkDialog(/^Correct/, "tournament-host-result", button("Level at 1–1"));
  const choices = [button("Finish this round, then end"), button("End now")];
  await inspector.checkDialog("End early", "tournament-host-end", ...choices);
}
