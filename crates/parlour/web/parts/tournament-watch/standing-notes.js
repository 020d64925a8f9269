// An entrant's standing in plain words.

/** @import { Entrant, Tournament } from "../../generated/api" */
import { halves } from "../../words/figures.js";
import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { stageOf } from "./results.js";

/**
 * @param {Tournament} tournament A knockout.
 * @param {Entrant} entrant One who is out.
 * @returns {ReturnType<typeof stageOf>} Such as "the semi-finals".
 */
export function lastStage(tournament, { place }) {
  // Each round halves the field, so the number who got further tells the round.
  const roundsLeft = Math.floor(Math.log2(Math.max(1, place - 1)));
  return stageOf(tournament, Math.min(tournament.round, tournament.rounds - roundsLeft));
}

/**
 * @param {Tournament} tournament A knockout.
 * @param {Entrant} entrant
 * @returns {string | false} How far they have come.
 */
export function reach(tournament, entrant) {
  const { phase, standings } = tournament;
  if (entrant.eliminated) return say("watch.reach.out", lastStage(tournament, entrant));
  if (phase !== "over") return entrant.status === "active" && say("watch.reach.in");
  const isAlone = standings.every((other) => other === entrant || other.eliminated);
  return say(isAlone ? "watch.reach.champion" : "watch.reach.unbeaten");
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @returns {string} Such as "2 wins, 1 draw". Empty before they have a result.
 */
export function recordInWords({ format, matches_per_pairing }, { wins, draws, losses, byes }) {
  // A Swiss counts its byes among the wins, and a round robin's rests are not worth telling.
  const given = format === "swiss" ? byes : 0;
  const parts = Object.entries({
    wins: wins - given * matches_per_pairing,
    draws,
    losses,
    byes: given,
  })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => say(`watch.record.${kind}`, { count }));
  return listed(parts, { type: "unit", style: "short" });
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 * @returns {string} As many tie-breaks as it takes to part them from others on equal points.
 */
export function decidingTies({ standings, tie_breaks }, entrant) {
  const depths = standings
    .filter(({ points }) => points === entrant.points)
    .map((other) =>
      tie_breaks.findIndex((kind) => other.tie_breaks[kind] !== entrant.tie_breaks[kind]),
    );
  const deciding = tie_breaks.slice(0, Math.max(...depths) + 1);
  const values = deciding.map((kind) => halves(entrant.tie_breaks[kind] ?? 0));
  if (values.length === 0) return "";
  const [first, second, third] = values;
  return say("watch.ties", { count: values.length, first, second, third });
}
