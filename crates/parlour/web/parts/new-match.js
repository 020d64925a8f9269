// The second tap: whom to play against.

/** @import { Game } from "../types.js" */
import { post } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ensurePlayer, goTo } from "../session.js";
import { say } from "../words/index.js";
import { openDialog } from "./dialog.js";
import { form } from "./message.js";

const LEVELS = ["1", "2", "3", "4", "5"];

/** @param {Game} game */
export function askOpponent(game) {
  /**
   * @param {string} kind
   * @param {string} label
   * @param {Record<string, unknown>} [more]
   */
  const opponent = (kind, label, more) =>
    h("button", { name: "kind", value: kind, ...more }, label);
  const second = h("input", { type: "checkbox", name: "second" });
  const choices = form(
    async (fields) => {
      await start(game, fields);
      dialog.close();
    },
    levelChoice(),
    opponent("computer", say("new.computer"), { class: "primary large", autofocus: true }),
    h(
      "div",
      { class: "row" },
      opponent("open", say("new.friend")),
      opponent("local", say("new.local")),
    ),
    h(
      "details",
      {},
      h("summary", {}, say("new.more")),
      h("label", { class: "check" }, second, say("new.second")),
    ),
  );
  const dialog = openDialog(game.title, choices);
}

/** @returns {HTMLElement} */
function levelChoice() {
  const chosen = LEVELS.find((level) => level === recall("level")) ?? "2";
  const levels = LEVELS.map((level) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "level", value: level, checked: level === chosen }),
      h("b", {}, level),
      h("small", {}, say(`new.level.${level}`)),
    ),
  );
  const legend = h("legend", {}, say("new.level"));
  return h("fieldset", {}, legend, h("div", { class: "segments" }, ...levels));
}

/**
 * @param {Game} game
 * @param {Record<string, string>} fields
 */
async function start(game, { kind, level, second }) {
  remember("level", level);
  const seats = [{ kind: "me" }, kind === "computer" ? { kind, level: Number(level) } : { kind }];
  if (second) seats.reverse();
  await ensurePlayer();
  goTo(`m/${(await post("matches", { game: game.id, seats })).id}`);
}
