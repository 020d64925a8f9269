// The file that `parlour arena --html` saves, opened with no server and no network.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base, button, expect, expectAccessible, MOVING } from "./fixtures.js";
import { BOARD_GAMES } from "./layout/content.js";
import { BINARY } from "./server.js";

const RECORD = /(?<=<script type="application\/json" id="record">).*?(?=<\/script>)/s;
const MARKUP = "</script><!-- <img src=x onerror=alert(1)>";

const test = base.extend({
  /** Runs an arena and opens its file. A script error, or a request for anything else, fails the test. */
  arena: async ({ page, context }, use) => {
    const faults = [];
    const file = test.info().outputPath("arena.html");
    const url = pathToFileURL(file).href;
    await context.setOffline(true);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    await use(async (words, { hash = "", change } = {}) => {
      await promisify(execFile)(BINARY, ["arena", ...words, "--html", file]);
      const html = readFileSync(file, "utf8");
      const record = JSON.parse(html.match(RECORD)[0]);
      if (change) {
        change(record);
        writeFileSync(
          file,
          html.replace(RECORD, () => JSON.stringify(record)),
        );
      }
      await page.goto(url + hash);
      return record;
    });
    expect(faults).toEqual([]);
  },
});

const caption = (page) => page.locator(".caption");
const entries = (page) => page.getByRole("list", { name: "Matches" }).getByRole("link");
const chosen = (page) => page.locator(".arena-viewer h2");
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

function cellName(game, move) {
  const [first, col] = move.split(",").map(Number);
  if (game === "four-in-a-row") return `column ${first + 1}`;
  if (game === "tic-tac-toe") return `square ${3 * first + col + 1}`;
  return `${"abcdefghijklmno"[col]}${first + 1}`;
}

async function marksOnBoard(page) {
  const label = await page.getByRole("img", { name: /^The board/ }).getAttribute("aria-label");
  return label.match(/[XO]/g)?.length ?? 0;
}

for (const { game, title } of BOARD_GAMES) {
  test(`a saved arena of ${game} is stepped through offline`, async ({ page, arena }) => {
    const record = await arena([game, "random", "level:1", "--games", "2"], { hash: "#2" });
    const { moves, seats, opening } = record.matches[1];
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    await expect(page.getByRole("rowheader")).toHaveText(record.standings.map(({ name }) => name));
    await expect(chosen(page)).toHaveText("Match 2");
    const names = moves.map((move) => cellName(game, move));
    await expect(page.locator(".arena-moves .cell-name")).toHaveText(names);
    expect(await marksOnBoard(page)).toBe(moves.length);
    await expectAccessible(page);

    const end = await picture(page);
    await button(page, "First move").click();
    await expect(caption(page)).toHaveText("The start");
    expect(await picture(page)).not.toBe(end);
    for (const [turn, move] of moves.entries()) {
      await page.keyboard.press("ArrowRight");
      const both = `${names[turn]} (a program writes ${move})`;
      const deed = turn < opening ? both : `${seats[turn % 2]} played ${both}`;
      await expect(caption(page)).toContainText(`Move ${turn + 1} of ${moves.length}: ${deed}`);
      expect(await marksOnBoard(page)).toBe(turn + 1);
    }
    expect(await picture(page)).toBe(end);
    await page.getByLabel("Move numbers").check();
    expect(await picture(page)).not.toBe(end);

    await entries(page).first().click();
    await expect(chosen(page)).toHaveText("Match 1");
    await page.goBack();
    await expect(chosen(page)).toHaveText("Match 2");
  });
}

test("a match plays itself, follows the slider and tells its opening apart", async ({
  page,
  arena,
}) => {
  const change = ({ matches }) => Object.assign(matches[0], { opening: 2 });
  const record = await arena(["tic-tac-toe", "random", "level:1", "--games", "2"], { change });
  await page.emulateMedia(MOVING);
  const all = record.matches[0].moves.length;
  await expect(page.getByRole("button", { name: /opening/ })).toHaveCount(2);
  await page.getByRole("slider").fill("2");
  await expect(caption(page)).toContainText("from the opening");
  await page.getByRole("slider").press("ArrowRight");
  await expect(caption(page)).toContainText("Move 3 of");
  await page.getByRole("slider").press("Home");
  await button(page, "Play the moves").click();
  await expect(button(page, "Pause")).toBeFocused();
  await expect(caption(page)).toContainText(`Move ${all} of`);
  await expect(button(page, "Play the moves")).toBeFocused();
});

test("a forfeit shows what the program wrote, as text, on a small phone", async ({
  page,
  arena,
}) => {
  const program = test.info().outputPath("faulty.cjs");
  const said = JSON.stringify(`${MARKUP} ${"long".repeat(40)}`);
  writeFileSync(
    program,
    `console.error(${said}); process.stdin.once("data", () => console.log("<b>99</b>"));`,
  );
  await page.setViewportSize({ width: 360, height: 640 });
  const record = await arena([
    "four-in-a-row",
    "random",
    "level:1",
    `node ${program}`,
    "--games",
    "2",
  ]);
  await page.getByLabel("Show").selectOption("Forfeits only");
  await expect(entries(page)).toHaveCount(4);
  await entries(page).last().click();
  const { number, forfeit } = record.matches.findLast((match) => match.forfeit);
  await expect(chosen(page)).toHaveText(`Match ${number}`);
  await expect(chosen(page)).toBeInViewport();
  await expect(page.getByText(/won by forfeit: .* made an illegal move/)).toBeVisible();
  await expect(page.getByRole("group", { name: "It was sent" })).toHaveText(forfeit.sent);
  await expect(page.getByRole("group", { name: "It answered" })).toHaveText("<b>99</b>");
  await expect(page.getByRole("group", { name: "standard error" })).toContainText(MARKUP);
  await expect(page.locator(".forfeit")).toContainText(forfeit.cause);
  await expectAccessible(page);
});

test("thousands of matches are filtered and paged, and a link finds its page", async ({
  page,
  arena,
}) => {
  const change = (record) => {
    const played = record.matches;
    record.matches = Array.from({ length: 5000 }, (_, at) => ({
      ...played[0],
      number: at + 1,
      seats: ["random", "level:1"],
      places: at % 100 === 0 ? [2, 1] : [1, 2],
    }));
  };
  await arena(["tic-tac-toe", "random", "level:1", "--games", "2"], { hash: "#4321", change });
  await expect(page.getByText("4,321–4,330 of 5,000")).toBeVisible();
  await expect(entries(page).first()).toHaveAttribute("aria-current", "true");
  await page.getByRole("combobox", { name: "Player" }).selectOption("random");
  await page.getByLabel("Show").selectOption("Losses only");
  await button(page, "Next page").click();
  await expect(page.getByText("11–20 of 50")).toBeVisible();
  await expect(entries(page).first()).toContainText("#1001");
  await page.getByLabel("Show").selectOption("Forfeits only");
  await expect(page.getByText("No match fits.")).toBeVisible();
});

test("a run that was stopped before any match says so", async ({ page, arena }) => {
  const change = (record) => Object.assign(record, { matches: [], complete: false });
  await arena(["tic-tac-toe", "random", "level:1", "--games", "2"], { hash: "#1", change });
  await expect(page.getByText("The run was stopped early.")).toBeVisible();
  await expect(page.getByText("nothing to replay")).toBeVisible();
  await expectAccessible(page);
});
