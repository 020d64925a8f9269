// The pages away from the table.

import { opening, said } from "../words.js";
import * as content from "./content.js";
import { button, control, link } from "./inspector.js";
import { account, guest } from "./players.js";

const { BOARD_GAMES, TEAM_NAMES, UNBROKEN_NAME } = content;
const [ME, OPEN] = [{ kind: "me" }, { kind: "open" }];
const PUZZLES = [content.longPuzzle(0), content.LONG_WORD_PUZZLE, content.longPuzzle(1)];
const PACK = { name: content.PACK_NAME, language: "ru", puzzles: PUZZLES };

async function visit(inspector, state, path, player, demands) {
  await inspector.open(path, player);
  await inspector.check(state, demands);
}

export async function visitFirstScreen(inspector) {
  const actions = [control("textbox", said("home.code")), button(said("home.join"))];
  await visit(inspector, "home", "", null, { actions });

  const player = await account(inspector.server, content.accountName(1));
  const rival = await guest(inspector.server, UNBROKEN_NAME);
  await player.post("packs", PACK);
  await player.post("matches", { game: "gomoku", seats: [ME, { kind: "computer" }] });
  await rival.post("matches", {
    game: "ultimate",
    seats: [ME, { kind: "player", name: player.name }],
  });
  await visit(inspector, "home-awaited", "", player, { shows: said("home.invited") });

  const opponents = [said("new.computer"), said("new.friend"), said("new.local")];
  for (const { game } of [...BOARD_GAMES, { game: "wheel" }]) {
    await inspector.press(opening(`title.${game}`));
    await inspector.page.getByRole("dialog").waitFor();
    await inspector.check(`new-${game}`, { actions: opponents.map((name) => button(name)) });
    if (game === "gomoku" || game === "wheel") {
      await inspector.text(said("new.more")).dispatchEvent("click");
      await inspector.check(`new-${game}-more`);
    }
    await inspector.press(said("close"));
  }

  await inspector.checkDialog(
    opening("title.solo-puzzle"),
    "new-solo-puzzle",
    button(said("new.alone")),
  );

  await inspector.open("host", player);
  const names = inspector.labelled(said("plan.name"));
  await names.first().waitFor();
  for (const [seat, name] of TEAM_NAMES.entries()) {
    if (seat === (await names.count())) await inspector.press(said("plan.add"));
    await names.nth(seat).fill(name);
  }
  await inspector.check("party-set-up", { actions: [button(said("plan.open"))] });
  await visit(inspector, "missing", "no-such-page", null, {
    actions: [link(said("matches.pick"))],
  });
}

export async function visitLists(inspector) {
  const names = [content.accountName(1), content.accountName(2), UNBROKEN_NAME];
  const [player, ...rivals] = await Promise.all(names.map((one) => account(inspector.server, one)));
  const terms = { game: "tic-tac-toe", clock: content.CHESS_CLOCK, seats: [ME, OPEN] };
  for (const rival of rivals) {
    await rival.call("PATCH", "me", { bot: true });
    let match = await player.post("matches", terms);
    await rival.join(match);
    for (let turn = 0; match.status !== "finished"; turn++) {
      const mover = turn % 2 ? rival : player;
      match = await mover.act(match, (await mover.get(`matches/${match.id}`)).legal_actions[0]);
    }
    await rival.post("matches", { ...terms, listed: true });
    await rival.post("matches", { ...terms, seats: [ME, { kind: "player", name: player.name }] });
  }
  await player.post("matches", {
    game: "wheel",
    listed: true,
    turn_seconds: content.TURN_SECONDS,
    seats: [ME, OPEN, ...TEAM_NAMES.slice(2).map((name) => ({ kind: "local", name }))],
  });

  const shows = UNBROKEN_NAME;
  await visit(inspector, "lobby", "lobby", player, {
    shows,
    actions: [button(said("lobby.post"))],
  });
  await visit(inspector, "my-matches", "matches", player, { shows });
  await visit(inspector, "rankings", "rankings", player, { shows });
  const profile = `players/${encodeURIComponent(UNBROKEN_NAME)}`;
  await visit(inspector, "profile", profile, player, {
    shows: said("profile.against"),
    actions: [button(said("profile.invite"))],
  });
}

export async function visitAccounts(inspector) {
  const email = `${UNBROKEN_NAME}@${UNBROKEN_NAME}.example.org`.toLowerCase();
  const player = await account(inspector.server, UNBROKEN_NAME, { email });
  await player.post("me/tokens", { label: content.accountName(1) });
  const visitor = await guest(inspector.server, content.personName(1));
  await visit(inspector, "account", "account", player, { shows: content.accountName(1) });
  await visit(inspector, "account-guest", "account", visitor, { shows: said("data.download") });
  await visit(inspector, "sign-up", "sign-in?to=up", visitor, { shows: said("enter.up.submit") });
  for (const [state, path, action] of [
    ["sign-in", "sign-in", said("enter.in")],
    ["forgot", "sign-in?to=forgot", said("enter.forgot.submit")],
    ["reset", "reset/token", said("reset.submit")],
    ["confirm", "confirm/token", said("confirm.submit")],
    ["unsubscribe", "unsubscribe/token", said("unsubscribe.submit")],
    ["recover", "recover/token", said("recover.submit")],
  ])
    await visit(inspector, state, path, null, { actions: [button(action)] });
}

export async function visitPacks(inspector) {
  const { page } = inspector;
  const player = await guest(inspector.server, content.personName(1));
  const { id } = await player.post("packs", PACK);
  const { share_url } = await player.post(`packs/${id}/share`);
  await visit(inspector, "packs", "packs", player, { shows: PACK.name });

  const rows = PUZZLES.map(({ category, answer, clue }) => [category, answer, clue].join("\t"));
  const list = ["Category\tAnswer\tClue", ...rows, rows[0]].join("\n");
  await inspector.labelled(said("source.paste")).fill(list);
  await inspector.press(said("source.read"));
  await inspector.check("pack-preview", { shows: said("preview.save") });

  await inspector.press(said("preview.other"));
  // No file is as long and as doubtful as this in every way at once.
  const offer = { options: {}, puzzles: PUZZLES, count: 50_000 };
  const alternatives = ["uk", "ru"].map((language) => ({ ...offer, language }));
  await page.route("**/api/v1/imports", async (route) => {
    const report = await (await route.fetch({ postData: list })).json();
    await route.fulfill({ json: { ...report, sure: false, alternatives } });
  });
  await inspector.press(said("source.read"));
  await page.locator(".readings puzzle-tiles").nth(8).waitFor({ state: "attached" });
  await inspector.check("pack-question", { shows: said("question.title") });

  page.on("dialog", (unsaved) => unsaved.accept());
  await visit(inspector, "pack-editor", `packs/${id}`, player, { shows: PUZZLES[0].answer });
  await inspector.press(said("puzzles.edit", { number: 1 }));
  await inspector.check("pack-puzzle", { shows: said("puzzle.number") });
  await visit(inspector, "shared-pack", share_url, null, {
    actions: [button(said("shared.copy"))],
  });
}
