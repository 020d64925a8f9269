// The second tap: whom to play against.

/** @import { Action, Game, GameModule, Pack } from "../types.js" */
import { Problem, post } from "../api.js";
import { h } from "../dom.js";
import { loadGame } from "../games/index.js";
import { recall, remember } from "../preferences.js";
import { ensurePlayer, games, goTo } from "../session.js";
import { say } from "../words/index.js";
import { openDialog } from "./dialog.js";
import { check, choice, field, NAME } from "./fields.js";
import { form } from "./message.js";
import { timeChoices, timeTerms } from "./time-choice.js";

const LEVELS = ["1", "2", "3", "4", "5"];

/**
 * An opponent that is settled already: an account, or whoever comes from the lobby.
 * @typedef {{kind: "player", name: string} | {kind: "listed"}} Aim
 */

/** @typedef {{options?: Record<string, unknown>, opening?: Action[]}} Position */

/**
 * For a page that knows the opponent but not the game.
 * @param {Aim} aim
 */
export function askGame(aim) {
  const pick = form(
    async ({ id }) => {
      const [game, module] = [games.find((game) => game.id === id), await loadGame(id)];
      dialog.close();
      if (game) askOpponent(game, module, { aim });
    },
    ...games.map(({ id, title }) => h("button", { class: "large", name: "id", value: id }, title)),
  );
  const dialog = openDialog(say("new.game"), pick);
}

/**
 * @param {Game} game
 * @param {GameModule} module
 * @param {{aim?: Aim, pack?: Pack, position?: Position}} [settled] What need not be asked.
 */
export function askOpponent(game, module, { aim, pack, position } = {}) {
  const setup = position ? undefined : module.setup?.(game, pack);
  const main = { class: "primary large", autofocus: true };
  const choices = form(
    async (fields) => {
      await start(
        game,
        { ...fields, ...aim },
        position ?? { options: await setup?.options(fields) },
      );
      dialog.close();
    },
    h("div", { class: "pair" }, ...(setup?.main ?? []), ...timeChoices(module)),
    setup?.below,
    ...(aim
      ? [opponent(aim.kind, say(`new.aim.${aim.kind}`, aim), main)]
      : [
          levelChoice(),
          opponent("computer", say("new.computer"), main),
          h(
            "div",
            { class: "row" },
            opponent("open", say("new.friend")),
            opponent("local", say("new.local")),
            opponent("listed", say("new.aim.listed")),
          ),
          inviteBox(),
        ]),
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
 * @param {string} kind
 * @param {string} label
 * @param {Record<string, unknown>} [more]
 * @returns {HTMLButtonElement}
 */
function opponent(kind, label, more) {
  return h("button", { name: "kind", value: kind, ...more }, label);
}

/** @returns {HTMLElement} */
function inviteBox() {
  const invite = opponent("player", say("new.invite"));
  const input = h("input", {
    ...NAME,
    autocomplete: "off",
    "data-refuses": "unknown_player no_name invalid_request",
    // Enter would otherwise press the form's first button, which plays the computer.
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      invite.click();
    },
  });
  return h("div", { class: "joined" }, field(say("new.name"), input), invite);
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
 * @param {Position} position
 */
async function start(game, fields, position) {
  const { kind, level, second, players = "2" } = fields;
  if (level) remember("level", level);
  const seats = [{ kind: "me" }, ...otherSeats(fields, Number(players) - 1)];
  const isSecondSeatsTurn = (position.opening?.length ?? 0) % 2 === 1;
  if (Boolean(second) !== isSecondSeatsTurn) seats.reverse();
  await ensurePlayer();
  const terms = { listed: kind === "listed", ...timeTerms(fields) };
  goTo(`m/${(await post("matches", { game: game.id, seats, ...position, ...terms })).id}`);
}

/**
 * At a larger table, the seats beside an invited player's are open.
 * @param {Record<string, string>} fields
 * @param {number} count
 * @returns {object[]}
 */
function otherSeats({ kind, level, name }, count) {
  if (kind === "computer") return Array(count).fill({ kind, level: Number(level) });
  if (kind !== "player") return Array(count).fill({ kind: kind === "listed" ? "open" : kind });
  if (!name.trim()) throw new Problem({ code: "invalid_request", reason: "no_name" });
  return [{ kind, name }, ...Array(count - 1).fill({ kind: "open" })];
}
