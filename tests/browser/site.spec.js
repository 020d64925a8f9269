import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, play, start, status, test } from "./fixtures.js";

test("the first page transfers under 150 KiB", async ({ visit }) => {
  const page = await visit();
  await expect(page.locator("canvas").first()).toBeVisible();
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  test.info().annotations.push({ type: "bytes", description: `${bytes}` });
  expect(bytes).toBeGreaterThan(5000);
  expect(bytes).toBeLessThan(150 * 1024);
});

test("an idle match draws nothing", async ({ visit }) => {
  const page = await visit("", { reducedMotion: "reduce" });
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
  await expect(page.getByRole("alert")).toContainText("No match has that code");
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
  expect(new Set(output.match(/"id":"\w+","code":null/g)).size).toBe(2);
  expect(output).not.toContain("about:blank");
});
