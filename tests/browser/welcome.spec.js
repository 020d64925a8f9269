// Names, praise and plain words.

import { api } from "./accounts.js";
import {
  button,
  cell,
  expect,
  MOVING,
  PHONE,
  play,
  start,
  status,
  test,
  X_WINS,
} from "./fixtures.js";
import { arrive, confirm, join, openParty, press } from "./party.js";
import { openWheel, puzzles, spinAndCall } from "./wheel.js";

const nameBox = (page) => page.getByRole("textbox", { name: "What should the others call you?" });

test("a name is asked for once, on inviting or joining, with a made-up one ready", async ({
  visit,
  server,
}) => {
  const ada = await visit();
  await start(ada, "Tic-tac-toe", "Invite a friend");
  await expect(nameBox(ada)).toHaveValue((await api(ada, "me")).name);
  await nameBox(ada).fill("Ada");
  await press(ada, "Save");
  await expect(nameBox(ada)).toBeHidden();

  const bob = await visit(ada.url(), PHONE);
  await expect(status(bob)).toHaveText("Ada would like to play");
  const madeUp = await nameBox(bob).inputValue();
  expect(madeUp).toMatch(/^\w+ \w+$/);
  await press(bob, "Take a seat");
  await expect(ada.locator(".seat bdi")).toHaveText(["Ada", madeUp]);

  for (const page of [ada, bob]) {
    await page.goto(server.url);
    await start(page, "Tic-tac-toe", "Invite a friend");
    await expect(button(page, "Copy link")).toBeVisible();
    await expect(nameBox(page)).toBeHidden();
  }
});

test("a win over the computer is celebrated, remembered, and leads to the next level", async ({
  visit,
  server,
}) => {
  const page = await visit("healthz", MOVING);
  await api(page, "guests", {});
  const seats = [{ kind: "me" }, { kind: "computer", level: 1 }];
  // With a line of two, whoever takes the middle wins on the next move.
  const options = { rows: 3, cols: 3, line: 2 };
  await page.goto((await api(page, "matches", { game: "gomoku", seats, options })).url);
  await play([page], [[2, 2]]);
  await page.locator(".cells [aria-disabled=false]").first().click();
  await expect(page.getByText("You beat level 1!")).toBeVisible();
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "drift");

  await press(page, "Try the next level");
  await expect(page.locator(".seat").last()).toContainText("level 2");
  await expect(button(page, /^Row/)).toHaveCount(9);
  await page.goto(server.url);
  await button(page, /^Gomoku/).click();
  await expect(page.getByRole("radio", { name: /beaten/ })).toHaveValue("1");
  await expect(page.getByRole("radio", { checked: true })).toHaveValue("2");
});

test("Resign is folded away, and then asks", async ({ visit }) => {
  const page = await visit("", PHONE);
  await start(page, "Tic-tac-toe", "Share this device");
  await play([page], X_WINS.slice(0, 2));
  await expect(button(page, /Resign|Cancel/)).toHaveCount(0);
  await page.getByText("Want to stop?").tap();
  await press(page, "Resign");
  await confirm(page, "Keep playing");
  await expect(cell(page, 3, 3)).toBeEnabled();
});

test("a party's phone has the rules, no cross, and words for a seat taken out", async ({
  visit,
}) => {
  const host = await visit("healthz");
  const seats = ["Owls", "Foxes", "Bears"].map((name) => ({ kind: "team", name }));
  const { code, url } = await openParty(host, seats, { toss_up: false });
  const screen = await visit(`${url}/screen`);
  const phone = await join(await arrive(visit, code), "Ada", "Owls");
  await expect(screen.getByText("Welcome, Ada!")).toBeVisible();
  // A cross is the only symbol that is not a closed outline.
  await expect(phone.locator(".identity .shape path")).toHaveAttribute("d", /z$/);
  await press(phone, "How to play");
  await expect(phone.getByRole("dialog")).toContainText(/buzz.*vowel/is);
  await press(phone, "Close");

  await press(host, "Start");
  await button(host, "Edit Bears").click();
  await press(host, "Take this seat out");
  await press(host.getByRole("dialog").last(), "Take this seat out");
  await expect(screen.locator(".seat").last()).toContainText("out of the game");
  await expect(screen.locator("[aria-live]")).toContainText("Bears is out of the game");
  await expect(screen.locator("main")).not.toContainText("resigned");
});

test("the Hebrew rules sell no vowel, and a reload keeps the commentary", async ({ visit }) => {
  const page = await visit("healthz");
  const options = { language: "he", rounds: 1, wedges: [500], puzzles: puzzles("שלום עולם") };
  await openWheel(page, { seats: [{ kind: "me" }, { kind: "local" }], options });
  await press(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText("Spin");
  await expect(page.getByRole("dialog")).not.toContainText(/vowel|consonant/);
  await press(page, "Close");

  await spinAndCall(page, "ש");
  const commentary = page.locator(".commentary");
  await expect(commentary).toContainText("found");
  const said = await commentary.textContent();
  await page.reload();
  await expect(commentary).toHaveText(said);
});
