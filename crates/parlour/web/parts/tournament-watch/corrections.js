// The record of the results that the host has changed.

/** @import { Child } from "../../dom.js" */
/** @import { Correction, Tournament } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { roundName, score } from "./results.js";

/**
 * @param {Tournament} tournament
 * @param {Correction[]} corrections
 * @returns {Child}
 */
export function correctionList(tournament, corrections) {
  const items = corrections.map(({ round, board, entrants: [name, other], at, from, to }) => {
    const place = say("watch.place", { round: roundName(tournament, round), board });
    return h(
      "li",
      {},
      say("watch.correction", { name, other, from: score(from), to: score(to) }),
      " ",
      h("small", { class: "pairing-notes" }, `${place} · ${moment(at)}`),
    );
  });
  return h("ul", { class: "stack" }, items);
}
