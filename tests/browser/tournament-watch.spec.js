import {
  button,
  expect,
  expectAccessible,
  MOVING,
  PHONE,
  setSession,
  status,
  test,
} from "./fixtures.js";
import { Club } from "./tournament.js";

test.use({ serverSetup: { options: ["--no-rate-limits"] } });

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
/** How long the big screen stays on one page of boards. */
const TURN_MS = 8000;
const GREETING_MS = 10_000;

const link = (page, name) => page.getByRole("link", { name });
const tiles = (page) => page.getByRole("list", { name: "This round's boards" }).locator("li");

/** Opens a page whose timers the test moves on, and lists its sockets and readings of pairings. */
async function watch(visit, club, path, options, player) {
  const page = await visit("healthz", options);
  if (player) await setSession(page, club.server, player);
  const [sockets, readings] = [[], []];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.pathname.endsWith("/pairings")) readings.push(url.searchParams.get("round"));
  });
  await page.clock.install();
  await page.goto(new URL(`t/${club.id}/${path}`, club.server.url).href);
  return { page, sockets, readings };
}

test("the big screen greets, follows the boards on one socket, and never shows who is last", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { rounds: 3, advance: "auto", break_seconds: 600 });
  const { page, sockets } = await watch(visit, club, "screen", PROJECTOR);
  await club.join("Ada", "Bob", "Cy", "Di");
  await expect(page.getByText("Welcome, Di!")).toBeVisible();
  await club.direct("start");
  await expect(tiles(page).locator("canvas")).toHaveCount(2);
  await expect(page.locator(".corner .code")).toHaveText(club.code);

  const [[first, loser], [third]] = (await club.read()).pairings.map((board) => board.entrants);
  const canvas = tiles(page).first().locator("canvas");
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const blank = await picture();
  await club.playOut(first);
  await expect(page.getByText(`${first} takes the lead!`)).toBeVisible();
  await expect.poll(picture).not.toBe(blank);
  await expect(tiles(page).first()).toContainText(`${first}1(won)${loser}0`);

  await club.direct("pause");
  await expect(page.getByText("Paused")).toBeVisible();
  await club.direct("resume");
  await club.playOut(third, "draw");
  await expect(status(page)).toHaveText("Next: Round 2");
  await expect(page.getByRole("timer")).toBeVisible();
  const leaders = page.getByRole("list", { name: "In the lead" });
  await expect(leaders.locator("li")).toHaveCount(3);
  await expect(leaders).not.toContainText(loser);
  await expectAccessible(page);

  await club.direct("end");
  await expect(status(page)).toHaveText(`${first} wins!`);
  const podium = page.getByRole("region", { name: "Podium" });
  await expect(podium.locator('[data-place="2"] .name')).toHaveCount(2);
  await expect(podium).toContainText("The host ended it early.");
  await expect(podium).not.toContainText(loser);
  expect(sockets).toHaveLength(1);
});

test("a bye is not hailed as a lead, and a latecomer's welcome passes", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { rounds: 2 });
  await club.join("Ada", "Bob", "Cy");
  const { page } = await watch(visit, club, "screen", PROJECTOR);
  await club.direct("start");
  await expect(page.getByText("Who will take the lead?")).toBeVisible();
  await club.playOut((await club.read()).pairings.find(({ match }) => match).entrants[0], "draw");
  await expect(page.locator(".lead-news")).toContainText("is in the lead");
  await club.join("Di");
  await expect(page.getByText("Welcome, Di!")).toBeVisible();
  await page.clock.fastForward(GREETING_MS);
  await expect(page.getByText("Welcome, Di!")).toBeHidden();
});

test("a wall turns its pages only while boards in play are out of view", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { game: "gomoku" });
  await club.join(...Array.from({ length: 19 }, (_, number) => `Pupil ${number}`));
  await club.host.post(`tournaments/${club.id}/join`, {});
  await club.direct("lock");
  await club.join("Stranger");
  await club.direct("start");
  const { page } = await watch(visit, club, "screen", PROJECTOR, club.host);
  await expect(tiles(page).locator("canvas")).toHaveCount(8);
  await test.step("a host who plays keeps the screen, which names nobody who waits", async () => {
    await expect(link(page, "Your match is on")).toHaveAttribute("target", "parlour-play");
    await expect(page.locator("main")).not.toContainText("Stranger");
  });
  await expect(tiles(page).last()).toContainText("Board 8");
  await page.clock.fastForward(TURN_MS);
  await expect(tiles(page).last()).toContainText("Board 10");

  for (const board of [1, 2]) await club.direct("set_result", { round: 1, board, points: [1, 0] });
  await expect(page.getByText("8 of 10 boards are in play.")).toBeVisible();
  await page.clock.fastForward(TURN_MS);
  await page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => window.changes++).observe(
      document.querySelector(".hall"),
      everything,
    );
  });
  await page.clock.runFor(TURN_MS);
  expect(await page.evaluate(() => window.changes)).toBe(0);
  await expect(tiles(page).first()).toContainText("Board 3");
});

test("a bracket shows extra matches and the lot, and the last board is seen before the podium", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "knockout", advance: "auto" });
  await club.join("Ada", "Bob", "Cy");
  await club.direct("start");
  const { page } = await watch(visit, club, "screen", { ...PROJECTOR, ...MOVING });
  const [name] = (await club.read()).pairings.find(({ match }) => match).entrants;
  for (const _ of [1, 2, 3]) await club.playOut(name, "draw");
  await expect(status(page)).toHaveText("Final");
  await page.clock.fastForward(1000);
  const semis = page.getByRole("list", { name: "Semi-finals" });
  await expect(semis).toContainText("extra matches after a tie · decided by lot");
  await expect(semis).toContainText("has a bye");
  await expect(page.getByText(/were level, and \w+ won by lot/)).toBeVisible();

  const [champion] = (await club.read()).pairings[0].entrants;
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  await club.playOut(champion);
  await expect(tiles(page)).toContainText(`${champion}1(won)`);
  await page.clock.resume();
  await page.clock.fastForward(TURN_MS);
  await expect(status(page)).toHaveText(`${champion} wins!`);
});

test("the cross table leads to a replay that plays itself, and keeps corrections on record", async ({
  visit,
  server,
}) => {
  const terms = { format: "round_robin", matches_per_pairing: 2, openings: "random" };
  const club = await Club.open(server, { ...terms, game: "four-in-a-row" });
  await club.join("Ada", "Bob", "Cy");
  await club.direct("start");
  const { page, readings } = await watch(visit, club, "table", PHONE);
  const { board, entrants } = (await club.read()).pairings.find(({ match }) => match);
  const [winner, loser] = entrants;
  const result = button(page, `Round 1, ${winner} against ${loser}`);
  await expect(result).toBeVisible();
  for (const _ of [1, 2]) await club.resign(loser);
  await expect(result).toHaveAccessibleName(/2–0/);
  expect(readings).toEqual([]);

  await club.direct("set_result", { round: 1, board, points: [1.5, 0.5] });
  await expect(result).toHaveAccessibleName(/1½–½, corrected/);
  await expect(page.getByText("the host changed 2–0 to 1½–½.")).toBeVisible();
  expect(readings).toEqual(["1"]);
  await expectAccessible(page);
  for (const file of ["Standings", "Pairings"]) {
    const href = await link(page, `${file} (CSV)`).getAttribute("href");
    expect(await (await page.request.get(href)).text()).toContain(winner);
  }

  await result.click();
  await expect(link(page, /^Match \d 1–0$/)).toHaveCount(2);
  await link(page, "Match 2").click();
  await expect(status(page)).toContainText(`${loser} resigned`);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  await button(page, "Play the moves").dispatchEvent("click");
  await expect(status(page)).toHaveText("The opening");
  await expect(button(page, /, [XO]$/).first()).toBeVisible();
  await button(page, "Pause").dispatchEvent("click");
  await page.clock.runFor(2000);
  await expect(status(page)).toHaveText("The opening");
  await expect(link(page, "Back to the tournament")).toHaveAttribute("href", `t/${club.id}`);
});
