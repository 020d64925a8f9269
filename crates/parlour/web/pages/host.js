// The host's desk: the answer, the next step, and the means to mend anything.

import { h } from "../dom.js";
import { leadScreens } from "../language.js";
import { repeatWarning } from "../parts/after-match.js";
/** @import { Child, Item } from "../dom.js" */
/** @import { Match } from "../generated/api" */
/** @import { Layout } from "../parts/live-table.js" */
import { screenLink, turnout, wayIn } from "../parts/hosting.js";
import { LiveTable } from "../parts/live-table.js";
import { statusLine } from "../parts/narration.js";
import { CoveredAnswer } from "../parts/party/answer.js";
import {
  isAnswering,
  nextStep,
  remedies,
  roomControls,
  verdicts,
  waysToEnd,
} from "../parts/party/cues.js";
import { departedList, hostList } from "../parts/party/door.js";
import { acceptHostLink, withdrawHostLink } from "../parts/party/host-link.js";
import { people } from "../parts/party/people.js";
import { Remote } from "../parts/party/remote.js";
import { headcount } from "../parts/party/roster.js";
import { listenForShortcuts } from "../parts/party/shortcuts.js";
import { wrongSolves } from "../parts/party/wrong-solves.js";
import { seatList, seatPodium } from "../parts/seat-list.js";
import { isHost, isLive, isOpen } from "../parts/seats.js";
import { SharePanel } from "../parts/share.js";
import { tableFrame } from "../parts/table-frame.js";
import { forwardTo, pathParts } from "../session.js";
import { hush } from "../sound.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const token = location.hash.slice(1);
  if (token) return acceptHostLink(main, pathParts()[1], token);
  hush();
  document.body.classList.add("party-host");
  new LiveTable(main, (table, match) =>
    isHost(match) ? layout(main, table, match) : void forwardTo(`m/${match.id}`),
  );
}

/**
 * @param {HTMLElement} main
 * @param {LiveTable} table
 * @param {Match} first
 * @returns {Layout}
 */
function layout(main, table, first) {
  const [remote, share] = [new Remote(table, first), new SharePanel({ isMain: false })];
  const answer = new CoveredAnswer(() => table.draw());
  void leadScreens();
  listenForShortcuts(main, () => remote.caughtUp());
  return {
    async offer(match) {
      if (!isHost(match)) return {};
      const { seat_actions } = await remote.catchUp(match);
      const seats = match.to_act.filter((seat) => match.seats[seat].kind !== "computer");
      // The host judges a spoken answer, and an open box would swallow the shortcuts.
      return { actions: isAnswering(match) ? [] : (seat_actions[seats[0]] ?? []), seats };
    },
    status(match, game) {
      if (match.status === "open") return turnout(headcount(match));
      return statusLine({ ...match, party: undefined, your_seats: [], legal_actions: [] }, game);
    },
    notice(match) {
      remote.show();
      keepAwake(isHost(match) && isLive(match));
      if (match.notices.some(({ type }) => type === "host_added")) withdrawHostLink();
      if (!isHost(match)) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    },
    view(match, game) {
      if (!isHost(match)) return dismissal(match);
      const { id, status, result } = match;
      const isPlaying = status === "playing";
      const judging =
        isPlaying &&
        h("div", { class: "judging" }, answer.show(remote.match.answer), verdicts(remote));
      const screen = screenLink(`m/${id}`);
      const isInviting = status === "open" && match.seats.some(isOpen);
      return tableFrame(isPlaying ? "show" : "waiting", {
        headline: table.headline(),
        stage: isPlaying && table.board,
        calls: [
          h("div", { class: "prompt" }, nextStep(remote), judging),
          status === "open" && repeatWarning(match),
          status === "open" && [screen, h("p", { class: "hint" }, say("host.screen.hint"))],
          isInviting && wayIn(share.show(match)),
          result && h("fit-box", { class: "finale" }, seatPodium(match, game)),
        ],
        seating: result && seatList(match, game),
        controls: [
          isPlaying && repeatWarning(match),
          group("host.mend", remedies(remote)),
          isPlaying && people(remote, game),
          group("host.room", [status !== "open" && screen, ...roomControls(remote)]),
          // Last, since it grows as they arrive and would push the buttons about.
          status === "open" && people(remote, game),
          wrongSolves(remote.match),
          hostList(remote),
          departedList(remote),
          waysToEnd(remote),
        ],
      });
    },
  };
}

/**
 * @param {string} code
 * @param {Item[]} buttons
 * @returns {Item}
 */
function group(code, buttons) {
  const content = [h("h2", {}, say(code)), h("div", { class: "buttons" }, buttons)];
  return buttons.length > 0 && h("section", { class: "group stack" }, content);
}

/**
 * @param {Match} match
 * @returns {Child} In place of the desk, and the answer on it, for a device that is no longer a host.
 */
function dismissal({ id }) {
  const join = h("a", { class: "button primary", href: `m/${id}` }, say("host.revoked.join"));
  return h("div", { key: "dismissal", class: "empty" }, h("h1", {}, say("host.revoked")), join);
}
