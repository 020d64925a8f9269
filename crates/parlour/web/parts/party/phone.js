// A hosted match in a participant's hand.

/** @import { Match } from "../../types.js" */
/** @import { Layout, LiveTable } from "../live-table.js" */
import { post } from "../../api.js";
import { h, refresh } from "../../dom.js";
import { me } from "../../session.js";
import { hush } from "../../sound.js";
import { say } from "../../words/index.js";
import { confirmed } from "../dialog.js";
import { attempt } from "../message.js";
import { seatList } from "../seat-list.js";
import { isHost, isOpen, myPlace, peopleIn, seatNames, seatShape } from "../seats.js";
import { dress } from "./dress.js";
import { JoinForm } from "./join.js";
import { podium } from "./podium.js";
import { roster } from "./roster.js";

const NUDGE_MS = 120;

/**
 * @param {LiveTable} table
 * @returns {Promise<Layout>}
 */
export async function phone(table) {
  hush();
  await dress(table.main, "phone");
  const badge = h("p", { class: "identity" });
  const paused = h("span", { class: "badge" }, say("party.paused"));
  const join = new JoinForm(table.feed);
  const [standings, foot] = [h("div"), h("div", { class: "row" })];
  let id = "";
  let couldAct = false;

  const leave = async () => {
    if (!(await confirmed(say("party.leave.ask"), say("party.leave"), say("match.keep")))) return;
    table.feed.offer(await post(`matches/${id}/leave`));
  };
  const leaveButton = () =>
    h(
      "button",
      { class: "quiet", onclick: () => attempt(table.refusal, leave) },
      say("party.leave"),
    );
  /** @type {(match: Match) => string | null} */
  const door = (match) => {
    if (myPlace(match) >= 0 || match.result || match.status === "cancelled") return null;
    if (match.barred) return "problem.removed";
    if (match.party?.locked) return "problem.locked";
    return match.seats.some(isOpen) ? "party.welcome" : "party.full";
  };

  return {
    parts: [
      badge,
      h("div", { class: "headline" }, table.status, table.countdown, paused, table.refusal),
      join.element,
      table.stage,
      standings,
      foot,
    ],
    headline(match) {
      const code = door(match) ?? (match.status === "open" && "party.in");
      return code ? say(code) : null;
    },
    show(match, game) {
      id = match.id;
      const [place, way] = [myPlace(match), door(match)];
      join.show(match);
      join.element.hidden = way !== "party.welcome";
      table.stage.hidden = match.status !== "playing" || !join.element.hidden;
      paused.hidden = !match.party?.paused || table.stage.hidden;
      badge.className = `identity seat-${place}`;
      refresh(badge, ...identity(match, place));
      const scores = match.status === "open" ? roster(match) : seatList(match, game);
      refresh(standings, join.element.hidden && (podium(match, game) ?? scores));
      refresh(
        foot,
        place >= 0 && !match.result && match.status !== "cancelled" && leaveButton(),
        match.result && h("p", { class: "hint" }, say("party.stay")),
        isHost(match) && h("a", { class: "button", href: `m/${id}/host` }, say("host.controls")),
      );
      const canAct = match.legal_actions.length > 0;
      if (canAct && !couldAct && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(NUDGE_MS);
      couldAct = canAct;
    },
  };
}

/**
 * @param {Match} match
 * @param {number} place
 * @returns {import("../../dom.js").Child[]}
 */
function identity(match, place) {
  if (place < 0) {
    return [
      h("a", { class: "brand", href: "." }, say("brand")),
      h("span", { class: "code" }, match.code),
    ];
  }
  const seat = match.seats[place];
  const name = seat.members && peopleIn(seat).find(({ id }) => id === me()?.id)?.name;
  return [
    seatShape(place),
    h("b", { dir: "auto" }, seatNames(match)[place]),
    name && h("bdi", {}, name),
  ];
}
