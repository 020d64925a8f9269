import jsQR from "jsqr";
import {
  button,
  cell,
  expect,
  expectAccessible,
  MOVING,
  meet,
  PHONE,
  pauseAfterPress,
  play,
  start,
  status,
  tabTo,
  takeWayOut,
  test,
  X_WINS,
} from "./fixtures.js";

const GAME = "Tic-tac-toe";

async function press(page, target) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
  await pauseAfterPress(page);
}

async function playByKeys(page, row, col) {
  await expect(status(page)).toContainText("Your turn");
  await tabTo(page, button(page, /^Row/));
  const keys = ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft"];
  keys.push(...Array(row - 1).fill("ArrowDown"), ...Array(col - 1).fill("ArrowRight"), "Enter");
  for (const key of keys) await page.keyboard.press(key);
  await expect(cell(page, row, col)).not.toHaveAccessibleName(/empty/);
}

async function finishAgainstComputer(page, move) {
  for (;;) {
    const playable = page.locator(".cells [aria-disabled=false]").first();
    await expect(playable.or(button(page, "Rematch"))).toBeVisible();
    if (await button(page, "Rematch").isVisible()) return;
    const free = await button(page, /empty/).first().getAttribute("aria-label");
    await move(...free.match(/\d/g).map(Number));
  }
}

test("a desktop and a phone finish a match by link, watched by a third", async ({ visit }) => {
  const ada = await visit("", MOVING);
  await button(ada, new RegExp(`^${GAME}`)).click();
  await expectAccessible(ada);
  await button(ada, "Invite a friend").click();
  await expect(ada.getByText("This link works only on this computer")).toBeVisible();
  await expectAccessible(ada);

  const bob = await visit(await ada.getByLabel("Link to this match").inputValue(), PHONE);
  await expect(status(bob)).toContainText("would like to play");
  await expect(status(ada)).toHaveText("Waiting for someone to join");
  await button(bob, "Take a seat").tap();
  await expect(ada).toHaveTitle(/Your turn/);
  const eve = await visit(ada.url());
  await expect(eve.getByText("You are watching")).toBeVisible();
  await expectAccessible(bob);

  await play([ada, bob], X_WINS);
  await expect(status(ada)).toHaveText("You win!");
  await expect(status(bob)).toContainText("wins");
  await expect(eve.locator("[aria-live]")).toContainText("played square 3");
  await expectAccessible(ada);

  await button(bob, "Rematch").tap();
  await button(ada, "Accept the rematch").click();
  await play([bob], [[2, 2]]);
  await expect(cell(ada, 2, 2)).toHaveAccessibleName(/X$/);
});

test("two browsers finish a match by room code and keyboard alone", async ({ visit }) => {
  const ada = await visit();
  await press(ada, button(ada, new RegExp(`^${GAME}`)));
  await press(ada, button(ada, "Invite a friend"));
  const code = await ada.locator("b.code").textContent();
  const bob = await visit();
  await tabTo(bob, bob.getByLabel("Have a room code?"));
  await expectAccessible(bob);
  await bob.keyboard.type(`${code.toLowerCase()}\n`);
  await press(bob, button(bob, "Take a seat"));
  for (const [turn, [row, col]] of X_WINS.entries())
    await playByKeys([ada, bob][turn % 2], row, col);
  await expect(status(ada)).toHaveText("You win!");
});

test("a match against the computer is two taps away", async ({ visit }) => {
  const page = await visit("", PHONE);
  await start(page, GAME, "Play the computer");
  await finishAgainstComputer(page, (row, col) => play([page], [[row, col]]));
  await expect(button(page, "Rematch")).toBeVisible();
});

test("the computer can be played by keyboard alone", async ({ visit }) => {
  const page = await visit();
  await press(page, button(page, GAME));
  await press(page, button(page, "Play the computer"));
  await finishAgainstComputer(page, (row, col) => playByKeys(page, row, col));
  await expect(button(page, "Rematch")).toBeVisible();
});

test("at one device a double click is one move, and a taken square says so", async ({ visit }) => {
  const page = await visit("", { hasShield: true });
  await start(page, GAME, "Share this device");
  await cell(page, 2, 2).dblclick();
  await expect(status(page)).toContainText("Player 2 to play");
  await pauseAfterPress(page);
  await cell(page, 2, 2).click({ force: true });
  await expect(page.getByText("That square is taken.")).toBeVisible();
  await expect(button(page, /empty/)).toHaveCount(8);

  await takeWayOut(page, "Resign");
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(status(page)).toContainText("by resignation");
});

test("a new name stays text, reaches the opponent and shows in my matches", async ({ visit }) => {
  const [ada, bob] = await meet(visit, GAME);
  await button(ada, "change your name").click();
  await ada.getByRole("textbox").fill("x".repeat(33));
  await button(ada, "Save").click();
  await expect(ada.getByRole("dialog").getByRole("alert")).toContainText("at most 32 characters");
  await ada.getByRole("textbox").fill("<img src=x> {name}");
  await button(ada, "Save").click();
  await expect(status(bob)).toHaveText("<img src=x> {name} to play");

  await ada.getByRole("link", { name: "My matches" }).click();
  await expect(ada.getByRole("listitem")).toContainText(/<img src=x> \{name\} and .*Your turn/);
  await expectAccessible(ada);
});

test("the QR code holds the link", async ({ visit }) => {
  const page = await visit();
  await start(page, GAME, "Invite a friend");
  const pixels = await page.getByAltText("QR code").evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return [...pen.getImageData(0, 0, 200, 200).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 200, 200).data).toBe(page.url());
});

test("a visitor's right code works after a classmate's wrong ones", async ({ visit, server }) => {
  const ada = await visit();
  await start(ada, GAME, "Share this device");
  const id = new URL(ada.url()).pathname.split("/").at(-1);
  const { code } = await (await fetch(`${server.url}api/v1/matches/${id}`)).json();
  const bob = await visit("", PHONE);
  await bob.getByRole("textbox").fill(code);
  // An allowance comes back every few seconds, so the guesser keeps at it.
  await bob.route(/rooms/, async (route) => {
    while ((await fetch(`${server.url}api/v1/rooms/AAAAA`)).status !== 429);
    await route.continue();
  });
  await button(bob, "Join").click();
  await expect(bob).toHaveURL(ada.url());
});

test("a countdown follows the server when the clocks no longer agree", async ({ visit }) => {
  const page = await visit();
  const post = (path, data) =>
    page.request.post(new URL(`api/v1/${path}`, page.url()).href, { data });
  await post("guests", {});
  const seats = [{ kind: "me" }, { kind: "local" }];
  const made = await post("matches", { game: "tic-tac-toe", seats, turn_seconds: 600 });
  await page.goto((await made.json()).url);
  await expect(page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
  });
  await play([page], X_WINS.slice(0, 1));
  await expect(page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
});
