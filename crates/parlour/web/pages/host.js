// The host's desk: the answer, the next step, and the means to mend anything.

/** @import { Match } from "../types.js" */
/** @import { Layout } from "../parts/live-table.js" */
import { fill, h, refresh } from "../dom.js";
import { LiveTable } from "../parts/live-table.js";
import { statusLine } from "../parts/narration.js";
import { CoveredAnswer } from "../parts/party/answer.js";
import { isAnswering, nextStep, remedies, roomControls, verdicts } from "../parts/party/cues.js";
import { departedList, hostList } from "../parts/party/door.js";
import { dress } from "../parts/party/dress.js";
import { acceptHostLink, withdrawHostLink } from "../parts/party/host-link.js";
import { people } from "../parts/party/people.js";
import { podium } from "../parts/party/podium.js";
import { Remote } from "../parts/party/remote.js";
import { headcount } from "../parts/party/roster.js";
import { listenForShortcuts } from "../parts/party/shortcuts.js";
import { isHost, isOpen } from "../parts/seats.js";
import { sharePanel } from "../parts/share.js";
import { forwardTo, pathParts } from "../session.js";
import { hush } from "../sound.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function render(main) {
  const [id, token] = [pathParts()[1], location.hash.slice(1)];
  if (token) await acceptHostLink(main, id, token);
  hush();
  await dress(main, "host");
  listenForShortcuts(main);
  new LiveTable(main, id, async (table, match) =>
    isHost(match) ? layout(table, match) : void forwardTo(`m/${match.id}`),
  );
}

/**
 * @param {LiveTable} table
 * @param {Match} first
 * @returns {Layout}
 */
function layout(table, first) {
  const [remote, answer] = [new Remote(table, first), new CoveredAnswer()];
  const [next, verdict] = [h("div", { class: "next stack" }), h("div", { class: "pair verdicts" })];
  const [mend, room] = [h("div", { class: "buttons" }), h("div", { class: "buttons" })];
  const [seats, invitation] = [h("div", { class: "people" }), h("div", { class: "card stack" })];
  const screen = h("a", { class: "button", target: "parlour-screen" }, say("host.screen"));
  const screenHint = h("p", { class: "hint" }, say("host.screen.hint"));
  const paused = h("span", { class: "badge" }, say("party.paused"));
  /** @type {(code: string, ...children: HTMLElement[]) => HTMLElement} */
  const group = (code, ...children) =>
    h("section", { class: "group stack" }, h("h2", {}, say(code)), ...children);
  const mending = group("host.mend", mend);
  const [departed, devices] = [0, 1].map(() => h("section", { class: "group stack" }));

  return {
    parts: [
      h("div", { class: "headline" }, table.status, table.countdown, paused, table.refusal),
      h("div", { class: "prompt card stack" }, next, answer.element, verdict),
      h("div", { class: "floor stack" }, table.stage, invitation, seats),
      h(
        "div",
        { class: "switches stack" },
        mending,
        group("host.room", screen, screenHint, room),
        devices,
        departed,
      ),
    ],
    async offer(match) {
      if (!isHost(match)) return {};
      await remote.catchUp(match);
      const seats = match.to_act.filter((seat) => match.seats[seat].kind !== "computer");
      // The host judges a spoken answer, and an open box would swallow the shortcuts.
      const actions = isAnswering(match.view) ? [] : remote.match.seat_actions[seats[0]];
      return { actions: actions ?? [], seats };
    },
    headline(match, game) {
      if (match.status !== "open")
        return statusLine({ ...match, party: undefined, your_seats: [], legal_actions: [] }, game);
      const count = headcount(match);
      return say(count ? "host.joined" : "host.open", { count });
    },
    show(match, game) {
      if (!isHost(match)) return dismiss(table.main, match);
      const isPlaying = match.status === "playing";
      table.stage.hidden = mending.hidden = !isPlaying;
      paused.hidden = !isPlaying || !match.party?.paused;
      screenHint.hidden = match.status !== "open";
      screen.href = `m/${match.id}/screen`;
      answer.show(isPlaying ? remote.match.answer : null);
      refresh(next, ...nextStep(remote));
      refresh(verdict, ...verdicts(remote));
      refresh(mend, ...remedies(remote));
      refresh(room, ...roomControls(remote));
      refresh(devices, ...hostList(remote));
      refresh(departed, ...departedList(remote));
      refresh(seats, podium(match, game) ?? (match.status !== "cancelled" && people(remote, game)));
      if (match.status !== "open" || !match.seats.some(isOpen)) fill(invitation);
      else if (!invitation.hasChildNodes()) fill(invitation, sharePanel(match));
      if (match.notices.some(({ type }) => type === "host_added")) withdrawHostLink();
    },
  };
}

/**
 * Takes the desk, and the answer on it, from a device that is no longer a host.
 * @param {HTMLElement} main
 * @param {Match} match
 */
function dismiss(main, { id }) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const join = h("a", { class: "button primary", href: `m/${id}` }, say("host.revoked.join"));
  main.className = "";
  fill(main, h("div", { class: "empty" }, h("h1", {}, say("host.revoked")), join));
}
