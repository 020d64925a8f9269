import { execFile } from "node:child_process";
import { promisify } from "node:util";
import {
  button,
  cell,
  closeDialog,
  expect,
  expectAccessible,
  MOVING,
  PHONE,
  start,
  status,
  test,
} from "./fixtures.js";

const legal = (page) => page.locator('.cells [aria-disabled="false"]');
const table = (page) => page.locator("main");

for (const game of ["Four in a row", "Gomoku", "Ultimate"]) {
  test(`a phone plays ${game} to the end against the computer`, async ({ visit }) => {
    const page = await visit("", PHONE);
    await start(page, game, "Play the computer");
    await expectAccessible(page);
    await button(page, "How to play").tap();
    await expect(page.getByRole("dialog")).toContainText(/(Four|5 or more|boards) in a row win/);
    await closeDialog(page, "Close");
    const isOver = button(page, "Rematch");
    do {
      const version = await table(page).getAttribute("data-version");
      const target = legal(page).last();
      await target.tap();
      if (game !== "Four in a row") {
        await expect(page.getByText("Tap again")).toBeVisible();
        await target.tap();
      }
      await expect(table(page)).not.toHaveAttribute("data-version", version);
      await expect(isOver.or(status(page).getByText("Your turn"))).toBeVisible();
    } while (!(await isOver.isVisible()));
    await expect(status(page)).toHaveText(/win|draw/);

    await page.getByRole("link", { name: "Replay" }).click();
    await button(page, "Last move").click();
    await expect(status(page)).toContainText(/made a line|No move is left/);
  });
}

test("a hint is one key away from being played, and only against the computer", async ({
  visit,
}) => {
  const page = await visit("", MOVING);
  await start(page, "Gomoku", "Play the computer");
  await button(page, "Hint").click();
  const [name] = (await page.getByText(/^Try /).innerText()).match(/[a-o]\d+/);
  await page.keyboard.press("Enter");
  await expect(button(page, `, ${name}, black`)).toBeVisible();

  const shared = await visit("", MOVING);
  await start(shared, "Ultimate", "Share this device");
  await cell(shared, 1, 2).click();
  await expect(status(shared)).toContainText("play in the top board");
  await expect(button(shared, "Hint")).toHaveCount(0);
});

test("the starter bot plays every board game", async ({ server }) => {
  const env = { ...process.env, no_proxy: "*" };
  const play = (game) =>
    promisify(execFile)("python3", ["examples/bot.py", server.url, game, "3"], { env });
  const games = ["tic-tac-toe", "four-in-a-row", "gomoku", "ultimate"];
  for (const { stdout } of await Promise.all(games.map(play))) {
    expect(stdout).toMatch(/Result: .*'reason': '(line|draw)'/);
  }
  await expect(play("chess")).rejects.toThrow(/refused.*"detail"/);
});
