// The pages away from the table.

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
  const actions = [control("textbox", "Have a room code?"), button("Join")];
  await visit(inspector, "home", "", null, { actions });

  const player = await account(inspector.server, content.accountName(1));
  const rival = await guest(inspector.server, UNBROKEN_NAME);
  await player.post("packs", PACK);
  await player.post("matches", { game: "gomoku", seats: [ME, { kind: "computer" }] });
  await rival.post("matches", {
    game: "ultimate",
    seats: [ME, { kind: "player", name: player.name }],
  });
  await visit(inspector, "home-awaited", "", player, { shows: /an invitation from/ });

  const opponents = ["Play the computer", "Invite a friend", "Share this device"];
  for (const { game, title } of [...BOARD_GAMES, { game: "wheel", title: "Puzzle Wheel" }]) {
    await inspector.press(new RegExp(`^${title}`, "i"));
    await inspector.page.getByRole("dialog").waitFor();
    await inspector.check(`new-${game}`, { actions: opponents.map((name) => button(name)) });
    if (game === "gomoku" || game === "wheel") {
      await inspector.page.getByText("More choices").dispatchEvent("click");
      await inspector.check(`new-${game}-more`);
    }
    await inspector.press("Close");
  }

  await inspector.checkDialog(/^Solo Puzzle/, "new-solo-puzzle", button("Play"));

  await inspector.open("host", player);
  const names = inspector.page.getByLabel(/^Name of seat/);
  await names.first().waitFor();
  for (const [seat, name] of TEAM_NAMES.entries()) {
    if (seat === (await names.count())) await inspector.press("Add a seat");
    await names.nth(seat).fill(name);
  }
  await inspector.check("party-set-up", { actions: [button("Open the room")] });
  await visit(inspector, "missing", "no-such-page", null, { actions: [link("Pick a game")] });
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
  await visit(inspector, "lobby", "lobby", player, { shows, actions: [button("Post a match")] });
  await visit(inspector, "my-matches", "matches", player, { shows });
  await visit(inspector, "rankings", "rankings", player, { shows });
  const profile = `players/${encodeURIComponent(UNBROKEN_NAME)}`;
  await visit(inspector, "profile", profile, player, {
    shows: /against/,
    actions: [button("Invite to a match")],
  });
}

export async function visitAccounts(inspector) {
  const email = `${UNBROKEN_NAME}@${UNBROKEN_NAME}.example.org`.toLowerCase();
  const player = await account(inspector.server, UNBROKEN_NAME, { email });
  await player.post("me/tokens", { label: content.accountName(1) });
  const visitor = await guest(inspector.server, content.personName(1));
  await visit(inspector, "account", "account", player, { shows: content.accountName(1) });
  await visit(inspector, "account-guest", "account", visitor, { shows: "Download my data" });
  await visit(inspector, "sign-up", "sign-in?to=up", visitor, { shows: "Sign up" });
  for (const [state, path, action] of [
    ["sign-in", "sign-in", "Sign in"],
    ["forgot", "sign-in?to=forgot", "Send the link"],
    ["reset", "reset/token", "Save and sign in"],
    ["confirm", "confirm/token", "Confirm"],
    ["unsubscribe", "unsubscribe/token", "Unsubscribe"],
    ["recover", "recover/token", "Continue as that guest"],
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
  await page.getByLabel("Or paste or type a list").fill(list);
  await inspector.press("Read the list");
  await inspector.check("pack-preview", { shows: "Save pack" });

  await inspector.press("Use another list");
  // No file is as long and as doubtful as this in every way at once.
  const offer = { options: {}, puzzles: PUZZLES, count: 50_000 };
  const alternatives = ["uk", "ru"].map((language) => ({ ...offer, language }));
  await page.route("**/api/v1/imports", async (route) => {
    const report = await (await route.fetch({ postData: list })).json();
    await route.fulfill({ json: { ...report, sure: false, alternatives } });
  });
  await inspector.press("Read the list");
  await page.locator(".readings puzzle-tiles").nth(8).waitFor({ state: "attached" });
  await inspector.check("pack-question", { shows: "Which one is right?" });

  page.on("dialog", (unsaved) => unsaved.accept());
  await visit(inspector, "pack-editor", `packs/${id}`, player, { shows: PUZZLES[0].answer });
  await inspector.press("Edit puzzle 1");
  await inspector.check("pack-puzzle", { shows: "Place in the pack" });
  await visit(inspector, "shared-pack", share_url, null, { actions: [button("Take a copy")] });
}
