import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Pages ask for reduced motion, unless a test that is about an animation passes this. */
export const MOVING = { reducedMotion: "no-preference" };

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const X_WINS = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [1, 3],
];

/** Runs in the page. The shield makes the next press on its spot wait, and restyles the whole page. */
function withoutShield() {
  const { add } = DOMTokenList.prototype;
  DOMTokenList.prototype.add = function (...names) {
    add.call(this, ...names.filter((name) => name !== "shielded"));
  };
  const { setProperty } = CSSStyleDeclaration.prototype;
  CSSStyleDeclaration.prototype.setProperty = function (name, ...value) {
    if (!name.startsWith("--press-")) setProperty.call(this, name, ...value);
  };
}

export const test = base.extend({
  serverSetup: [{}, { option: true }],

  server: async ({ serverSetup }, use) => {
    const server = await new Server(serverSetup).start();
    await use(server);
    await server.remove();
  },

  /**
   * Opens a page in a browser of its own. A script error, a missing message or a policy breach fails the test.
   * A test of double presses passes `hasShield`. One that sets up through the API starts at the blank `healthz`.
   */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (path = "", { hasShield, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      if (!hasShield) await context.addInitScript(withoutShield);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("console", (message) => {
        if (/Content Security Policy|^No wording/.test(message.text())) faults.push(message.text());
      });
      const page = await context.newPage();
      await page.goto(new URL(path, server.url).href);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export function setSession(page, { url }, { token }) {
  return page.context().addCookies([{ name: "parlour_session", value: token, url }]);
}

/** Opens a page as someone who so far has used only the API. */
export async function visitAs(visit, player, path) {
  const page = await visit("healthz");
  await setSession(page, player.server, player);
  await page.goto(new URL(path, player.server.url).href);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name });
export const status = (page) => page.getByRole("heading", { level: 1 });
export const cell = (page, row, col) => button(page, `Row ${row}, column ${col},`);

/** Presses one of the buttons that are folded away from a stray thumb. */
export async function takeWayOut(page, name) {
  const fold = page.locator(".ways-out");
  const way = fold.getByRole("button", { name, exact: true, includeHidden: true });
  await expect(way).toBeAttached();
  if (!(await way.isVisible())) await fold.locator("summary").click();
  await way.click();
}

/** A press is over when its shield has dropped. A key's guard lasts as long. */
export async function pauseAfterPress(page) {
  await page.waitForTimeout(400);
  await expect(page.locator("html")).not.toHaveClass(/shielded/);
}

/** Waits for the dialog to close, since `fill` would not notice that a field behind it is inert. */
export async function closeDialog(page, name) {
  await button(page, name).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** The two taps from the first screen. */
export async function start(page, game, opponent) {
  await button(page, new RegExp(`^${game}`)).click();
  await button(page, opponent).click();
  await expect(page.locator("main[data-status]")).toBeVisible();
}

/** Two browsers in a match that has just started. */
export async function meet(visit, game, options) {
  const ada = await visit("", options);
  await start(ada, game, "Invite a friend");
  const bob = await visit(await ada.getByLabel("Link to this match").inputValue(), options);
  await button(bob, "Take a seat").click();
  await expect(bob.locator("main")).toHaveAttribute("data-status", "playing");
  return [ada, bob];
}

/** Clicks cells, counted from 1, for each page in turn. */
export async function play(pages, cells) {
  for (const [turn, [row, col]] of cells.entries()) {
    const page = pages[turn % pages.length];
    await expect(cell(page, row, col)).toBeEnabled();
    await cell(page, row, col).click();
    await expect(cell(page, row, col)).not.toHaveAccessibleName(/empty/);
  }
}

/** Runs in the page. Only these lines cross to the test, since axe's whole report is slow to send. */
async function violationsOf(runOnly) {
  const options = { preload: false, resultTypes: ["violations"], runOnly };
  const { violations } = await window.axe.run(document, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** No axe violation in either theme, and no sideways scrolling. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // The themes differ only in colour.
    const runOnly = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
    expect(await page.evaluate(violationsOf, runOnly)).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Presses Tab until the focus is on `target`. */
export async function tabTo(page, target) {
  await expect(target.first()).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluateAll((all) => all.includes(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab does not reach it");
}
