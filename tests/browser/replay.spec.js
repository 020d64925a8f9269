import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  expect,
  expectAccessible,
  meet,
  PHONE,
  play,
  start,
  status,
  test,
} from "./fixtures.js";
import { BINARY } from "./server.js";

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };
/** The second seat takes a corner, which leaves the first two ways to win. */
const FORKED = "a1 b2 c3 c1 a3 a2 b3";

const lesson = (page) => page.locator(".lesson");
const graph = (page) => page.getByRole("slider", { name: "Chances over the match" });
const picture = (page) => page.locator("grid-board canvas").evaluate((it) => it.toDataURL());
const cells = (names) => names.split(" ").map((it) => [Number(it.slice(1)), it.charCodeAt(0) - 96]);
const places = (names) =>
  cells(names).map(([row, col]) => ({ type: "place", row: row - 1, col: col - 1 }));

/** The red, green and blue at a place on the board, which is measured in its width. */
const colourAt = (page, x, y) =>
  page.locator("grid-board canvas").evaluate(
    (canvas, at) => {
      const spot = at.map((share) => share * canvas.width);
      return [...canvas.getContext("2d").getImageData(...spot, 1, 1).data].slice(0, 3);
    },
    [x, y],
  );

const press = (page, name) => button(page, name).first().click();

/** Plays both seats through the API, and gives a way to go on. */
async function played(page, terms, actions) {
  const post = async (path, data = {}) =>
    (await page.request.post(new URL(`/api/v1/${path}`, page.url()).href, { data })).json();
  await post("guests", { name: "Ada" });
  const seats = [{ kind: "me" }, { kind: "local", name: "Bob" }];
  const { id, url } = await post("matches", { seats, ...terms });
  const send = (route, data) => post(`matches/${id}/${route}`, data);
  for (const action of actions) await send("actions", { action });
  return { url, send };
}

test("a lost match leads through its mistake to playing on", async ({ visit }) => {
  const [ada, bob] = await meet(visit, "Tic-tac-toe", NARROW);
  await play([ada, bob], cells(FORKED));
  await bob.getByRole("link", { name: "Replay" }).click();
  await expect(bob.getByText("One mistake proved.")).toBeVisible();
  await press(bob, "Next mistake");
  await expect(status(bob)).toContainText("played square 3. This left two ways to win.");
  await expect(lesson(bob)).toContainText(/^Proved This threw away a draw\./);
  await expect(lesson(bob)).toContainText("square 7, and then win with square 4 or with square 8");
  await expect(lesson(bob)).toContainText("Better was square 8, which keeps the draw.");
  // The corner of the tick.
  const [red, green] = await colourAt(bob, (1 + 10.5 / 24) / 3, (2 + 17 / 24) / 3);
  expect(green).toBeGreaterThan(2 * red);
  await expectAccessible(bob);

  await press(bob, /^Show how .* wins/);
  await expect(status(bob)).toHaveText(/^What if .* plays square 7\?/);
  await expect(button(bob, "Forward")).toBeFocused();
  await expect(bob.locator("grid-board")).toBeInViewport({ ratio: 1 });
  await bob.keyboard.press("End");
  await expect(status(bob)).toContainText("plays square 8. That wins.");
  await expect(button(bob, "Play on from here")).toBeDisabled();
  await bob.keyboard.press("Escape");
  await press(bob, "Show the better move");
  await expect(status(bob)).toContainText("plays square 8 instead?");
  await expect(cell(bob, 1, 3)).toHaveAccessibleName(/square 3, empty/);
  await press(bob, "Back to the real moves");

  await press(bob, "Play on from here");
  await expect(bob.getByLabel("Before the mistake")).toBeChecked();
  await bob.getByLabel("Master").check();
  await expectAccessible(bob);
  await press(bob, "Play the computer");
  await expect(status(bob)).toHaveText(/^Your turn/);
  await expect(bob.getByText("level 5")).toBeVisible();
  await expect(button(bob, /empty/)).toHaveCount(6);
  await play([bob], cells("b3"));
  await expect(cell(bob, 3, 2)).toHaveAccessibleName(/O$/);
  await expect(cell(bob, 1, 2)).toHaveAccessibleName(/X$/);
});

test("the graph fills in, and follows keys and a finger", async ({ visit }) => {
  const page = await visit("healthz", NARROW);
  const { url } = await played(page, { game: "tic-tac-toe" }, places(FORKED));
  const asked = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/analysis/, async (route) => {
    asked.push(new URL(route.request().url()).searchParams.get("known"));
    const whole = await (await route.fetch()).json();
    const part = { complete: false, items: whole.items.slice(-3), mistakes: [] };
    if (asked.length > 1) await released;
    await route.fulfill({ json: asked.length > 1 ? whole : part });
  });
  await page.goto(`${url}/replay`);
  await expect(page.locator(".curve[data-basis=proved]")).toHaveAttribute("d", /^M71/);
  await expect(page.getByText("Looking for mistakes")).toBeVisible();
  await expect(lesson(page)).toContainText("has not looked at this position yet");
  release();
  await expect(lesson(page)).toContainText("With the best play it is a draw.");
  expect(asked).toEqual(["0", "3"]);

  await graph(page).press("ArrowRight");
  await expect(status(page)).toHaveText("Ada played square 1.");
  const { width } = await page.locator(".plot").boundingBox();
  await page.locator(".plot").tap({ position: { x: (4 / 7) * width, y: 20 } });
  await expect(status(page)).toContainText("two ways");
  await expect(graph(page)).toHaveAttribute(
    "aria-valuetext",
    "Move 4. Ada can win, whatever Bob does.",
  );
});

test("a slip is shown in a lost position, and a reload keeps the place", async ({ visit }) => {
  const page = await visit("healthz", NARROW);
  const { url } = await played(page, { game: "tic-tac-toe" }, places("b2 b1 a1 a2 c3"));
  await page.goto(`${url}/replay`);
  await expect(page.getByText("One mistake proved. One slip made a loss quicker.")).toBeVisible();
  await press(page, /square 4\. Slip$/);
  await expect(page.locator("grid-board")).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/replay\?version=5$/);
  await page.reload();
  await expect(status(page)).toHaveText("Bob played square 4. This did not block a line.");
  await expect(lesson(page)).toContainText("Better was square 9, which holds out longer.");
});

test("a match that slipped away with no mistake has a turning point", async ({ visit }) => {
  const page = await visit("healthz");
  const { url } = await played(page, { game: "tic-tac-toe" }, places(FORKED));
  await page.route(/analysis/, async (route) => {
    const { items } = await (await route.fetch()).json();
    const chances = [0.5, 0.55, 0.6, 0.8, 0.85, 0.9, 0.95, 1];
    const opinions = items.map((it, at) => ({ ...it, proven: false, chance: chances[at] }));
    await route.fulfill({ json: { complete: true, items: opinions, mistakes: [] } });
  });
  await page.goto(`${url}/replay`);
  await press(page, "Turning point");
  await expect(status(page)).toHaveText("Bob played square 5.");
  await expect(button(page, "Show what could come next")).toBeVisible();
});

test("gomoku has stones, opinions that are not proofs, and a file", async ({ visit }) => {
  const page = await visit("healthz", { forcedColors: "active", colorScheme: "dark" });
  const terms = { game: "gomoku", opening: places("h8 i8 g7 j9 f6") };
  const { url, send } = await played(page, terms, places("o1"));
  await send("resign", { seat: 1 });
  await page.goto(`${url}/replay`);
  await expect(page.getByText("proved. The computer doubts one move.")).toBeVisible();
  await press(page, "Next mistake");
  await expect(status(page)).toHaveText("Bob played o1. This left two ways to win.");
  await expect(lesson(page)).toContainText(/^Opinion .*The computer would play/);
  await expect(lesson(page)).toHaveCSS("border-style", "dashed");
  await expect(cell(page, 8, 8)).toHaveAccessibleName("Row 8, column 8, h8, black");
  const middle = async (it) => it.boundingBox().then(({ y, height }) => y + height / 2);
  const lastRow = page.locator(".axis").getByText("15", { exact: true });
  expect(await middle(lastRow)).toBeCloseTo(await middle(cell(page, 15, 1)), 0);
  expect(Math.max(...(await colourAt(page, 7.5 / 15, 7.5 / 15)))).toBeLessThan(40);
  expect(Math.min(...(await colourAt(page, 8.5 / 15, 7.5 / 15)))).toBeGreaterThan(230);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as SGF" }).click();
  const file = readFileSync(await (await download).path(), "utf8");
  expect(file).toMatch(/GM\[4\].*SZ\[15\].*RE\[B\+R\]\n;B\[hh\];W\[ih\].*;W\[oa\]\)/s);
});

test("a live board's numbers survive a take-back and a reload", async ({ visit }) => {
  const page = await visit("healthz");
  const drops = [3, 3, 2].map((col) => ({ type: "drop", col }));
  const { url, send } = await played(page, { game: "four-in-a-row" }, drops);
  await page.goto(url);
  await expect(cell(page, 6, 3)).toHaveAccessibleName(/X$/);
  await page.getByLabel("Coordinates").check();
  await expect(page.locator(".axis")).toHaveText("1234567");
  const plain = await picture(page);
  await page.getByLabel("Move numbers").check();
  await expect.poll(() => picture(page)).not.toBe(plain);
  await send("offers/take_back");
  await send("actions", { action: { type: "drop", col: 6 } });
  await expect(page.locator("main")).toHaveAttribute("data-version", "6");
  const followed = await picture(page);

  await page.goto(`${url}/replay`);
  await button(page, "Last move").click();
  await expect(page.locator(".moves s")).toHaveText("Ada played column 3.");
  await expect(graph(page).or(button(page, "Play on from here"))).toHaveCount(0);
  await page.goto(url);
  await expect.poll(() => picture(page)).toBe(followed);
});

for (const [game, title, name] of [
  ["tic-tac-toe", "Tic-tac-toe", "square 6"],
  ["four-in-a-row", "Four in a row", "column 3"],
  ["ultimate", "Ultimate", "c2"],
]) {
  test(`the browser and the terminal call a move of ${game} the same`, async ({ visit }) => {
    const page = await visit();
    await start(page, title, "Share this device");
    await cell(page, 2, 3).click();
    await expect(page.locator("[aria-live]")).toContainText(`played ${name}.`);
    const input = `Ada\nX\nBob\nO\n${name.split(" ").pop()}\n`;
    const told = execFileSync(BINARY, ["play", game], { input, encoding: "utf8" });
    expect(told).toContain(`Ada played ${name.replace("square ", "")}.`);
    const drawn = { ultimate: /^ +2 \. \. X/m, "tic-tac-toe": /4 \| 5 \| X/ }[game] ?? /\| \. \. X/;
    expect(told).toMatch(drawn);
  });
}
