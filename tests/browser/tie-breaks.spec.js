// The server's standings against those of `tiebreak`, an independent implementation. No browser.

import { build } from "esbuild";
import { expect, test } from "./fixtures.js";
import { Club } from "./tournament.js";

// The package's own build is older than its source, and has no Sonneborn-Berger.
const entryPoints = ["node_modules/tiebreak/src/index.ts"];
const built = await build({ entryPoints, bundle: true, format: "esm", write: false });
const { Results, Tiebreak, Tiebreaker, TournamentType, UnplayedRoundsAdjustment } = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);

const RESULTS = [
  ...Array(4).fill({ points: [1, 0] }),
  ...Array(4).fill({ points: [0, 1] }),
  ...Array(3).fill({ points: [0.5, 0.5] }),
  { points: [1, 0], forfeit: true },
  { points: [0, 1], forfeit: true },
  { points: [0, 0] },
];

/** A seeded source of whole numbers below a bound. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** All play on real boards, so that the host can give any result. */
async function playOut(server, terms, entrants, roll) {
  const club = await Club.open(server, terms);
  for (let at = 0; at < entrants; at++) await club.direct("add_person", { name: `P${at}` });
  let shown = await club.direct("start");
  while (shown.status === "playing") {
    const active = shown.standings.filter((one) => one.status === "active");
    if (terms.format === "swiss" && active.length > 6) {
      const [change, entrant] = [roll(4), active[roll(active.length)].id];
      if (change < 2) await club.direct(["sit_out", "remove"][change], { entrant });
      if (change === 2) await club.direct("add_person", { name: "Late" });
    }
    for (const { round, board, status } of (await club.read()).pairings) {
      if (status === "done") continue;
      await club.direct("set_result", { round, board, ...RESULTS[roll(RESULTS.length)] });
    }
    shown = await club.direct("next_round", { round: shown.round });
  }
  return { shown, boards: (await club.host.get(`tournaments/${club.id}/pairings`)).items };
}

function judge({ shown, boards }, adjustment) {
  const rounds = Array.from({ length: shown.round }, () => ({
    pairings: [],
    pairingAllocatedByes: [],
  }));
  for (const { round, ids, points, absent } of boards) {
    const [[white, black], [scoreWhite, scoreBlack]] = [ids, points];
    const { pairings, pairingAllocatedByes } = rounds[round - 1];
    const forfeited = absent.includes(true);
    if (ids.length === 2) pairings.push({ white, black, scoreWhite, scoreBlack, forfeited });
    else if (shown.format === "swiss") pairingAllocatedByes.push(white);
  }
  return new Tiebreaker(new Results(TournamentType.SWISS, rounds), adjustment);
}

test("a Swiss's points, tie-breaks and places are those of another program", async ({ server }) => {
  const order = ["SCORE", "BUCHHOLZ_CUT1", "BUCHHOLZ", "SONNEBORN_BERGER"].map(
    (it) => Tiebreak[it],
  );
  const roll = dice(1);
  for (const entrants of [5, 8, 9, 12, 13, 16]) {
    const played = await playOut(server, { format: "swiss", rounds: 5 }, entrants, roll);
    const { standings, round, tie_breaks: names } = played.shown;
    const theirs = judge(played, UnplayedRoundsAdjustment.FIDE_2023).ranking(round, order);
    expect(theirs.length).toBeGreaterThanOrEqual(entrants);
    // It has not heard of a latecomer who came too late to be paired.
    const known = standings.filter((one) => theirs.some((it) => it.playerId === one.id));
    const ours = known.map(({ id, place, points, tie_breaks: values }) => ({
      playerId: id,
      rank: place,
      scores: [points, ...names.map((name) => values[name])],
    }));
    const byId = (one, other) => one.playerId - other.playerId;
    expect(ours.sort(byId)).toEqual(theirs.sort(byId));
  }
});

test("so are a round robin's points and Sonneborn-Berger", async ({ server }) => {
  const roll = dice(2);
  for (const entrants of [6, 7]) {
    const played = await playOut(server, { format: "round_robin" }, entrants, roll);
    const [other, { standings, round }] = [
      judge(played, UnplayedRoundsAdjustment.NONE),
      played.shown,
    ];
    expect(standings.map((one) => [one.points, one.tie_breaks.sonneborn_berger])).toEqual(
      standings.map(({ id }) => [other.score(id, round), other.sonnebornBerger(id, round)]),
    );
  }
});
