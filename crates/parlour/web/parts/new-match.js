// The second tap: whom to play against.

/** @import { Attributes, Child, Item, Markup } from "../dom.js" */
/** @import { Game, Match, NewMatch, NewSeat, Pack } from "../generated/api" */
/** @import { Setup } from "../types.js" */
import { callWithRetries } from "../api.js";
import { h } from "../dom.js";
import { gameModule } from "../games/index.js";
import { Problem } from "../problem.js";
import { contests, ensurePlayer, gameOf, goTo } from "../session.js";
import { say } from "../words/say.js";
import { openDialog } from "./dialog.js";
import { check, choice, field, NAME } from "./fields.js";
import { chooseLevel, levelChoice } from "./levels.js";
import { form } from "./message.js";
import { numbersFrom } from "./numbers.js";
import { timeChoices, timeTerms } from "./time-choice.js";

/**
 * An opponent that is settled already: an account, or whoever comes from the lobby.
 * @typedef {{kind: "player", name: string} | {kind: "listed"}} Aim
 */

/** @typedef {Pick<NewMatch, "options" | "opening">} Position */

/**
 * A board to begin from, in place of the game's options. Its choices include the field `second`.
 * @typedef {{title: string, choices: Child[], read(fields: Record<string, string>): Position}} Branch
 */

/**
 * For a page that knows the opponent but not the game.
 * @param {Aim} aim
 */
export function askGame(aim) {
  const buttons = contests.map((game) => {
    const onclick = () => {
      dialog.close();
      askOpponent(game, { aim });
    };
    return h("button", { class: "large", onclick }, game.title);
  });
  const dialog = openDialog(say("new.game"), buttons);
}

/**
 * @param {Game} game
 * @param {{aim?: Aim, pack?: Pack, position?: Branch}} [settled] What need not be asked.
 */
export function askOpponent(game, { aim, pack, position } = {}) {
  const setup = position ? undefined : gameModule(game.id).setup?.(game, pack);
  const main = { class: "primary large", autofocus: true };
  if (game.max_seats === 1) return askAlone(game, setup, main);
  // From the first screen no clock comes before the choice of opponent, since few want one.
  const isTimeFolded = !aim && !position;
  const choices = form(
    async (fields) => {
      const terms = position?.read(fields) ?? { options: await setup?.options(fields) };
      await start(game, { ...fields, ...aim }, terms);
      dialog.close();
    },
    position?.choices,
    h("div", { class: "pair" }, setup?.main, !isTimeFolded && timeChoices(game)),
    setup?.below,
    ...(aim
      ? [opponent(aim.kind, say(`new.aim.${aim.kind}`, aim), main)]
      : [
          levelChoice(game.id),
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
    !position &&
      h(
        "details",
        {},
        h("summary", {}, say("new.more")),
        h(
          "div",
          { class: "stack" },
          isTimeFolded && timeChoices(game),
          playerCount(game),
          setup?.more,
          check(say("new.second"), "second"),
        ),
      ),
  );
  const dialog = openDialog(position?.title ?? game.title, choices);
}

/**
 * @param {Game} game For one.
 * @param {Setup | undefined} setup
 * @param {Attributes} main
 */
function askAlone(game, setup, main) {
  const choices = form(
    async (fields) => {
      const options = await setup?.options(fields);
      await openMatch({ game: game.id, seats: [{ kind: "me" }], options });
      dialog.close();
    },
    setup?.main,
    setup?.below,
    setup?.more,
    h("button", main, say("new.alone")),
  );
  const dialog = openDialog(game.title, choices);
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Attributes} [more]
 * @returns {Markup}
 */
function opponent(kind, label, more) {
  return h("button", { name: "kind", value: kind, ...more }, label);
}

/** @returns {Markup} */
function inviteBox() {
  const input = h("input", {
    ...NAME,
    autocomplete: "off",
    "data-refuses": "unknown_player no_name",
    // Enter would otherwise press the form's first button, which plays the computer.
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      /** @type {Element} */ (event.target).closest(".joined")?.querySelector("button")?.click();
    },
  });
  return h(
    "div",
    { class: "joined" },
    field(say("new.name"), input),
    opponent("player", say("new.invite")),
  );
}

/**
 * @param {Game} game
 * @returns {Item}
 */
function playerCount({ min_seats, max_seats }) {
  const counts = numbersFrom(min_seats, max_seats);
  return counts.length > 1 && choice(say("new.players"), "players", counts);
}

/**
 * @param {Game} game
 * @param {Record<string, string>} fields
 * @param {Position} position
 */
async function start(game, fields, position) {
  const { kind, level, second, players = "2" } = fields;
  if (kind === "computer") chooseLevel(game.id, Number(level));
  /** @type {NewSeat[]} */
  const seats = [{ kind: "me" }, ...otherSeats(fields, Number(players) - 1)];
  if (second) seats.reverse();
  await openMatch({
    game: game.id,
    seats,
    listed: kind === "listed",
    ...position,
    ...timeTerms(fields),
  });
}

/**
 * The same again against another level. A game whose options a match does not show asks for them.
 * @param {Match} match
 * @param {number} level
 */
export async function playAtLevel({ game, view, seats, clock, turn_seconds }, level) {
  const { setup, optionsOf } = gameModule(game);
  chooseLevel(game, level);
  if (setup && !optionsOf) return askOpponent(gameOf(game));
  await openMatch({
    game,
    options: optionsOf?.(view),
    seats: seats.map(({ kind }) => (kind === "computer" ? { kind, level } : { kind: "me" })),
    clock: clock ? { seconds: clock.seconds, increment: clock.increment } : undefined,
    turn_seconds,
  });
}

/** @param {NewMatch} plan */
async function openMatch(plan) {
  await ensurePlayer();
  await goTo(`m/${(await callWithRetries("POST /matches", {}, plan)).id}`);
}

/**
 * At a larger table, the seats beside an invited player's are open.
 * @param {Record<string, string>} fields
 * @param {number} count
 * @returns {NewSeat[]}
 */
function otherSeats({ kind, level, name }, count) {
  if (kind === "computer") return Array(count).fill({ kind, level: Number(level) });
  if (kind !== "player") return Array(count).fill({ kind: kind === "listed" ? "open" : kind });
  if (!name.trim()) throw new Problem({ reason: "no_name" });
  return [{ kind, name }, ...Array(count - 1).fill({ kind: "open" })];
}
