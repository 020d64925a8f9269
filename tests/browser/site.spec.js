import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tags } from "../../scripts/locales/catalog.js";
import { button, expect, expectAccessible, PHONE, play, start, status, test } from "./fixtures.js";

test("the first page transfers under 100 KiB in each language, and only that one", async ({
  visit,
}) => {
  for (const tag of tags()) {
    const page = await visit(`?lang=${tag}`);
    await expect(page.locator("canvas").first()).toBeVisible();
    const entries = await page.evaluate(() =>
      performance.getEntries().map((entry) => entry.toJSON()),
    );
    const bytes = entries.reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
    test.info().annotations.push({ type: `bytes in ${tag}`, description: `${bytes}` });
    expect(bytes).toBeGreaterThan(5000);
    expect(bytes, tag).toBeLessThan(100 * 1024);
    expect(entries.flatMap(({ name }) => name.match(/\/words\/([^/]+)/)?.[1] ?? [])).toEqual([tag]);
    await page.close();
  }
});

test("an idle match draws nothing", async ({ visit }) => {
  const page = await visit();
  await page.clock.install();
  await start(page, "Tic-tac-toe", "Share this device");
  await play([page], [[1, 1]]);
  await page.evaluate(() => {
    window.strokes = 0;
    CanvasRenderingContext2D.prototype.stroke = () => window.strokes++;
  });
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.strokes)).toBe(0);
});

test("empty and wrong places say what to do next", async ({ visit }) => {
  const page = await visit("matches");
  await expect(page.getByText("You have no matches yet")).toBeVisible();
  await page.getByRole("link", { name: "Pick a game" }).click();
  await page.getByLabel("Have a room code?").fill("../x");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("Nothing has that code");
  const missing = await visit("m/unknown");
  await expect(status(missing)).toHaveText("Nothing is here");
  await expectAccessible(missing);
});

test("mute is remembered", async ({ visit }) => {
  const page = await visit();
  await button(page, "Sound").click();
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("the menu closes on Escape, a press outside, the focus leaving and a link", async ({
  visit,
}) => {
  const page = await visit("lobby", PHONE);
  const [menu, last] = [button(page, "Menu"), page.getByRole("link", { name: "Rankings" })];
  const followWithoutLeaving = async () => {
    await last.evaluate((link) => link.addEventListener("click", (tap) => tap.preventDefault()));
    await last.tap();
  };
  const tabThrough = async () => {
    await menu.focus();
    for (let links = 0; links < 4; links++) await page.keyboard.press("Tab");
    await expect(last).toBeFocused();
  };
  const pressEscape = async () => {
    await tabThrough();
    await page.keyboard.press("Escape");
    await expect(menu).toBeFocused();
  };
  const tabOut = async () => {
    await tabThrough();
    // Past the choice of language.
    for (const _ of [1, 2]) await page.keyboard.press("Tab");
  };
  const pressOutside = () => page.getByText("Nobody is waiting").tap();
  await expect(last).toBeHidden();
  for (const close of [() => menu.tap(), pressEscape, pressOutside, tabOut, followWithoutLeaving]) {
    await menu.tap();
    await expect(menu).toHaveAttribute("aria-expanded", "true");
    await expect(last).toBeVisible();
    await close();
    await expect(menu).toHaveAttribute("aria-expanded", "false");
    await expect(last).toBeHidden();
  }
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(last).toBeVisible();
  await expect(menu).toBeHidden();
});

test("the web manifest leads home, and its icons have the sizes that it states", async ({
  visit,
  server,
}) => {
  const page = await visit("packs/unknown");
  const found = await page.evaluate(async () => {
    const linked = (rel) => document.querySelector(`link[rel=${rel}]`).href;
    const measure = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    };
    const { name, start_url, icons } = await (await fetch(linked("manifest"))).json();
    const sizes = icons.map(async ({ src, sizes }) => [sizes, await measure(src)]);
    return {
      name,
      home: new URL(start_url, linked("manifest")).href,
      icons: Object.fromEntries(await Promise.all(sizes)),
      apple: await measure(linked("apple-touch-icon")),
    };
  });
  expect(found).toMatchObject({
    name: "Parlour",
    home: server.url,
    icons: { "192x192": "192x192", "512x512": "512x512" },
    apple: "180x180",
  });
});

test("with forced colours the chosen tab and level still stand out", async ({ visit }) => {
  const page = await visit("lobby", { forcedColors: "active" });
  const borders = (all) => all.map((one) => getComputedStyle(one).borderTopStyle);
  const tabs = page.getByRole("navigation", { name: "Game" }).getByRole("link");
  await expect(tabs.first()).toBeVisible();
  expect((await tabs.evaluateAll(borders)).slice(0, 2)).toEqual(["double", "solid"]);
  await page.getByRole("link", { name: "Parlour" }).click();
  await button(page, /^Tic-tac-toe/).click();
  await page.locator(".segments input").nth(1).check();
  const levels = await page.locator(".segments .face").evaluateAll(borders);
  expect(levels.slice(0, 3)).toEqual(["solid", "double", "solid"]);
});

test("the API explorer works with nothing but this server", async ({ visit }) => {
  const page = await visit("api/docs");
  await page.getByText("List the games and their options").click();
  await button(page, "Try it out").click();
  await button(page, "Execute").click();
  await expect(page.locator(".live-responses-table")).toContainText("tic-tac-toe");
});

test("the curl commands in docs/api.md play both matches to their end", ({ server }) => {
  const blocks = [...readFileSync("docs/api.md", "utf8").matchAll(/```sh\n(.*?)```/gs)];
  const script = blocks
    .map(([, code]) => code.replace("http://127.0.0.1:8080/", server.url))
    .join("");
  const env = { ...process.env, no_proxy: "*" };
  const output = execFileSync("sh", ["-ec", script], { encoding: "utf8", env, timeout: 100_000 });
  expect(output).toContain('"result":{"places":[1,2],"reason":"line"}');
  expect(new Set(output.match(/"status":"finished","url":"[^"]+"/g)).size).toBe(2);
  expect(output).not.toContain("about:blank");
});
