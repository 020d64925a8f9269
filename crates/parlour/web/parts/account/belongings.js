// What the guest at this browser has to lose by becoming someone else.

/** @import { Child } from "../../dom.js" */
import { call } from "../../api.js";
import { h } from "../../dom.js";
import { isOperator, me } from "../../session.js";
import { say } from "../../words/say.js";
import { listPacks } from "../packs/list.js";

/** @typedef {{hasMatches: boolean, packs: number, hasQuizzes: boolean}} Belongings */

/** @returns {Promise<Belongings>} An account has none, since its password leads back to it. */
export async function belongings() {
  if (!me()?.guest) return { hasMatches: false, packs: 0, hasQuizzes: false };
  const [matches, packs, quizzes] = await Promise.all([
    call("GET /matches", { limit: 1 }),
    listPacks(),
    call("GET /quizzes"),
  ]);
  return {
    hasMatches: matches.items.length > 0,
    packs: packs.filter(({ mine }) => mine).length,
    hasQuizzes: quizzes.items.length > 0,
  };
}

/**
 * @param {Belongings} belongings
 * @returns {Child[]} For a form that signs in to an account.
 */
export function leftBehind({ hasMatches, packs, hasQuizzes }) {
  return [
    isOperator() && h("p", { class: "caution" }, say("enter.in.leaves.operator")),
    hasMatches && h("p", { class: "caution" }, say("enter.in.leaves")),
    packs > 0 && h("p", { class: "caution" }, say("enter.in.leaves.packs")),
    hasQuizzes && h("p", { class: "caution" }, say("enter.in.leaves.quizzes")),
  ];
}
