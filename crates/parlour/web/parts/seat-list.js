// The seats beside a board, each with its name, score and clock.

/** @import { GameModule, Match } from "../types.js" */
import { h } from "../dom.js";
import { say } from "../words/index.js";
import { Countdown } from "./countdown.js";
import { guestTag, profileLink } from "./player.js";
import { isGuest, numberedNames, seatShape } from "./seats.js";

/**
 * @param {Match} match
 * @param {GameModule} game
 * @returns {HTMLElement}
 */
export function seatList(match, game) {
  const names = numberedNames(match);
  const items = match.seats.map((seat, index) => {
    const isToAct = match.to_act.includes(index);
    const isUntaken = seat.name === null || seat.invited;
    const state = [isToAct && "to-act", isUntaken && "untaken"].filter(Boolean).join(" ");
    const score = match.status === "open" ? undefined : game.score?.(match.view, index);
    const wins =
      !match.hosted && match.series && say("series.wins", { count: match.series.wins[index] });
    const note = [score?.note || noteOn(match, index), wins].filter(Boolean).join(" · ");
    const account = !match.hosted && seat.player?.guest === false && seat.player;
    const name = h("bdi", {}, names[index]);
    // Nobody needs warning of the people at their own device.
    const tag = !match.hosted && !match.your_seats.includes(index) && isGuest(seat) && guestTag();
    return h(
      "li",
      { class: `seat seat-${index} ${state}` },
      seatShape(index),
      h(
        "span",
        { class: "who" },
        h("span", { class: "name" }, account ? profileLink(account.name, name) : name, tag),
        note && h("small", {}, note),
      ),
      score && h("b", { class: "figure" }, score.figure),
      clockAt(match, index),
      isToAct && h("span", { class: "unseen" }, say("seat.to_act")),
    );
  });
  return h("ul", { class: "seats", "aria-label": say("seat.list") }, ...items);
}

/**
 * @param {Match} match
 * @param {number} index
 * @returns {string | null}
 */
function noteOn({ seats, your_seats }, index) {
  const [seat, isMine] = [seats[index], your_seats.includes(index)];
  if (seat.kind === "computer") return say("seat.level", seat);
  if (seat.members && !isMine) return say("seat.members", { count: seat.members.length });
  return isMine && seat.kind !== "local" ? say("seat.you") : null;
}

/**
 * @param {Match} match
 * @param {number} seat
 * @returns {HTMLElement | null}
 */
function clockAt({ clock, deadline, to_act }, seat) {
  if (!clock) return null;
  const left = clock.remaining_ms[seat];
  const isRunning = deadline && to_act.includes(seat);
  return isRunning
    ? new Countdown().set(deadline, Math.ceil(left / 1000))
    : new Countdown().stopAt(left);
}
