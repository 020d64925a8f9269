// Take-backs, draws and cancelling: making an offer, and answering one.

/** @import { Child } from "../dom.js" */
/** @import { GameModule, Match, Offer } from "../types.js" */
import { call, get, Problem, post } from "../api.js";
import { h } from "../dom.js";
import { listed, say } from "../words/index.js";
import { confirmed } from "./dialog.js";
import { narrate } from "./narration.js";
import { seatNames } from "./seats.js";

/** @typedef {(code: string, send: () => Promise<Match | false>, className?: string) => HTMLElement} Button */

/** @type {Offer["kind"][]} */
const KINDS = ["take_back", "draw", "cancel"];
const OUTCOMES = ["offer_declined", "offer_withdrawn", "taken_back"];

/**
 * @param {Match} match
 * @param {Button} button
 * @returns {Child[]} A button for each offer that the viewer could make.
 */
export function newOffers(match, button) {
  const { can, seats, your_seats } = match;
  const isShared = your_seats.length === seats.length;
  /** @type {Record<Offer["kind"], string>} */
  const codes = {
    take_back: "offer.take_back.make",
    draw: isShared ? "offer.draw.accept" : "offer.draw.make",
    cancel: "offer.cancel.make",
  };
  // Whoever can cancel alone has no need to ask.
  return KINDS.filter((kind) => can.includes(`offer_${kind}`) && !can.includes(kind))
    .filter((kind) => !stands(match, kind))
    .map((kind) => button(codes[kind], () => consent(match, kind, codes[kind])));
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @param {Button} button
 * @returns {Child[]} Each offer that waits for an answer, or else what became of the last.
 */
export function standingOffers(match, game, button) {
  const outcomes = match.notices.filter(
    ({ type, seat }) => OUTCOMES.includes(type) && !match.your_seats.includes(seat),
  );
  const told = narrate(outcomes, match, game);
  return [
    told && h("p", { class: "caution" }, told),
    ...match.offers.map((offer) => standingOffer(match, offer, button)),
  ];
}

/**
 * @param {Match} match
 * @param {Offer} offer
 * @param {Button} button
 * @returns {HTMLElement}
 */
function standingOffer(match, { kind, seats }, button) {
  const drop = () => call("DELETE", `matches/${match.id}/offers/${kind}`);
  const isMine = seats.some((seat) => match.your_seats.includes(seat));
  const names = listed(seats.map((seat) => seatNames(match)[seat]));
  const accept = `offer.${kind}.accept`;
  const answers = match.can.includes(`offer_${kind}`)
    ? [button(accept, () => consent(match, kind, accept), "primary"), button("match.decline", drop)]
    : [isMine && button("offer.withdraw", drop)];
  const words = say(`offer.${kind}.${isMine ? "mine" : "theirs"}`, { names });
  return h("div", { class: "offer row" }, h("p", {}, words), ...answers);
}

/**
 * Asks first, unless the match would go on.
 * @param {Match} match
 * @param {Offer["kind"]} kind
 * @param {string} code The wording of the question and its answer.
 * @returns {Promise<Match | false>}
 */
async function consent(match, kind, code) {
  const ask = () => confirmed(say(`${code}.ask`), say(code), say("match.keep"));
  if (kind !== "take_back" && !(await ask())) return false;
  // To accept an offer that has gone meanwhile would be to make it.
  if (stands(match, kind) && !stands(await get(`matches/${match.id}`), kind)) {
    throw new Problem({ code: "offer_gone" });
  }
  return post(`matches/${match.id}/offers/${kind}`);
}

/**
 * @param {Match} match
 * @param {Offer["kind"]} kind
 * @returns {boolean}
 */
function stands({ offers }, kind) {
  return offers.some((offer) => offer.kind === kind);
}
