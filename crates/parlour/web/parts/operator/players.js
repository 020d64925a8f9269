// Everyone, newest first, with a box to find someone.

/** @import { Markup } from "../../dom.js" */
/** @import { PlayerEntry } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { field } from "../fields.js";
import { explain, refusalLine } from "../message.js";
import { CHANGED, openPerson, tagsOf } from "./person.js";

const PART = 50;
const TYPING_PAUSE_MS = 200;

/** @param {HTMLElement} place */
export async function showPlayers(place) {
  const [results, refusal] = [create("div", { class: "stack" }), refusalLine()];
  let [wanted, asked, timer] = [PART, 0, 0];
  const load = async () => {
    const turn = ++asked;
    try {
      const { items, next } = await firstOf(box.value, wanted);
      // An earlier search may be answered later.
      if (turn !== asked) return;
      const more = h("div", { class: "empty" }, h("button", { onclick: loadMore }, say("more")));
      const none = h("p", { class: "empty" }, say("people.none"));
      const list = h("ul", { class: "people" }, items.map(entry));
      render(results, items.length ? list : none, next && more);
      render(refusal);
    } catch (error) {
      render(refusal, explain(error));
    }
  };
  const loadMore = () => {
    wanted += PART;
    return load();
  };
  const oninput = () => {
    wanted = PART;
    clearTimeout(timer);
    timer = setTimeout(load, TYPING_PAUSE_MS);
  };
  const box = create("input", { type: "search", dir: "auto", autocomplete: "off", oninput });
  document.addEventListener(CHANGED, load);
  await load();
  render(place, h("div", { class: "finder" }, field(say("people.search"), box)), refusal, results);
}

/**
 * @param {string} query
 * @param {number} count
 * @param {string} [cursor]
 * @returns {Promise<{items: PlayerEntry[], next: string | null}>}
 */
async function firstOf(query, count, cursor) {
  const part = await call("GET /operator/players", { query, limit: count, cursor });
  if (!part.next || part.items.length >= count) return part;
  const rest = await firstOf(query, count - part.items.length, part.next);
  return { items: [...part.items, ...rest.items], next: rest.next };
}

/**
 * @param {PlayerEntry} player
 * @returns {Markup}
 */
function entry(player) {
  const { id, name, screen_name, created_at } = player;
  return h(
    "li",
    { key: id },
    h(
      "button",
      { key: id, class: "card", onclick: () => openPerson(id, name) },
      h("b", {}, h("bdi", { translate: "no" }, name)),
      tagsOf(player),
      screen_name && h("span", { class: "hint" }, say("people.screen_name", { name: screen_name })),
      h("span", { class: "hint" }, say("people.since", { time: moment(created_at) })),
    ),
  );
}
