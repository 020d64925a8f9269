// Adding and deleting seats before the start.

/** @import { Match } from "../../types.js" */
/** @import { Remote } from "./remote.js" */
import { h } from "../../dom.js";
import { games } from "../../session.js";
import { say } from "../../words/index.js";
import { confirmed, openDialog } from "../dialog.js";
import { choice, field } from "../fields.js";
import { form } from "../message.js";
import { peopleIn, seatNames } from "../seats.js";
import { isNamed, KINDS, usualName } from "./seat-plan.js";

/**
 * @param {Remote} remote
 * @param {1 | -1} change
 * @returns {boolean} Whether the table can have one seat more, or one fewer.
 */
export function canResize({ match }, change) {
  const [game, count] = [games.find(({ id }) => id === match.game), match.seats.length + change];
  return match.status === "open" && !!game && game.min_seats <= count && count <= game.max_seats;
}

/** @param {Remote} remote */
export function askNewSeat(remote) {
  const kinds = KINDS.map((kind) => [kind, say(`plan.kind.${kind}`)]);
  const last = remote.match.seats.at(-1)?.kind;
  const usual = KINDS.find((kind) => kind === last) ?? "open";
  const name = field(
    say("host.name"),
    h("input", { name: "name", dir: "auto", autocomplete: "off" }),
  );
  const editor = form(
    async ({ kind, name }) => {
      const named = isNamed(kind) && {
        name: name.trim() || usualName(kind, remote.match.seats.length),
      };
      await remote.send({ type: "add_seat", kind, ...named });
      dialog.close();
    },
    choice(say("plan.who"), "kind", kinds, usual),
    name,
    h("button", { class: "primary" }, say("plan.add")),
  );
  const fit = () => {
    name.hidden = !isNamed(`${new FormData(editor).get("kind")}`);
  };
  editor.addEventListener("change", fit);
  fit();
  const dialog = openDialog(say("plan.add"), editor);
}

/**
 * @param {Remote} remote
 * @param {number} seat
 * @param {Match} match As it was when the host chose the seat.
 */
export async function deleteSeat(remote, seat, match) {
  const question = say("host.deed.delete.ask", { name: seatNames(match)[seat] });
  const ask = () => confirmed(question, say("host.deed.delete"), say("host.keep"));
  if (peopleIn(match.seats[seat]).length > 0 && !(await ask())) return;
  await remote.send({ type: "delete_seat", seat }, match);
  // The later seats move up and change colour, and a team that is named after its colour follows.
  for (const [index, { kind, name }] of match.seats.entries()) {
    if (index > seat && isNamed(kind) && name === usualName(kind, index)) {
      await remote.send({ type: "rename", seat: index - 1, name: usualName(kind, index - 1) });
    }
  }
}
