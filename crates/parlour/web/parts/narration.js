// A match in words: its state in one line, and each step as a sentence.

import { listed } from "../words/locale.js";
/** @import { Match, Notice } from "../generated/api" */
/** @import { GameModule } from "../types.js" */
import { knows, say } from "../words/say.js";
import { spokenName } from "./player.js";
import { isOpen, isSolo, peopleIn, seatNames } from "./seats.js";

const TABLE_TALK = `created joined renamed left removed moved barred readmitted seat_added
  seat_deleted host_added host_revoked paused resumed locked unlocked rotation_set cancel_offered
  draw_offered take_back_offered offer_withdrawn offer_declined closed rematch
  rematch_withdrawn unlisted`.split(/\s+/);

/**
 * @param {Notice} notice
 * @returns {boolean} Whether it leaves the game as it was.
 */
export function isTableTalk({ type }) {
  return TABLE_TALK.includes(type);
}

/**
 * @param {Match} match
 * @returns {number | undefined} The viewer's seat that is to act.
 */
export function mySeatToAct(match) {
  // It may be a team-mate's turn.
  if (match.legal_actions.length === 0 || isSolo(match)) return undefined;
  return match.to_act.find((seat) => match.your_seats.includes(seat));
}

/**
 * @param {Match} match
 * @returns {number[]}
 */
export function winners(match) {
  if (isSolo(match)) return [];
  return (match.result?.places ?? []).flatMap((place, seat) => (place === 1 ? [seat] : []));
}

/**
 * @param {Match} match
 * @returns {boolean} Whether someone at this device is its only winner.
 */
export function hasWon(match) {
  const [first, other] = winners(match);
  return other === undefined && match.your_seats.includes(first);
}

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {string}
 */
export function statusLine(match, game) {
  if (match.status === "cancelled") return cancelledLine(match);
  if (match.status === "open") return match.hosted ? say("status.gathering") : openLine(match);
  if (match.result && !isSolo(match)) {
    const { forfeit } = match.result;
    const how = forfeit ? `forfeit.${forfeit.cause}` : match.result.reason;
    const [result, reason] = [resultLine(match), inParty(match, `status.by.${how}`)];
    return knows(reason) ? say(reason, { result }) : result;
  }
  if (match.tournament?.paused) return say("status.paused");
  if (match.party?.held && match.legal_actions.length === 0) return say("status.between");
  const headline = game.headline?.(match);
  if (headline) return headline;
  const [names, mine] = [seatNames(match), mySeatToAct(match)];
  if (mine !== undefined && game.prompt) {
    const [code, values] = game.prompt(match);
    const isShared = match.your_seats.length > 1;
    return say(isShared ? `${code}.named` : code, { ...values, name: names[mine] });
  }
  const [seat] = match.to_act;
  if (seat === undefined) return say("status.between");
  const { kind, members, captain: id } = match.seats[seat];
  if (kind === "computer") return say("status.thinking");
  const captain = members?.find((member) => member.id === id);
  if (captain)
    return say("status.captains_turn", { name: names[seat], captain: spokenName(captain) });
  return say("status.their_turn", { name: names[seat] });
}

/**
 * @param {Match} match
 * @returns {string}
 */
function cancelledLine({ notices, seats, tournament }) {
  if (tournament) return say("status.called_off");
  if (notices.some(({ type }) => type === "expired")) return say("status.expired");
  const declined = notices.find((notice) => notice.type === "declined");
  const player = declined && seats[declined.seat].player;
  return player ? say("status.declined", { name: spokenName(player) }) : say("status.cancelled");
}

/**
 * @param {Match} match
 * @returns {string[]} The people who have taken a seat.
 */
export function hosts(match) {
  return seatNames(match).filter((_, index) => {
    const seat = match.seats[index];
    return !seat.invited && peopleIn(seat).length > 0;
  });
}

/**
 * @param {Match} match
 * @returns {string}
 */
function openLine(match) {
  const { seats, your_seats } = match;
  const canJoin = match.invited || seats.some(isOpen);
  if (your_seats.length === 0 && canJoin) {
    const present = hosts(match);
    return present.length
      ? say("status.invited", { names: listed(present) })
      : say("status.seat_free");
  }
  const awaited = seats.flatMap(({ name, player, invited }) =>
    invited ? [player ? spokenName(player) : `${name}`] : [],
  );
  return awaited.length
    ? say("status.waiting_for", { names: listed(awaited) })
    : say("status.waiting");
}

/**
 * @param {Match} match
 * @returns {string}
 */
function resultLine(match) {
  const [names, first] = [seatNames(match), winners(match)];
  if (first.length === 2 && names.length === 2) return say("status.draw");
  if (first.length > 2) return say("status.tie.many", { count: first.length });
  if (first.length > 1)
    return say("status.tie", { names: listed(first.map((seat) => names[seat])) });
  const isMe = match.your_seats.length === 1 && match.your_seats[0] === first[0];
  const code = match.seats[first[0]].members ? "status.wins.team" : "status.wins";
  return isMe ? say("status.you_win") : say(code, { name: names[first[0]] });
}

/**
 * @param {Notice[]} notices
 * @param {Match} match
 * @param {GameModule} game
 * @returns {string} Empty if nothing is worth saying.
 */
export function narrate(notices, match, game) {
  const names = seatNames(match);
  // A program's forfeit is carried out as a resignation, which is no news of its own.
  const isForfeit = notices.some(({ type }) => type === "forfeited");
  const news = notices.filter(({ type }) => !isForfeit || type !== "resigned");
  const sentences = news.map((notice) => {
    const index = "seat" in notice ? notice.seat : -1;
    const seat = match.seats[index];
    // The host may have deleted the seat since.
    if (index >= 0 && !seat) return null;
    const variant =
      (notice.type === "joined" && seat.members && "team") ||
      (notice.type === "forfeited" && notice.cause) ||
      ("kind" in notice && notice.kind);
    const kind = variant ? `${notice.type}.${variant}` : notice.type;
    const code = inParty(match, `notice.${kind}`);
    const name =
      (notice.type === "declined" && seat.player && spokenName(seat.player)) || names[index];
    return game.describe(notice, names) ?? (knows(code) && say(code, { name }));
  });
  return sentences.filter(Boolean).join(" ");
}

/**
 * In a party nobody resigns, for one: it is the host who takes a seat out.
 * @param {Match} match
 * @param {string} code
 * @returns {string} The code of a party's own wording, where it has one.
 */
function inParty({ hosted }, code) {
  return hosted && knows(`${code}.hosted`) ? `${code}.hosted` : code;
}
