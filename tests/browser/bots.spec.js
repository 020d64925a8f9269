// Players for whom a program plays: their mark, and their forfeits.

import { link } from "./accounts.js";
import { button, expect, expectAccessible, status, test, visitAs } from "./fixtures.js";
import { account, bot, guest } from "./layout/players.js";
import { Club } from "./tournament.js";

test.use({ serverSetup: { options: ["--no-rate-limits"] } });

const SEATS = [{ kind: "me" }, { kind: "open" }];
const marks = (scope) => scope.locator(".bot");
const row = (page, hasText) => page.getByRole("row").filter({ hasText });

for (const [forfeit, why] of [
  ["illegal_move", "made an illegal move"],
  ["crashed", "crashed"],
  ["timeout", "took too long"],
]) {
  test(`a match, its big screen and its replay say that a program ${why}`, async ({
    visit,
    server,
  }) => {
    const [robo, ada] = [await bot(server, "Robo"), await guest(server, "Ada")];
    const match = await robo.post("matches", { game: "tic-tac-toe", seats: SEATS });
    await ada.join(match);
    const page = await visitAs(visit, ada, `m/${match.id}`);
    await expect(status(page)).toHaveText("Robo (bot) to play");
    await expect(page.locator(".seat .name")).toHaveText(["Robobot", "Ada"]);

    await robo.post(`matches/${match.id}/resign`, { forfeit });
    await expect(status(page)).toHaveText(`You win! (by forfeit: the losing program ${why})`);
    await expect(page.locator("main")).not.toContainText(/resign/i);
    const screen = await visit(`m/${match.id}/screen`);
    await expect(status(screen)).toContainText(`the losing program ${why}`);

    await link(page, "Replay").click();
    await button(page, "Last move").click();
    await expect(status(page)).toHaveText(`Robo (bot) forfeited: the program ${why}.`);
    await expect(marks(page.locator(".seats"))).toHaveCount(1);
  });
}

test("a rematch against a bot that has gone says how to keep it", async ({ visit, server }) => {
  const [robo, ada] = [await bot(server, "Robo"), await guest(server, "Ada")];
  const match = await robo.post("matches", { game: "tic-tac-toe", seats: SEATS });
  await ada.join(match);
  await robo.post(`matches/${match.id}/resign`);
  const page = await visitAs(visit, ada, `m/${match.id}`);
  await button(page, "Rematch").click();
  const hint = page.getByText("parlour bot comes only if it was started with --accept");
  await expect(hint).toBeVisible();
  await robo.post(`matches/${match.id}/rematch`);
  await expect(page.locator("main")).toHaveAttribute("data-status", "playing");
  await expect(hint).toBeHidden();
});

test("the lobby, the lists and the profiles mark a bot, and no name can", async ({
  visit,
  server,
}) => {
  const [robo, ada] = [await account(server, "Robo"), await account(server, "Ada")];
  await robo.call("PATCH", "me", { bot: true });
  const terms = { game: "tic-tac-toe", seats: SEATS };
  const match = await robo.post("matches", terms);
  await ada.join(match);
  for (const [turn, at] of [0, 3, 1, 4, 2].entries()) {
    await [robo, ada][turn % 2].act(match, { type: "place", row: Math.floor(at / 3), col: at % 3 });
  }
  for (const player of [robo, await guest(server, "Eve bot")]) {
    await player.post("matches", { ...terms, listed: true });
  }

  const page = await visitAs(visit, ada, "lobby");
  await expect(marks(link(page, /Robo/))).toHaveText("bot");
  await expect(
    link(page, /Eve bot/)
      .locator(".tag")
      .first(),
  ).toHaveText("guest");
  await expect(marks(page)).toHaveCount(1);
  await page.goto(`${server.url}matches`);
  await expect(link(page, /Robo \(bot\) and Ada/)).toContainText("Robo (bot) wins");
  await page.goto(`${server.url}rankings`);
  await expect(row(page, "Robo").getByRole("img", { name: "bot" })).toBeVisible();
  await expect(marks(page)).toHaveCount(1);
  await expectAccessible(page);
  await link(page, "Robo").click();
  await expect(status(page)).toHaveText("Robo bot");
  await link(page, /^Ada$/).click();
  await expect(page.locator(".results")).toContainText("against Robo bot");
  await expect(marks(page)).toHaveCount(1);
});

test("a party marks a bot in a team, for the host, the room and its own phone", async ({
  visit,
  server,
}) => {
  const [host, robo, ada] = [
    await guest(server, "Host"),
    await bot(server, "Robo"),
    await guest(server, "Ada"),
  ];
  const seats = ["Owls", "Foxes"].map((name) => ({ kind: "team", name }));
  const match = await host.post("matches", { game: "wheel", hosted: true, seats });
  await ada.join(match, { seat: 1 });
  await robo.join(match, { seat: 0 });
  for (const [player, path, place] of [
    [host, "/host", ".members li"],
    [host, "/screen", ".member"],
    [robo, "", ".identity"],
  ]) {
    const page = await visitAs(visit, player, `m/${match.id}${path}`);
    const entries = page.locator(place).filter({ has: page.getByRole("img", { name: "bot" }) });
    await expect(entries).toContainText(["Robo"]);
    await expect(entries).toHaveCount(1);
  }
});

test("only a marked player's account page offers to take the mark off", async ({
  visit,
  server,
}) => {
  const robo = await bot(server, "Robo");
  const page = await visitAs(visit, robo, "account");
  await expect(page.getByRole("heading", { name: "Marked as a bot" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Take the mark off").click();
  await expect(page.getByText("The mark is off.")).toBeFocused();
  expect((await robo.get("me")).bot).toBeUndefined();
  await page.reload();
  await expect(page.getByText("Download my data")).toBeVisible();
  await expect(page.getByText("Marked as a bot")).toBeHidden();
});

test("a tournament tells its host how a program enters, and marks it to the end", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "round_robin" });
  await club.joinBots("Robo", "Tin");
  await club.join("Ada", "Bob");
  const path = `t/${club.id}`;
  const host = await visitAs(visit, club.host, `${path}/host`);
  const screen = await visit(`${path}/screen`);
  const entrant = await visitAs(visit, club.players.get("Ada"), path);
  await host.getByText("Enter a program").click();
  await expect(host.locator(".direct-bots code")).toHaveText(
    new RegExp(`^parlour bot http://\\S+/${path} -- python3 mine.py$`),
  );
  await expectAccessible(host);
  const marked = (page, selector) => page.locator(selector).filter({ has: marks(page) });
  await expect(marked(host, ".direct-arrivals li")).toContainText(["Tin", "Robo"]);
  await expect(marked(screen, ".member")).toHaveText(["Robo", "Tin"]);
  await expect(marked(entrant, ".member")).toHaveText(["Tin", "Robo"]);
  await expect(entrant.getByText("Enter a program")).toBeHidden();

  await club.direct("start");
  await expect(marks(screen.locator("board-wall"))).toHaveCount(2);
  await expect(marks(host.locator(".round-list"))).toHaveCount(2);
  await expect(host.getByText("Enter a program")).toBeHidden();
  const { seats } = await club.matchOf("Robo");
  const rival = seats.find(({ name }) => name !== "Robo").name;
  await club.resign(rival, { forfeit: "crashed" });
  await expect(screen.locator("board-wall")).toContainText("forfeit: crashed");
  await expect(marked(screen, ".leaderboard .seat")).toContainText(["Robo"]);

  await club.direct("end");
  await expect(status(screen)).toContainText("Robo (bot)");
  await expect(marked(screen, ".podium .name")).toHaveText(["Robo"]);
  const table = await visit(`${path}/table`);
  await expect(marked(table, ".cross-table tbody th")).toContainText(["Robo", "Tin"]);
  await expect(marks(table.locator(".full-standings"))).toHaveCount(2);
  await expectAccessible(table);
});

test("a bracket marks a bot, also where it waits for its next opponent", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "knockout" });
  await club.joinBots("Robo");
  await club.join("Ada", "Bob", "Cy");
  await club.direct("start");
  const { seats } = await club.matchOf("Robo");
  await club.resign(seats.find(({ name }) => name !== "Robo").name);
  const screen = await visit(`t/${club.id}/screen`);
  const marked = screen.locator(".bracket .pairing-side").filter({ has: marks(screen) });
  await expect(marked.locator("bdi")).toHaveText(["Robo", "Robo"]);
});
