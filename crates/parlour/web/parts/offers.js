// Take-backs, draws and cancelling: making an offer, and answering one.

/** @import { Item, Markup } from "../dom.js" */
/** @import { Match, Offer, OfferKind } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
/** @import { Button } from "./match-controls.js" */
import { call, callWithRetries } from "../api.js";
import { h } from "../dom.js";
import { Problem } from "../problem.js";
import { listed } from "../words/locale.js";
import { say } from "../words/say.js";
import { confirmed } from "./dialog.js";
import { narrate } from "./narration.js";
import { seatNames } from "./seats.js";

const OUTCOMES = ["offer_declined", "offer_withdrawn", "taken_back"];

/**
 * @param {Match} match
 * @param {OfferKind} kind
 * @param {Button} button
 * @returns {Item} Nothing unless the viewer could make this offer.
 */
export function offerButton(match, kind, button) {
  const { can, seats, your_seats } = match;
  const isShared = your_seats.length === seats.length;
  const code = `offer.${kind}.${kind === "draw" && isShared ? "accept" : "make"}`;
  // Whoever can cancel alone has no need to ask.
  const isNeedless = kind === "cancel" && can.includes(kind);
  const isOpen = can.includes(`offer_${kind}`) && !isNeedless && !stands(match, kind);
  return isOpen && button(code, () => consent(match, kind, code));
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @param {Button} button
 * @returns {Item[]} Each offer that waits for an answer, or else what became of the last.
 */
export function standingOffers(match, game, button) {
  const outcomes = match.notices.filter(
    (it) => OUTCOMES.includes(it.type) && !("seat" in it && match.your_seats.includes(it.seat)),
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
 * @returns {Markup}
 */
function standingOffer(match, { kind, seats }, button) {
  const drop = () => call("DELETE /matches/{id}/offers/{kind}", { id: match.id, kind });
  const isMine = seats.some((seat) => match.your_seats.includes(seat));
  const names = listed(seats.map((seat) => seatNames(match)[seat]));
  const accept = `offer.${kind}.accept`;
  const answers = match.can.includes(`offer_${kind}`)
    ? [button(accept, () => consent(match, kind, accept), "primary"), button("match.decline", drop)]
    : [isMine && button("offer.withdraw", drop)];
  const words = say(`offer.${kind}.${isMine ? "mine" : "theirs"}`, { names });
  return h("div", { key: kind, class: "offer row" }, h("p", {}, words), ...answers);
}

/**
 * Asks first, unless the match would go on.
 * @param {Match} match
 * @param {OfferKind} kind
 * @param {string} code The wording of the question and its answer.
 * @returns {Promise<Match | false>}
 */
async function consent(match, kind, code) {
  const ask = () => confirmed(say(`${code}.ask`), say(code), say("match.keep.playing"));
  if (kind !== "take_back" && !(await ask())) return false;
  // To accept an offer that has gone meanwhile would be to make it.
  if (stands(match, kind) && !stands(await call("GET /matches/{id}", { id: match.id }), kind)) {
    throw new Problem({ reason: "offer_gone" });
  }
  return callWithRetries("POST /matches/{id}/offers/{kind}", { id: match.id, kind });
}

/**
 * @param {Match} match
 * @param {OfferKind} kind
 * @returns {boolean}
 */
function stands({ offers }, kind) {
  return offers.some((offer) => offer.kind === kind);
}
