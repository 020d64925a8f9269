// The question before ending early. Unlike other dialogs it follows play, since it counts boards.

/** @import { Child } from "../../dom.js" */
/** @import { Tournament, TournamentHostAction } from "../../generated/api" */
/** @import { TournamentRemote } from "./remote.js" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { openDialog, whenClosed } from "../dialog.js";
import { isBye, isOpen } from "../tournament-watch/results.js";

/** @param {TournamentRemote} remote Of a tournament that has begun. */
export async function askToEnd(remote) {
  const body = create("div", { class: "stack direct-ending" });
  const close = () => dialog.close();
  const draw = () =>
    remote.can("end") ? render(body, choices(remote, close), remote.refusalAt("ending")) : close();
  render(remote.refusalAt("ending"));
  draw();
  const dialog = openDialog(say("direct.end.title"), body);
  remote.followers.add(draw);
  await whenClosed(dialog);
  remote.followers.delete(draw);
  // What came of it is told at the top of the page, far from the button that asked.
  if (remote.tournament.last_round || !remote.can("end")) scrollTo(0, 0);
}

/**
 * @param {TournamentRemote} remote
 * @param {() => void} close
 * @returns {Child}
 */
function choices(remote, close) {
  const { tournament } = remote;
  const isPlaying = tournament.phase === "playing";
  /** @type {(action: TournamentHostAction) => () => Promise<void>} */
  const send = (action) => () => remote.send(action).then(close);
  const finish = send({ type: "set_last_round", last: true });
  const main = { class: "primary large", autofocus: true };
  const costs = [...costsOf(tournament), say("direct.end.final")];
  return [
    isPlaying && remote.button("ending", say("direct.end.finish"), finish, main),
    h("p", {}, costs.join(" ")),
    h(
      "div",
      { class: "row" },
      remote.button("ending", say("host.end.now"), send({ type: "end" }), { class: "danger" }),
      h("button", { autofocus: !isPlaying, onclick: close }, say("host.keep")),
    ),
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {string[]} What ending at once does to the latest round.
 */
function costsOf({ phase, round, pairings }) {
  if (phase !== "playing") return [say("direct.end.between", { round })];
  const boards = pairings.filter((board) => !isBye(board));
  const open = boards.filter(isOpen);
  const done = boards.length - open.length;
  const begun = open.filter(({ played }) => played > 0).length;
  if (done + begun === 0) return [say("direct.end.void", { round, count: open.length })];
  const parts = Object.entries({ done, begun, off: open.length - begun }).flatMap(
    ([kind, count]) => (count > 0 ? say(`direct.end.${kind}`, { count }) : []),
  );
  return [say("direct.end.uneven", { round }), ...parts];
}
