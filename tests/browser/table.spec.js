import { account, api, go, link, seat } from "./accounts.js";
import {
  button,
  cell,
  expect,
  expectAccessible,
  PHONE,
  play,
  status,
  takeWayOut,
  test,
  X_WINS,
} from "./fixtures.js";
import { confirm, press } from "./party.js";

const clocks = (page) => page.getByRole("timer");
const secondsOn = async (clock) => {
  const [minutes, seconds] = (await clock.innerText()).split(":").map(Number);
  return 60 * minutes + seconds;
};

test("two browsers play with a clock, a take-back and an agreed draw across a restart", async ({
  visit,
  server,
}) => {
  const ada = await visit();
  await button(ada, /^Tic-tac-toe/).click();
  await ada.getByText("More choices").click();
  await ada.getByLabel("Time per move").selectOption("30 seconds");
  await ada.getByLabel("Chess clock").selectOption("15 min + 10 sec a move");
  await expect(ada.getByLabel("Time per move")).toHaveValue("");
  await press(ada, "Invite a friend");
  const bob = await visit(await ada.getByLabel("Link to this match").inputValue(), PHONE);
  await expect(clocks(bob)).toHaveText(["15:00", "15:00"]);
  await press(bob, "Take a seat");
  const restart = async () => {
    await server.kill();
    await expect(bob.getByText("Connection lost")).toBeVisible();
    await server.start();
    for (const page of [ada, bob]) await expect(page.getByText("Connection lost")).toBeHidden();
  };

  await play([ada, bob], X_WINS.slice(0, 2));
  const bobsTime = await clocks(bob).last().innerText();
  await expect(clocks(ada).last()).toHaveText(bobsTime);
  expect(await secondsOn(clocks(bob).last())).toBeGreaterThan(15 * 60);

  await press(bob, "Take back");
  await expect(bob.getByText("You have asked to take your move back")).toBeVisible();
  await restart();
  await expect(clocks(ada).last()).toHaveText(bobsTime);
  // An outage counts from the last heartbeat, so she may get some of this turn back, but no more.
  const adasTime = await secondsOn(clocks(ada).first());
  expect(adasTime).toBeLessThanOrEqual(15 * 60 + 10);
  await expect.poll(() => secondsOn(clocks(bob).first())).toBeLessThan(adasTime);
  await press(ada, "Allow it");
  await expect(cell(bob, 2, 1)).toHaveAccessibleName(/empty/);
  await expect(status(bob)).toHaveText(/^Your turn/);
  await play([bob], [[2, 2]]);

  await takeWayOut(ada, "Offer a draw");
  await confirm(ada, "Offer a draw");
  await press(bob, "Decline");
  await expect(ada.locator(".calls")).toContainText("declined the draw");
  await expect(button(ada, "Offer a draw")).toBeHidden();
  await play([ada], [[3, 3]]);
  await takeWayOut(ada, "Offer a draw");
  await confirm(ada, "Offer a draw");
  await expect(button(ada, "Withdraw")).toBeVisible();
  await restart();
  await expectAccessible(bob);
  await press(bob, "Agree to a draw");
  await press(ada, "Withdraw");
  await takeWayOut(ada, "Offer a draw");
  await confirm(bob, "Agree to a draw");
  await expect(bob.getByText("That offer no longer stands")).toBeVisible();
  await confirm(ada, "Offer a draw");
  await press(bob, "Agree to a draw");
  await confirm(bob, "Agree to a draw");
  for (const page of [ada, bob]) await expect(status(page)).toHaveText("A draw (by agreement)");

  await link(bob, "Replay").click();
  await expect(clocks(bob)).toHaveText(["15:00", "15:00"]);
  await button(bob, "played square 4").click();
  await expect(clocks(bob).last()).toHaveText(bobsTime);
  await press(bob, "Forward");
  await expect(status(bob)).toContainText("A move was taken back");
  await expect(cell(bob, 2, 1)).toHaveAccessibleName(/empty/);
  await expectAccessible(bob);
});

test("the computer allows a take-back, declines a draw, and plays on from a replay", async ({
  visit,
}) => {
  const page = await visit("", { hasShield: true });
  await button(page, /^Gomoku/).click();
  await page.getByText("More choices").click();
  await page.getByLabel("Rows").selectOption("7");
  await press(page, "Play the computer");
  const stones = page.getByRole("button", { name: /, (black|white)$/ });
  const move = async (row, col, count) => {
    await play([page], [[row, col]]);
    await expect(stones).toHaveCount(count);
  };
  await expect(button(page, "Hint")).toBeVisible();
  await expect(button(page, "Take back")).toBeHidden();
  await move(1, 1, 2);
  await move(7, 15, 4);
  await button(page, "Take back").dblclick({ delay: 60 });
  await expect(stones).toHaveCount(2);
  await move(1, 15, 4);
  await takeWayOut(page, "Offer a draw");
  await confirm(page, "Offer a draw");
  await expect(page.locator(".calls")).toHaveText("Computer declined the draw.");
  await takeWayOut(page, "Resign");
  await confirm(page, "Resign");

  await link(page, "Replay").click();
  await button(page, "played o1").click();
  await press(page, "Play on from here");
  await page.getByLabel("Play as Computer").check();
  await press(page, "Play the computer");
  await expect(page.getByText("From a set position")).toBeVisible();
  await expect(status(page)).toHaveText(/^Your turn/);
  await expect(stones).toHaveCount(3);
  await expect(cell(page, 7, 15)).toHaveAccessibleName(/empty/);
  await expect(cell(page, 8, 1)).toHaveCount(0);
});

test("rematches keep a running score, and one that is withdrawn cannot be accepted", async ({
  visit,
  server,
}) => {
  const pages = [await account(visit, "Ada"), await account(visit, "Bob", PHONE)];
  const [ada, bob] = pages;
  const path = await seat(ada, bob);
  await Promise.all(pages.map((page) => go(page, server, path)));
  await play(pages, X_WINS.slice(0, 1));
  await expect(status(ada)).toHaveText("Bob to play");
  await expect(button(ada, /take back/i)).toBeHidden();
  await play([bob, ada], X_WINS.slice(1));

  await press(ada, "Rematch");
  await expect(button(bob, "Accept the rematch")).toBeVisible();
  await takeWayOut(ada, "Cancel match");
  await confirm(ada, "Cancel match");
  await press(bob, "Rematch");
  await expect(status(bob)).toHaveText("Waiting for Ada");
  await link(ada, /My matches 1/).click();
  await link(ada, "You are invited").click();
  await press(ada, "Accept");
  await expect(ada.locator(".seat")).toContainText([/Bob0 wins/, /Adayou · 1 win/]);
  await play([bob, ada], X_WINS);
  await expect(ada.locator(".seat")).toContainText([/Bob1 win/, /Adayou · 1 win/]);
});

for (const sockets of ["open", "blocked"]) {
  test(`a page hears of a turn where sockets are ${sockets}`, async ({ visit, server }) => {
    const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob")];
    const path = (await seat(ada, bob)).replace("m/", "matches/");
    if (sockets === "blocked") await bob.routeWebSocket(/live/, (socket) => socket.close());
    await go(bob, server, "matches");
    const card = bob.getByRole("listitem");
    await expect(card).toContainText("Ada to play");
    await api(ada, `${path}/actions`, { action: { type: "place", row: 0, col: 0 } });
    await expect(card).toContainText("Your turn");
    await expect(link(bob, "My matches")).toHaveAccessibleName("My matches 1 waiting for you");
    await api(ada, `${path}/resign`, {});
    await expect(link(bob, "My matches")).toHaveText("My matches");
  });
}
