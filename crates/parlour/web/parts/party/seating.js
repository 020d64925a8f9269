// Adding and deleting seats before the start.

import { create, h, render } from "../../dom.js";
import { gameOf } from "../../session.js";
import { say } from "../../words/say.js";
import { openDialog } from "../dialog.js";
import { choice, field } from "../fields.js";
/** @import { Match } from "../../generated/api" */
/** @import { Remote } from "./remote.js" */
import { isHostSure } from "../hosting.js";
import { form } from "../message.js";
import { peopleIn, seatNames } from "../seats.js";
import { isNamed, KINDS, usualName } from "./seat-plan.js";

/**
 * @param {Remote} remote
 * @param {1 | -1} change
 * @returns {boolean} Whether the table can have one seat more, or one fewer.
 */
export function canResize({ match }, change) {
  const [game, count] = [gameOf(match.game), match.seats.length + change];
  return match.status === "open" && game.min_seats <= count && count <= game.max_seats;
}

/** @param {Remote} remote */
export function askNewSeat(remote) {
  const kinds = KINDS.map((kind) => [kind, say(`plan.kind.${kind}`)]);
  const last = remote.match.seats.at(-1)?.kind;
  const usual = KINDS.find((kind) => kind === last) ?? "open";
  const name = create("div");
  /** @param {string} kind */
  const fit = (kind) => {
    const input = h("input", { name: "name", dir: "auto", autocomplete: "off" });
    render(name, isNamed(kind) && field(say("host.name"), input));
  };
  const editor = form(
    async (fields) => {
      const kind = KINDS.find((one) => one === fields.kind) ?? usual;
      const seat = isNamed(kind)
        ? { kind, name: fields.name.trim() || freeName(kind, remote.match) }
        : { kind };
      await remote.send({ type: "add_seat", ...seat });
      dialog.close();
    },
    choice(say("plan.who"), "kind", kinds, usual),
    name,
    h("button", { class: "primary" }, say("plan.add")),
  );
  editor.addEventListener("change", () => fit(`${new FormData(editor).get("kind")}`));
  fit(usual);
  const dialog = openDialog(say("plan.add"), editor);
}

/**
 * @param {Remote} remote
 * @param {number} seat
 * @param {Match} match As it was when the host chose the seat.
 */
export async function deleteSeat(remote, seat, match) {
  const question = say("host.deed.delete.ask", { name: seatNames(match)[seat] });
  const ask = () => isHostSure(question, say("host.deed.delete"));
  if (peopleIn(match.seats[seat]).length > 0 && !(await ask())) return;
  await remote.send({ type: "delete_seat", seat }, match);
}

/**
 * @param {string} kind
 * @param {Match} match
 * @returns {string} The next seat's usual name, or an earlier one if a deletion has left it taken.
 */
function freeName(kind, { seats }) {
  const names = [seats.length, ...seats.keys()].map((seat) => usualName(kind, seat));
  return names.find((name) => !seats.some((seat) => seat.name === name)) ?? names[0];
}
