// The host's list of seats and people. A tap on one opens what can be done about it.

import { h, icon } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { choice, field } from "../fields.js";
/** @import { Item, Markup } from "../../dom.js" */
/** @import { Member } from "../../generated/api" */
/** @import { GameModule } from "../../types.js" */
/** @import { Remote } from "./remote.js" */
import { isHostSure } from "../hosting.js";
import { form } from "../message.js";
import { botMark } from "../player.js";
import { symbolOf } from "../seat-symbol.js";
import { isBot, isOpen, numberedNames, peopleIn, seatNames } from "../seats.js";
import { putOut } from "./door.js";
import { wheelOf } from "./remote.js";
import { canResize, deleteSeat } from "./seating.js";

const PENCIL = "M5 19l1-4L16 5l3 3L9 18z";

/**
 * @param {Remote} remote
 * @param {GameModule} game
 * @returns {Markup}
 */
export function people(remote, game) {
  const { match } = remote;
  const names = numberedNames(match);
  const cards = match.seats.map(({ members, captain }, seat) => {
    const score = match.status === "playing" ? game.score?.(match, seat) : undefined;
    const head = h(
      "button",
      { class: "team-head", key: seat, onclick: () => editSeat(remote, seat) },
      symbolOf(match, seat),
      h("span", { class: "unseen" }, say("host.edit")),
      h(
        "span",
        { class: "who" },
        h("bdi", {}, names[seat], botMark(isBot(match.seats[seat]))),
        score && h("small", {}, score.note),
      ),
      score && h("b", { class: "figure" }, score.figure),
      icon(PENCIL),
    );
    const chips = members?.map((member) => {
      const onclick = () => editMember(remote, member, seat);
      const attributes = { key: member.id, "aria-current": member.id === captain && "true" };
      return h(
        "li",
        { key: member.id },
        h("button", { ...attributes, dir: "auto", onclick }, member.name, botMark(member.bot)),
      );
    });
    const toAct = match.to_act.includes(seat) ? " to-act" : "";
    return h(
      "li",
      { key: seat, class: `team seat-${seat}${toAct}` },
      head,
      chips && h("ul", { class: "members" }, ...chips),
    );
  });
  return h("ul", { class: "roster", "aria-label": say("seat.list") }, ...cards);
}

/**
 * @param {Remote} remote
 * @param {number} seat
 */
function editSeat(remote, seat) {
  const seen = remote.match;
  const [{ seats, status, retirable }, view] = [seen, wheelOf(seen)];
  const { kind, name, player } = seats[seat];
  const hasScore = status === "playing" && view !== null && !view.out.includes(seat);
  /** @type {Record<string, number>} */
  const scores = hasScore ? { banked: view.banked[seat] } : {};
  if (hasScore && view.round_in_play) scores.round_score = view.round_scores[seat];
  const boxes = Object.entries(scores).map(([key, value]) =>
    field(
      say(`host.${key}`),
      h("input", { name: key, type: "number", min: 0, required: true, value }),
    ),
  );
  const editor = form(
    async (fields) => {
      if (fields.deed === "solved") await remote.send({ type: "accept_solve", seat });
      else if (fields.deed === "retire") await retire(remote, seat);
      else if (fields.deed === "delete") await deleteSeat(remote, seat, seen);
      else if (fields.deed === "remove" && player)
        await putOut(remote, { id: player.id, name: name ?? player.name });
      else {
        if (fields.name && fields.name !== name)
          await remote.send({ type: "rename", seat, name: fields.name }, seen);
        // A score that was not touched may have moved on meanwhile.
        const changed = Object.keys(scores).filter((key) => Number(fields[key]) !== scores[key]);
        const values = Object.fromEntries(changed.map((key) => [key, Number(fields[key])]));
        if (changed.length) await remote.send({ type: "set_score", seat, ...values });
      }
      if (player && fields.seat && !fields.deed && Number(fields.seat) !== seat) {
        await remote.send({ type: "move", player: player.id, seat: Number(fields.seat) }, seen);
      }
      dialog.close();
    },
    kind === "open" && h("p", { class: "hint" }, say("host.open_seat")),
    kind !== "computer" && nameBox(name),
    peopleIn(seats[seat]).length > 0 && player && seatChoice(remote, seat),
    hasScore && h("div", { class: "pair" }, ...boxes),
    h("button", { class: "primary" }, say("save")),
    h(
      "div",
      { class: "row" },
      hasScore && remote.can("give_up") && deed("solved"),
      player && deed("remove", "danger"),
      canResize(remote, -1) && deed("delete", "danger"),
      retirable.includes(seat) && deed("retire", "danger"),
    ),
  );
  const dialog = openDialog(seatNames(remote.match)[seat], editor);
}

/**
 * @param {Remote} remote
 * @param {number} seat
 */
async function retire(remote, seat) {
  const question = say("host.deed.retire.ask", { name: seatNames(remote.match)[seat] });
  if (await isHostSure(question, say("host.deed.retire"))) {
    await remote.post("resign", { seat });
  }
}

/**
 * @param {Remote} remote
 * @param {Member} member
 * @param {number} team
 */
function editMember(remote, member, team) {
  const [player, seen] = [member.id, remote.match];
  const editor = form(
    async ({ name, seat = `${team}`, deed }) => {
      if (deed) await putOut(remote, member);
      else {
        if (name && name !== member.name) await remote.send({ type: "rename", player, name });
        if (Number(seat) !== team)
          await remote.send({ type: "move", player, seat: Number(seat) }, seen);
      }
      dialog.close();
    },
    nameBox(member.name),
    seatChoice(remote, team),
    h("button", { class: "primary" }, say("save")),
    deed("remove", "danger"),
  );
  const dialog = openDialog(member.name, editor);
}

/**
 * @param {string | null} value
 * @returns {Markup}
 */
function nameBox(value) {
  return field(
    say("host.name"),
    h("input", { name: "name", value, dir: "auto", autocomplete: "off" }),
  );
}

/**
 * @param {Remote} remote
 * @param {number} present
 * @returns {Item} Nothing if there is nowhere to move to.
 */
function seatChoice({ match }, present) {
  const options = seatNames(match).flatMap((name, seat) =>
    seat === present || isOpen(match.seats[seat]) ? [[`${seat}`, name]] : [],
  );
  return options.length > 1 ? choice(say("host.seat"), "seat", options, `${present}`) : null;
}

/**
 * @param {string} value
 * @param {string} [className]
 * @returns {Markup}
 */
function deed(value, className) {
  const attributes = { name: "deed", value, class: className, formnovalidate: true };
  return h("button", attributes, say(`host.deed.${value}`));
}
