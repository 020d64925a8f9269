// A tournament's big screen and its table of results.

import { Club } from "../tournament.js";
import { BOARD_GAMES, personName, UNBROKEN_NAME } from "./content.js";
import { link } from "./inspector.js";

/** An odd number, whose second round just fills the wall and a section of the bracket. */
const NAMES = [UNBROKEN_NAME, ...Array.from({ length: 16 }, (_, number) => personName(number))];

/** Plays a round, corrects one of its results, and begins the next. */
async function visit(inspector, format, game, shows) {
  const { options } = BOARD_GAMES.find((one) => one.game === game);
  const terms = { name: personName(0), game, options, format, matches_per_pairing: 100 };
  const club = await Club.open(inspector.server, terms);
  await club.joinBots(...NAMES);
  await club.direct("start");
  await club.decideRound();
  const { board } = (await club.read()).pairings.find(({ match }) => match);
  await club.direct("set_result", { round: 1, board, points: [49.5, 50.5] });
  await club.direct("next_round");

  await inspector.open(`t/${club.id}/table`);
  await inspector.check(`tournament-table-${format}`, { shows: "the host changed" });
  await inspector.open(`t/${club.id}/screen`, club.host);
  await inspector.page.locator("board-wall canvas").first().waitFor();
  await inspector.check(`tournament-screen-${format}`, { shows, device: "screen" });
  return club;
}

export async function visitTournamentWatch(inspector) {
  await visit(inspector, "knockout", "ultimate", "All 8 boards");
  const club = await visit(inspector, "round_robin", "gomoku", "more on 100 points");
  await club.direct("end");
  await inspector.check("tournament-screen-podium", {
    shows: "The host ended it early.",
    actions: [link("All results")],
    device: "screen",
  });
}
