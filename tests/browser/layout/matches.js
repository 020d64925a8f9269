// Matches with no host, from the invitation to the replay.

import { said } from "../words.js";
import * as content from "./content.js";
import { button, control, keys } from "./inspector.js";
import { account, bot, guest } from "./players.js";

const { CONSONANT, KEYS, LONG_WORD_PUZZLE, longPuzzle, TEAM_NAMES } = content;
const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];
const STEPPERS = ["first", "back", "forward", "last"].map((way) => button(said(`replay.${way}`)));

/** Gives a function that checks a state of a match once the page has caught up with it. */
const checker =
  (inspector, prefix) =>
  async (state, match, ...actions) => {
    await inspector.reach(match);
    await inspector.check(`${prefix}-${state}`, { actions, hasBoard: match.status === "playing" });
  };

async function visitReplay(inspector, prefix, match, player) {
  await inspector.open(`m/${match.id}/replay`, player);
  await inspector.press(said("replay.last"));
  await inspector.check(`${prefix}-replay`, { actions: STEPPERS, hasBoard: true });
}

export async function visitBoardGame(inspector, { game, options }) {
  const check = checker(inspector, game);
  const player = await account(inspector.server, content.accountName(1));
  const rival = await bot(inspector.server, content.UNBROKEN_NAME);
  const terms = { game, options, clock: content.CHESS_CLOCK };

  const seats = [ME, { kind: "player", name: player.name }];
  const invitation = await rival.post("matches", { ...terms, seats });
  await inspector.open(`m/${invitation.id}`, player);
  await check("invited", invitation, button(said("match.accept")), button(said("match.decline")));

  let match = await player.post("matches", { ...terms, seats: [ME, OPEN], listed: true });
  await inspector.open(`m/${match.id}`);
  await check("seat-free", match, button(said("match.join")));
  await inspector.open(`m/${match.id}`, player);
  await check("open", match, button(said("share.copy")));

  await rival.join(match);
  for (const mover of [player, rival, player, rival])
    match = await mover.act(match, (await mover.get(`matches/${match.id}`)).legal_actions[0]);
  await check("playing", match);
  match = await rival.post(`matches/${match.id}/offers/draw`);
  await check("offer", match, button(said("offer.draw.accept")), button(said("match.decline")));
  match = await rival.post(`matches/${match.id}/resign`, { forfeit: "illegal_move" });
  await check("finished", match, button(said("match.rematch")));
  await visitReplay(inspector, game, match, player);
  await inspector.checkDialog(said("replay.branch"), `${game}-play-on`);
}

/** With a line of two, whoever takes the middle wins on the next move. */
export async function visitWinOverComputer(inspector) {
  const player = await guest(inspector.server, content.personName(1));
  const seats = [ME, { kind: "computer", level: 1 }];
  const options = { rows: 3, cols: 3, line: 2 };
  let match = await player.post("matches", { game: "gomoku", seats, options });
  match = await player.act(match, { type: "place", row: 1, col: 1 });
  match = await player.get(`matches/${match.id}?after=${match.version}`);
  await inspector.open(`m/${match.id}`, player);
  match = await player.act(match, match.legal_actions[0]);
  await checker(inspector, "computer")("beaten", match, button(said("match.rematch")));
}

export async function visitWheel(inspector) {
  const check = checker(inspector, "wheel");
  const names = [1, 2, 3, 4, 5, 6, 7].map(content.personName).concat(content.UNBROKEN_NAME);
  const [player, ...rivals] = await Promise.all(names.map((name) => guest(inspector.server, name)));
  let match = await player.post("matches", {
    game: "wheel",
    seats: [ME, ...rivals.map(() => OPEN)],
    turn_seconds: content.TURN_SECONDS,
    options: { ...content.WHEEL, rounds: 2, puzzles: [longPuzzle(0), LONG_WORD_PUZZLE] },
  });
  for (const rival of rivals.slice(0, -1)) match = await rival.join(match);
  await inspector.open(`m/${match.id}`);
  await check("seat-free", match, button(said("match.join")));
  await inspector.open(`m/${match.id}`, player);
  await check("open", match, button(said("share.copy")));

  await rivals.at(-1).join(match);
  await check("calling", await player.act(match, { type: "spin" }), keys(KEYS.consonants));
  match = await player.act(match, { type: "call", letter: CONSONANT });
  await check(
    "choosing",
    match,
    button(said("wheel.do.spin")),
    button(said("wheel.do.buy")),
    button(said("wheel.do.solve")),
  );
  await inspector.press(said("wheel.do.buy"));
  await check("buying", match, keys(KEYS.vowels));
  await inspector.press(said("wheel.do.back"));
  await inspector.press(said("wheel.do.solve"));
  await check(
    "solving",
    match,
    control("textbox", said("wheel.answer")),
    button(said("wheel.submit")),
  );
  match = await player.act(match, { type: "solve", text: longPuzzle(0).answer });
  await check("round-over", match, button(said("wheel.do.continue.round")));
  await check(
    "long-word",
    await player.act(match, { type: "continue" }),
    button(said("wheel.do.spin")),
  );
  match = await rivals[0].post(`matches/${match.id}/offers/cancel`);
  await check("offer", match, button(said("offer.cancel.accept")), button(said("match.decline")));
  match = await player.act(match, { type: "solve", text: LONG_WORD_PUZZLE.answer });
  await check("finished", match, button(said("match.rematch")));
  await visitReplay(inspector, "wheel", match, player);
}

/** Nobody can stop this toss-up's clock, but its 120 tiles take over two minutes to turn. */
export async function visitSharedDevice(inspector) {
  const player = await guest(inspector.server, content.personName(1));
  const match = await player.post("matches", {
    game: "wheel",
    seats: [ME, ...TEAM_NAMES.slice(1).map((name) => ({ kind: "local", name }))],
    options: { ...content.WHEEL, preset: "party", rounds: 1, puzzles: [0, 1, 2].map(longPuzzle) },
  });
  await inspector.open(`m/${match.id}`, player);
  await checker(inspector, "wheel")(
    "toss-up",
    match,
    button(said("wheel.do.buzz_for"), TEAM_NAMES.length),
  );
}
