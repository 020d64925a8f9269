// What browsers and their settings do differently.

import { button, cell, expect, MOVING, PHONE, start, status, test } from "./fixtures.js";
import { arrive, join, openParty, press } from "./party.js";
import { openWheel, puzzles, tiles } from "./wheel.js";

const TEAMS = ["Owls", "Foxes"].map((name) => ({ kind: "team", name }));

test("the big screen makes its audio context during a click", async ({ visit }) => {
  const host = await visit("healthz");
  const { url } = await openParty(host, TEAMS, {});
  const screen = await visit("healthz");
  await screen.addInitScript(() => {
    window.madeDuring = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.madeDuring.push(window.event?.type);
      }
    };
  });
  await screen.goto(`${url}/screen`);
  await screen.getByText("Click for sound").click();
  await expect(screen.getByText("Click for sound")).toBeHidden();
  expect(await screen.evaluate(() => window.madeDuring)).toEqual(["click"]);
});

/** Runs in the page, in place of the browser's own. */
function recordWakeLocks() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = new EventTarget();
    lock.release = () => {
      window.locks.splice(window.locks.indexOf(lock), 1);
      lock.dispatchEvent(new Event("release"));
    };
    window.locks.push(lock);
    return lock;
  };
}

test("each of a party's pages holds a wake lock, and asks again when it is lost", async ({
  visit,
}) => {
  const host = await visit("healthz");
  const { code, url } = await openParty(host, TEAMS, {});
  const phone = await join(await arrive(visit, code), "Ada");
  const locksOf = (page) => expect.poll(() => page.evaluate(() => window.locks.length));
  for (const page of [await visit(`${url}/screen`, MOVING), host, phone]) {
    await page.addInitScript(recordWakeLocks);
    await page.reload();
    await locksOf(page).toBe(1);
    await page.evaluate(() => window.locks[0].release());
    await locksOf(page).toBe(0);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await locksOf(page).toBe(1);
  }
  await host.getByText("Want to stop?").click();
  await press(host, "Cancel the party");
  await press(host.getByRole("dialog"), "Cancel the party");
  for (const page of [host, phone]) await locksOf(page).toBe(0);
});

test("where there is no wake lock, a silent video plays from the first press", async ({
  visit,
}) => {
  const host = await visit("healthz");
  await host.addInitScript(() => delete Navigator.prototype.wakeLock);
  await openParty(host, TEAMS, {});
  await press(host, "Start");
  await expect(host.locator("video")).toHaveJSProperty("paused", false);
});

test("blank tiles show with forced colours, and no tile is for translating", async ({ visit }) => {
  const page = await visit("healthz", { forcedColors: "active" });
  const seats = [{ kind: "me" }, { kind: "local" }];
  await openWheel(page, { seats, options: { rounds: 1, puzzles: puzzles("Pepper pot") } });
  const edgeOf = (kind) => tiles(page).locator(kind).first();
  await expect(edgeOf(".tile")).toHaveCSS("border-top-width", "1px");
  await expect(edgeOf(".no-tile")).toHaveCSS("border-top-width", "0px");
  await expect(edgeOf(".tile")).toHaveJSProperty("translate", false);
});

test("a fault in the script is not blamed on the server", async ({ browser, server }) => {
  // Not by `visit`, which fails a test for such a fault.
  const page = await browser.newPage();
  await page.goto(server.url);
  await button(page, /^Tic-tac-toe/).click();
  await page.evaluate(() => delete window.AbortController);
  const reported = page.waitForEvent("pageerror");
  await button(page, "Play the computer").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("wrong on this page");
  expect((await reported).message).toContain("AbortController");
  await page.context().close();
});

test("one's own move is drawn before the server answers, and taken back if refused", async ({
  visit,
}) => {
  const page = await visit("", PHONE);
  await start(page, "Four in a row", "Share this device");
  const picture = () => page.locator("grid-board canvas").evaluate((it) => it.toDataURL());
  await expect(cell(page, 1, 4)).toBeEnabled();
  const empty = await picture();
  const hold = () => new Promise((held) => page.route("**/actions", held, { times: 1 }));

  const refused = hold();
  await cell(page, 1, 4).tap();
  await expect(cell(page, 6, 4)).toHaveAccessibleName(/X$/);
  await expect.poll(picture).not.toBe(empty);
  const json = { code: "conflict", reason: "stale_version", args: {} };
  await (await refused).fulfill({ status: 409, json });
  await expect(page.getByRole("alert")).toContainText("had just moved on");
  await expect(cell(page, 6, 4)).toHaveAccessibleName(/empty$/);
  await expect.poll(picture).toBe(empty);

  const accepted = hold();
  await cell(page, 1, 2).tap();
  await expect(cell(page, 6, 2)).toHaveAccessibleName(/X$/);
  await (await accepted).continue();
  await expect(status(page)).toContainText("Player 2 to play");
  await expect(button(page, /, [XO]$/)).toHaveCount(1);
});

test("an update keeps the focus, an open fold and a press in progress", async ({ visit }) => {
  const host = await visit("healthz");
  const { code } = await openParty(host, TEAMS, {});
  await host.getByText("Want to stop?").click();
  await button(host, "Lock the room").hover();
  await host.mouse.down();
  await join(await arrive(visit, code), "Ada");
  await expect(status(host)).toHaveText("One has joined");
  await expect(button(host, "Lock the room")).toBeFocused();
  await expect(button(host, "Cancel the party")).toBeVisible();
  await host.mouse.up();
  await expect(button(host, "Unlock the room")).toBeVisible();
});

test("a turn of the phone keeps what is typed", async ({ visit }) => {
  const page = await visit("healthz", PHONE);
  await openWheel(page, { seats: [{ kind: "me" }, { kind: "local" }] });
  await press(page, "Solve");
  await page.keyboard.type("Half an ans");
  await page.setViewportSize({ width: 740, height: 340 });
  await expect(page.locator(".table")).toHaveAttribute("data-shape", "low");
  await page.keyboard.type("wer");
  await expect(page.getByLabel("Your answer")).toHaveValue("Half an answer");
});
