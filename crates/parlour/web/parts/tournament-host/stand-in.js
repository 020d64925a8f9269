// A computer cannot sit at a real board, so the two meet in an ordinary match on the host's device.

/** @import { Child } from "../../dom.js" */
/** @import { Entrant, NewSeat, RoundBoard, Tournament } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { callWithRetries } from "../../api.js";
import { h } from "../../dom.js";
import { addressOf, goTo } from "../../session.js";
import { say } from "../../words/say.js";

/**
 * @param {TournamentRemote} remote
 * @param {RoundBoard} board
 * @returns {Child} Nothing unless it sets a computer against a person on a real board.
 */
export function standIn(remote, { status, board, ids, played, length }) {
  if (status !== "real_board") return null;
  const { tournament } = remote;
  const pair = ids.flatMap((id) => tournament.standings.find((one) => one.id === id) ?? []);
  const person = pair.find(({ kind }) => kind === "real_board");
  if (!person || !pair.some(({ kind }) => kind === "computer")) return null;
  const [place, count] = [`board ${board}`, length - played];
  // The two change seats after each match.
  const next = played % 2 === 0 ? pair : [...pair].reverse();
  const orders = count > 1 ? [next, [...next].reverse()] : [next];
  const buttons = orders.map((order) => {
    const label = say("direct.stand_in.open", { count, name: order[0].name });
    return remote.button(place, label, () => openMatch(tournament, order));
  });
  return h(
    "div",
    { key: "stand-in", class: "direct-board-note direct-stand-in" },
    h("p", {}, say("direct.stand_in", { count, name: person.name })),
    h("div", { class: "row" }, buttons),
    remote.refusalAt(place),
  );
}

/**
 * It has no clock, which would run while the device is handed over.
 * @param {Tournament} tournament
 * @param {Entrant[]} order
 */
async function openMatch({ game, options }, order) {
  /** @type {NewSeat[]} */
  const seats = order.map(({ kind, level, name }) =>
    kind === "computer" ? { kind, level } : { kind: "local", name },
  );
  // A browser allows a new tab only during the press, so it cannot wait for the answer.
  const tab = window.open();
  try {
    const { id } = await callWithRetries("POST /matches", {}, { game, options, seats });
    if (tab) tab.location.replace(addressOf(`m/${id}`));
    else await goTo(`m/${id}`);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
