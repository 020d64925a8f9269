// The host's page of a tournament: the way in, the next step, the boards and the entrants.

import { call } from "../api.js";
import { h, render } from "../dom.js";
import { leadScreens } from "../language.js";
import { wayIn } from "../parts/hosting.js";
import { connectionLine } from "../parts/message.js";
import { SharePanel } from "../parts/share.js";
import { showSheet } from "../parts/sheet.js";
import { Boards } from "../parts/tournament-host/boards.js";
import { botEntry } from "../parts/tournament-host/bot-entry.js";
import { controls, running, waysToEnd } from "../parts/tournament-host/controls.js";
import { door, People } from "../parts/tournament-host/people.js";
import { tagsOf } from "../parts/tournament-host/progress.js";
import { TournamentRemote } from "../parts/tournament-host/remote.js";
import { forwardTo, pathParts } from "../session.js";
import { setTitle } from "../title.js";
import { keepAwake } from "../wake-lock.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const id = pathParts()[1];
  const first = await call("GET /tournaments/{id}", { id });
  if (!first.is_host) return forwardTo(`t/${id}`);
  void leadScreens();
  const share = new SharePanel({ linkLabel: say("direct.link"), isMain: false });
  const draw = () => {
    const { tournament, connection } = remote;
    const { name, code, phase, status, version, round } = tournament;
    if (connection === "gone") return showGone(main);
    if (!tournament.is_host) return void forwardTo(`t/${id}`);
    const isOn = phase !== "over";
    const bots = phase === "check_in" && botEntry(tournament);
    const way = isOn && wayIn(share.showWay({ path: `t/${id}`, code }), bots);
    keepAwake(isOn);
    // The big screen's window may lie over this one.
    const page = tournament.you?.match ? say("direct.called", { name }) : name;
    setTitle(page);
    Object.assign(main.dataset, { status, phase, round, version });
    render(
      main,
      h(
        "div",
        { class: "desk-title" },
        h("h1", { dir: "auto" }, name),
        tagsOf(tournament),
        h("a", { class: "button quiet", href: "tournaments" }, say("organise.mine")),
      ),
      h(
        "div",
        { class: "direct-columns" },
        h("div", { class: "stack" }, controls(remote), door(remote), round ? boards.show() : way),
        h("div", { class: "stack" }, people.show(), boards.corrections()),
      ),
      isOn && h("div", { class: "direct-columns" }, round > 0 && way, running(remote)),
      waysToEnd(remote),
      connectionLine(connection === "lost"),
    );
  };
  const remote = new TournamentRemote(first, draw);
  const [boards, people] = [new Boards(remote, draw), new People(remote, draw)];
  draw();
}

/** @param {HTMLElement} main */
function showGone(main) {
  keepAwake(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const all = h("a", { class: "button primary", href: "tournaments" }, say("organise.mine"));
  showSheet(main, say("tournament.gone"), say("tournament.gone.text"), all);
}
