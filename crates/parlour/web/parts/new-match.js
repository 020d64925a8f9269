// The second tap: whom to play against.

/** @import { Game, GameModule } from "../types.js" */
import { post } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ensurePlayer, goTo } from "../session.js";
import { say } from "../words/index.js";
import { openDialog } from "./dialog.js";
import { check, choice } from "./fields.js";
import { form } from "./message.js";

const LEVELS = ["1", "2", "3", "4", "5"];

/**
 * @param {Game} game
 * @param {GameModule} module
 */
export function askOpponent(game, module) {
  const setup = module.setup?.(game);
  /**
   * @param {string} kind
   * @param {string} label
   * @param {Record<string, unknown>} [more]
   */
  const opponent = (kind, label, more) =>
    h("button", { name: "kind", value: kind, ...more }, label);
  const choices = form(
    async (fields) => {
      await start(game, fields, setup?.options(fields));
      dialog.close();
    },
    ...(setup?.main ?? []),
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
      h(
        "div",
        { class: "stack" },
        playerCount(game),
        ...(setup?.more ?? []),
        check(say("new.second"), "second"),
      ),
    ),
  );
  const dialog = openDialog(game.title, choices);
}

/**
 * @param {Game} game
 * @returns {HTMLElement | null}
 */
function playerCount({ min_seats, max_seats }) {
  const counts = Array.from(
    { length: max_seats - min_seats + 1 },
    (_, more) => `${min_seats + more}`,
  );
  return counts.length > 1
    ? choice(
        say("new.players"),
        "players",
        counts.map((n) => [n, n]),
      )
    : null;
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
 * @param {Record<string, unknown>} [options]
 */
async function start(game, { kind, level, second, players = "2" }, options) {
  remember("level", level);
  const other = kind === "computer" ? { kind, level: Number(level) } : { kind };
  const seats = [{ kind: "me" }, ...Array(Number(players) - 1).fill(other)];
  if (second) seats.reverse();
  await ensurePlayer();
  goTo(`m/${(await post("matches", { game: game.id, seats, options })).id}`);
}
