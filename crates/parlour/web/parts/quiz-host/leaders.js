// The best few of a live quiz. The server has left out whoever is last.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { HostQuiz } from "../../generated/api" */
/** @import { Entry } from "../standings.js" */
import { h, icon } from "../../dom.js";
import { listed, numeral } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { TROPHY } from "../celebration.js";
import { podiumOfBest, STEPS } from "../podium.js";
import { standings } from "../standings.js";

/** @typedef {HostQuiz["leaders"]} Leaders */

/** More names than this do not fit in a headline. */
const MOST_HAILED = 2;
const COLOURS = 7;

/**
 * @param {Leaders[number]} leader
 * @returns {Entry}
 */
function entryOf({ id, name, place, points }) {
  const figure = numeral(points);
  return { key: id, name: h("bdi", {}, name), colour: id % COLOURS, place, figure };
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
  return standings(entries, say("show.leaders"));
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
  if (others.some(({ place }) => place === 1)) return say("show.lead.shared");
  const had = first.points - first.gain;
  const isNew = had === 0 || others.some(({ points, gain }) => points - gain >= had);
  return say(isNew ? "show.lead.taken" : "show.lead.held", first);
}

/**
 * @param {Leaders} leaders
 * @returns {string}
 */
export function verdict(leaders) {
  const names = leaders.filter(({ place }) => place === 1).map(({ name }) => name);
  if (names.length === 0 || names.length > MOST_HAILED) return say("party.champions.many");
  return say("party.champions", { names: listed(names) });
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
