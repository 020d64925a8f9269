// A tournament's big screen and its table of results.

import { Club } from "../tournament.js";
import { said } from "../words.js";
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
  await inspector.check(`tournament-table-${format}`, { shows: said("watch.correction") });
  await inspector.open(`t/${club.id}/screen`, club.host);
  await inspector.page.locator("board-wall canvas").first().waitFor();
  await inspector.check(`tournament-screen-${format}`, { shows, device: "screen" });
  return club;
}

export async function visitTournamentWatch(inspector) {
  await visit(inspector, "knockout", "ultimate", said("watch.in_play.all", { count: 8 }));
  const club = await visit(
    inspector,
    "round_robin",
    "gomoku",
    said("watch.level", { points: 100 }),
  );
  await club.direct("end");
  await inspector.check("tournament-screen-podium", {
    shows: said("tournament.ending.host"),
    actions: [link(said("watch.results"))],
    device: "screen",
  });
}
