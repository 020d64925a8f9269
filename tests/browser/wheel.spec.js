import {
  button,
  expect,
  expectAccessible,
  MOVING,
  PHONE,
  start,
  status,
  test,
} from "./fixtures.js";
import { letter, openWheel, puzzles, solve, spinAndCall, tiles } from "./wheel.js";

const against = (kind) => [{ kind: "me" }, { kind }];

test("a desktop and a phone play three rounds to a winner", async ({ visit }) => {
  const ada = await visit("healthz", MOVING);
  await ada.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const options = {
    wedges: [500, 500, 500],
    puzzles: puzzles("Hot soup", "Cold tea", "Café noir"),
  };
  await openWheel(ada, { seats: against("open"), options });
  const bob = await visit(ada.url(), { ...PHONE, ...MOVING });
  await button(bob, "Take a seat").tap();
  await expect(tiles(bob)).toHaveAttribute("data-pattern", "___ ____");

  await letter(ada, "Spin").click();
  // While the wheel turns, nothing on the page tells where it will stop.
  await ada.waitForFunction(
    () => document.querySelector("wheel-disc sharp-canvas").style.transform,
  );
  expect(await ada.locator("main").innerText()).not.toContain("500");
  await expect(status(ada)).toHaveText("Your turn: call a consonant for 500");
  expect(await ada.evaluate(() => window.tones)).toBeGreaterThan(3);
  await expectAccessible(ada);
  await ada.keyboard.press("e");
  await expect(ada.getByRole("alert").first()).toContainText("E is a vowel");
  const lit = bob.waitForFunction(() => document.querySelector(".tile.lit, .tile.turning"));
  await ada.keyboard.press("t");
  await lit;
  await button(ada, "Buy a vowel (250)").click();
  await letter(ada, "O").click();
  await expect(tiles(bob)).toHaveAttribute("data-pattern", "_OT _O__");
  await solve(ada, "hot soup");

  await button(bob, "Next round").tap();
  await solve(ada, "cold sea");
  await expect(letter(bob, "Spin")).toBeVisible();
  for (const page of [ada, bob]) await page.emulateMedia({ reducedMotion: "reduce" });
  await spinAndCall(bob, "C");
  await expect(button(bob, "Buy a vowel")).toBeEnabled();
  await expectAccessible(bob);
  await solve(bob, "cold tea");
  await button(ada, "Next round").click();
  await solve(bob, "cafe noir");
  await expect(status(bob)).toHaveText("You win!");
  await expect(tiles(ada)).toHaveAccessibleName("Puzzle: CAFÉ; NOIR");
  await expect(ada.locator(".figure")).toHaveText(["250", "500"]);
});

test("a phone plays three rounds against the computer", async ({ visit }) => {
  const page = await visit("healthz", PHONE);
  const seats = [{ kind: "me" }, { kind: "computer", level: 5 }];
  await openWheel(page, {
    seats,
    options: { wedges: [500], puzzles: puzzles("Papa", "Tea", "Eye") },
  });
  await spinAndCall(page, "P");
  await solve(page, "papa");
  await button(page, "Next round").tap();
  await solve(page, "tea");
  await button(page, "Next round").tap();
  await solve(page, "wrong");
  await expect(page.locator(".commentary")).toContainText("Computer");
  await expect(letter(page, "Solve").or(button(page, "Rematch"))).toBeVisible({ timeout: 60_000 });
  if (await letter(page, "Solve").isVisible()) await solve(page, "eye");
  await expect(status(page)).toHaveText("You win!");

  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "Forward").click();
  await button(page, "Forward").click();
  await expect(tiles(page)).toHaveAttribute("data-pattern", "P_P_");
});

test("two taps deal a puzzle from a built-in pack, which can be given up", async ({ visit }) => {
  const page = await visit();
  await start(page, "Puzzle Wheel", "Share this device");
  await expect(tiles(page)).toHaveAttribute("data-pattern", /_/);
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toContainText("nobody banks the points");
  await button(page.getByRole("dialog"), "Give up").click();
  await button(page, "Yes, give it up").click();
  await expect(status(page)).toHaveText("Round 1 is over");
  await expect(tiles(page)).not.toHaveAttribute("data-pattern", /_/);
});

test("Hebrew fills the board from the right and sells no vowels", async ({ visit }) => {
  const page = await visit("healthz", PHONE);
  const options = { language: "he", rounds: 1, wedges: [500], puzzles: puzzles("שלום עולם") };
  await openWheel(page, { seats: against("local"), options });
  await spinAndCall(page, "ש");
  await expect(tiles(page)).toHaveAttribute("data-pattern", "ש___ ____");
  // In one step, since the board may be drawn again between two.
  const [first, second] = await page.evaluate(() =>
    [...document.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect().x),
  );
  expect(first).toBeGreaterThan(second);
  await expect(letter(page, "Solve")).toBeVisible();
  await expect(button(page, "vowel")).toHaveCount(0);
});

test("a page that was away plays the Bankrupt that it missed", async ({ visit }) => {
  const ada = await visit("healthz");
  await openWheel(ada, { seats: against("local"), options: { wedges: ["bankrupt"] } });
  const watcher = await visit(ada.url());
  await expect(tiles(watcher)).toBeVisible();
  await watcher.context().setOffline(true);
  await expect(watcher.getByText("Connection lost")).toBeVisible();
  await letter(ada, "Spin").click();
  await expect(status(ada)).toContainText("Player 2");
  await solve(ada, "wrong");
  await expect(status(ada)).toContainText("Ada");
  await watcher.context().setOffline(false);
  await expect(watcher.locator("[aria-live]")).toContainText(
    "Ada spun Bankrupt. Player 2 gave a wrong answer",
  );
});

test("the first and last of eight wedges differ in colour", async ({ visit }) => {
  const page = await visit("healthz");
  await openWheel(page, { seats: against("local"), options: { wedges: Array(8).fill(500) } });
  const colours = () =>
    page.locator("wheel-disc canvas").evaluate((canvas) =>
      [-2, -1, 0].map((wedge) => {
        const [angle, middle] = [((wedge + 0.35) * Math.PI) / 4, canvas.width / 2];
        const [x, y] = [1 + 0.8 * Math.sin(angle), 1 - 0.8 * Math.cos(angle)];
        return String(canvas.getContext("2d").getImageData(x * middle, y * middle, 1, 1).data);
      }),
    );
  await expect.poll(async () => new Set(await colours()).size).toBe(3);
});
