// The best few of a live quiz. The server has left out whoever is last.

import { h, icon } from "../../dom.js";
import { listed, numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { TROPHY } from "../celebration.js";
/** @import { Child, Markup } from "../../dom.js" */
/** @import { HostQuiz } from "../../generated/api" */
/** @import { Entry } from "../standings.js" */
import { colourOf } from "../player.js";
import { hail, podiumOfBest, STEPS } from "../podium.js";
import { standings } from "../standings.js";

/** @typedef {HostQuiz["leaders"]} Leaders */

/**
 * @param {Leaders[number]} leader
 * @returns {Entry}
 */
function entryOf({ id, name, place, points }) {
  const figure = numeral(points);
  return { key: id, name: h("bdi", {}, name), colour: colourOf(id), place, figure };
}

/**
 * Each row sets out from where it stood before this puzzle.
 * @param {Leaders} leaders
 * @returns {Markup}
 */
export function leaderboard(leaders) {
  const before = [...leaders].sort((a, b) => b.points - b.gain - (a.points - a.gain));
  const entries = leaders.map((leader, row) => ({
    ...entryOf(leader),
    note: leader.gain > 0 ? say("show.gain", leader) : undefined,
    isLeading: leader.place === 1,
    climb: before.indexOf(leader) - row,
  }));
  return standings(entries, say("screen.leaders"));
}

/**
 * @param {HostQuiz} quiz
 * @returns {Child} For those who tie with the best few, and for whom there is no room.
 */
export function alsoLevel({ leaders, people }) {
  const points = leaders.at(-1)?.points;
  const [all, shown] = [people, leaders].map((some) => some.filter((one) => one.points === points));
  const count = all.length - shown.length;
  return count > 0 && h("p", { class: "also-level" }, say("show.level", { count, points }));
}

/**
 * @param {Leaders} leaders
 * @returns {string | null}
 */
export function leadNews(leaders) {
  const [first, ...others] = leaders;
  if (!first) return null;
  if (others.some(({ place }) => place === 1)) return say("screen.lead.shared");
  const had = first.points - first.gain;
  const isNew = had === 0 || others.some(({ points, gain }) => points - gain >= had);
  return say(isNew ? "screen.lead.taken" : "screen.lead.held", first);
}

/**
 * @param {HostQuiz} quiz One that is over. More may share first place than its leaders hold.
 * @returns {string}
 */
export function verdict({ leaders, people }) {
  const names = people
    .filter(({ points }) => points === leaders[0]?.points)
    .map(({ name }) => name);
  return names.length > 0 ? hail(names) : say("party.champions.many");
}

/**
 * @param {Leaders} leaders
 * @returns {Child}
 */
export function finale(leaders) {
  if (leaders.length === 0) return h("p", { class: "victory" }, icon(TROPHY), say("show.thanks"));
  const names = leaders.filter(({ place }) => place > STEPS).map(({ name }) => name);
  const tribute = names.length > 0 && say("show.runners_up", { names: listed(names) });
  return podiumOfBest(leaders.map(entryOf), tribute);
}
