// How phones get in, who is here, and what is being played.

/** @import { Child } from "../../dom.js" */
import { create, h, render } from "../../dom.js";
import { OWN_MATCHES } from "../../own-matches.js";
import { REACH } from "../../reach.js";
import { server } from "../../session.js";
import { phrase, say, sayEach } from "../../words/say.js";
import { confirmed } from "../dialog.js";
import { attempt, refusalLine } from "../message.js";
import { paged } from "../paging.js";
import { chosenUrl, followingReach, letPhonesJoin, qrCode, reachNote } from "../reach-note.js";
import { addressChoice } from "../share.js";
import { CHANGED, personButton } from "./person.js";
import { roomEntry } from "./room.js";
import { section } from "./section.js";

const REFRESH_MS = 3000;

/** @param {HTMLElement} place */
export async function showNow(place) {
  const [here, rooms] = [0, 1].map(() => create("div", { class: "stack" }));
  const [people, list] = [create("ul", { class: "chips" }), create("ul", { class: "entries" })];
  const [refusal, changesOn] = [refusalLine(), CHANGED];
  const none = h("p", { class: "hint" }, say("now.rooms.none"));
  await Promise.all([
    paged(
      people,
      {
        route: "GET /operator/players",
        parameters: { here: true, limit: 200 },
        entry: (player) => h("li", { key: player.id }, personButton(player)),
        changesOn,
      },
      (_, more) => render(here, people, more),
    ),
    paged(
      list,
      { route: "GET /operator/rooms", entry: (room) => roomEntry(room, refusal), changesOn },
      (items, more) => render(rooms, refusal, items.length ? list : none, more),
    ),
  ]);
  const refresh = () => document.dispatchEvent(new Event(CHANGED));
  setInterval(refresh, REFRESH_MS);
  // The operator is here too, once this page's own socket has opened.
  document.addEventListener(OWN_MATCHES, refresh, { once: true });
  const switching = refusalLine();
  const door = section(
    "now.phones",
    followingReach(() => phones(switching)),
  );
  const left = h("div", { class: "stack" }, door, section("now.here", here));
  render(place, h("div", { class: "columns" }, left, section("now.rooms", rooms)));
}

/**
 * @param {HTMLElement} refusal
 * @returns {Child}
 */
function phones(refusal) {
  const isOpen = server.reach !== "machine";
  if (!isOpen && server.lan === "never") {
    const command = h("code", { translate: "no" }, "parlour serve --lan");
    return h("p", {}, phrase("now.phones.fixed", { command }));
  }
  const address = h("b", { translate: "no", dir: "ltr" }, chosenUrl().replace("http://", ""));
  const way = [qrCode("qr.svg"), h("p", {}, phrase("now.phones.at", { address }))];
  const advice = sayEach("now.phones.help").map((line) => h("li", {}, line));
  const stop = async () => {
    const [question, yes] = [say("now.phones.stop.ask"), say("now.phones.stop")];
    if (await confirmed(question, yes, say("operator.cancel"))) await letPhonesJoin(false);
  };
  return [
    isOpen && h("div", { class: "way-in" }, way),
    reachNote(),
    addressChoice(() => document.dispatchEvent(new Event(REACH))),
    isOpen &&
      server.lan !== "never" &&
      h(
        "details",
        {},
        h("summary", {}, say("now.phones.help")),
        h("ol", { class: "advice" }, advice),
      ),
    server.lan === "on" &&
      h("button", { onclick: () => attempt(refusal, stop) }, say("now.phones.stop")),
    refusal,
  ];
}
