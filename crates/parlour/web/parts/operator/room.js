// A match, a quiz or a tournament in the operator's list.

/** @import { Markup } from "../../dom.js" */
/** @import { LiveRoom } from "../../generated/api" */
import { call } from "../../api.js";
import { h } from "../../dom.js";
import { translatedTitle } from "../../session.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { confirmed } from "../dialog.js";
import { attempt } from "../message.js";
import { guestTag } from "../player.js";
import { CHANGED, personButton } from "./person.js";

const KINDS = /** @type {const} */ ({
  match: { folder: "m", end: "POST /operator/matches/{id}/end" },
  quiz: { folder: "q", end: "POST /operator/quizzes/{id}/end" },
  tournament: { folder: "t", end: "POST /operator/tournaments/{id}/end" },
});

/**
 * @param {LiveRoom} room
 * @param {HTMLElement} refusal
 * @returns {Markup}
 */
export function roomEntry(room, refusal) {
  const { kind, id, code, in_lobby, host, people, count, created_at } = room;
  const name = kind === "match" ? translatedTitle(room.name) : room.name;
  /** @param {() => Promise<unknown>} work */
  const does = (work) => () =>
    attempt(refusal, async () => {
      await work();
      document.dispatchEvent(new Event(CHANGED));
    });
  const end = does(async () => {
    const question = say(`room.end.${kind}`, { name });
    if (await confirmed(question, say("room.end"), say("operator.cancel"))) {
      await call(KINDS[kind].end, { id });
    }
  });
  const unlist = does(() => call("POST /operator/matches/{id}/unlist", { id }));
  const ending = { class: "danger", "aria-label": say("room.end.named", { name }), onclick: end };
  const others = count - people.length;
  return h(
    "li",
    { key: id, class: "stack" },
    h(
      "div",
      { class: "entry-head" },
      h(
        "div",
        {},
        h("a", { href: `${KINDS[kind].folder}/${id}` }, h("bdi", {}, name)),
        h(
          "span",
          { class: "tags" },
          guestTag(say(`room.kind.${kind === "match" && host ? "party" : kind}`)),
          in_lobby && guestTag(say("room.in_lobby")),
          code && h("span", { class: "code", translate: "no" }, code),
        ),
        h("span", { class: "hint" }, say("room.since", { time: moment(created_at) })),
      ),
      h("button", ending, say("room.end")),
    ),
    h(
      "div",
      { class: "chips" },
      host && personButton(host, "room.host"),
      people.map((person) => personButton(person)),
      others > 0 && h("span", { class: "hint" }, say("room.others", { count: others })),
    ),
    in_lobby && kind === "match" && h("button", { onclick: unlist }, say("room.unlist")),
  );
}
