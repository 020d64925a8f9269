// One press does one thing, and nothing that is typed is lost or misread.

import { api } from "./accounts.js";
import {
  button,
  cell,
  expect,
  MOVING,
  PHONE,
  pauseAfterPress,
  start,
  status,
  test,
} from "./fixtures.js";
import { arrive, confirm, join, openParty, press, stopClocks } from "./party.js";
import { letter, openWheel, puzzles, solve, spinAndCall, tiles } from "./wheel.js";

const teams = (...names) => names.map((name) => ({ kind: "team", name }));
const PUZZLES = puzzles("Pepper pot", "Marshmallow", "Jukebox music", "Tea cosy", "Hot soup");
const ROUNDS_ONLY = { toss_up: false, bonus_round: false, wedges: [500], puzzles: PUZZLES };

/** What a page posts from now on. */
function postsOf(page) {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postData()));
  return posts;
}

/**
 * Taps twice on one spot, the second time after the first has had its outcome. The page's clock
 * stands still meanwhile, so the taps are close together however slow the machine is.
 */
async function expectOnePress(page, target, outcome) {
  await pauseAfterPress(page);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const posts = postsOf(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.touchscreen.tap(...spot);
  await outcome();
  await page.touchscreen.tap(...spot);
  await page.clock.resume();
  await pauseAfterPress(page);
  expect(posts).toHaveLength(1);
  await outcome();
}

const says = (page, text) => () => expect(status(page)).toHaveText(text);

test("each of the host's double taps is one press", async ({ visit }) => {
  const host = await visit("healthz", { hasTouch: true, hasShield: true });
  await host.clock.install();
  await openParty(host, teams("Owls", "Foxes", "Bears"), { ...ROUNDS_ONLY, rounds: 2 });
  const twice = (name, outcome) => expectOnePress(host, letter(host, name), outcome);
  await twice("Start", says(host, "Owls to play"));
  await twice("Wrong", says(host, "Foxes to play"));
  await twice("Replace puzzle", () =>
    expect(host.locator(".commentary")).toContainText("another puzzle"),
  );
  await twice("Right", says(host, "Round 1 is over"));
  await twice("Next round", () => expect(button(host, "Spin").first()).toBeVisible());
  await press(host, "Right");
  await twice("Show the winners", () => expect(host.locator(".podium")).toBeVisible());
  await twice("Play again", says(host, "The room is open"));
});

test("on a shared phone a double tap neither plays the other's disc nor spins", async ({
  visit,
  server,
}) => {
  const page = await visit("", { ...PHONE, hasShield: true });
  await page.clock.install();
  await start(page, "Four in a row", "Share this device");
  await expectOnePress(page, cell(page, 1, 4), says(page, /^Player 2 to play/));
  await expect(button(page, /, [XO]$/)).toHaveCount(1);
  await cell(page, 1, 4).tap();
  await expect(button(page, /, [XO]$/)).toHaveCount(2);

  await page.goto(server.url);
  const seats = [{ kind: "me" }, { kind: "local" }];
  await openWheel(page, { seats, options: { wedges: [500], puzzles: PUZZLES } });
  await solve(page, "Pepper pot");
  await expectOnePress(page, letter(page, "Next round"), () =>
    expect(letter(page, "Spin")).toBeVisible(),
  );
});

test("a team-mate's spin leaves a half-typed solve, and typing on calls no letter", async ({
  visit,
}) => {
  const host = await visit("healthz");
  const { code } = await openParty(host, teams("Owls", "Foxes"), { ...ROUNDS_ONLY, rounds: 1 });
  const ada = await join(await arrive(visit, code), "Ada", "Owls");
  const bob = await join(await arrive(visit, code), "Bob", "Owls");
  await press(host, "Start");
  await stopClocks(host);
  await press(ada, "Solve");
  const posts = postsOf(ada);
  await ada.keyboard.type("Pepp");
  await press(bob, "Spin");
  await expect(status(ada)).toContainText("call a consonant");
  await ada.keyboard.type("er pot");
  await expect(ada.getByLabel("Your answer")).toHaveValue("Pepper pot");
  await press(bob, "P");
  await expect(tiles(ada)).toHaveAttribute("data-pattern", "P_PP__ P__");
  expect(posts).toEqual([]);
  await ada.keyboard.press("Enter");
  await expect(status(host)).toHaveText("Round 1 is over");
});

test("a browser's shortcut calls no letter", async ({ visit }) => {
  const page = await visit("healthz");
  const seats = [{ kind: "me" }, { kind: "local" }];
  await openWheel(page, { seats, options: { wedges: [500], puzzles: PUZZLES } });
  await press(page, "Spin");
  await expect(letter(page, "D")).toBeVisible();
  const posts = postsOf(page);
  for (const chord of ["Alt+d", "Control+d", "Meta+d", "p"]) await page.keyboard.press(chord);
  await expect(tiles(page)).toHaveAttribute("data-pattern", "P_PP__ P__");
  expect(posts.map((body) => JSON.parse(body).action.letter)).toEqual(["p"]);
});

test("the host's arrow waits for the tiles to turn", async ({ visit }) => {
  const host = await visit("healthz", MOVING);
  await openParty(host, teams("Owls", "Foxes"), { ...ROUNDS_ONLY, rounds: 2 });
  await press(host, "Start");
  await expect(status(host)).toHaveText("Owls to play");
  // In the page, so that the key is sure to come while the first tile turns.
  const isEarly = host.evaluate(async () => {
    while (!document.querySelector(".tile.turning")) await new Promise(requestAnimationFrame);
    const hasButton = document.querySelector("[aria-keyshortcuts~=ArrowRight]") !== null;
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    return !hasButton;
  });
  await press(host, "Right");
  expect(await isEarly).toBe(true);
  await expect(host.locator(".caption")).toContainText("Round 2 of 2");
});

test("the host is asked before points are lost, and offered nothing that would be", async ({
  visit,
}) => {
  const host = await visit("healthz");
  const options = { ...ROUNDS_ONLY, rounds: 1, bonus_round: true };
  const { id } = await openParty(host, teams("Owls", "Foxes"), options);
  await press(host, "Start");
  await spinAndCall(host, "P");
  await expect(tiles(host)).toHaveAttribute("data-pattern", "P_PP__ P__");
  await press(host, "Replace puzzle");
  await expect(host.getByRole("dialog")).toContainText(
    "The 2,000 points won on it so far are lost",
  );
  await press(host, "Not now");
  expect((await api(host, `matches/${id}`)).view.round_scores).toEqual([2000, 0]);
  await press(host, "Replace puzzle");
  await confirm(host, "Replace puzzle");
  await expect(host.locator(".commentary")).toContainText("This round's scores start again.");

  await press(host, "Pause");
  await expect(host.getByText("Paused", { exact: true })).toBeVisible();
  await press(host, "Right");
  await expect(status(host)).toHaveText("Round 1 is over");
  await expect(host.getByText("Paused", { exact: true })).toBeHidden();
  await button(host, "Edit Owls").click();
  await expect(host.getByRole("spinbutton")).toHaveAccessibleName("Bank");
  await press(host, "Close");
  await press(host, "On to the bonus round");
  await expect(letter(host, "C")).toBeVisible();
  await expect(letter(host, "Wrong")).toBeDisabled();
});

test("a press counts as soon as a question has been dismissed", async ({ visit }) => {
  const host = await visit("healthz", { hasShield: true });
  await openParty(host, teams("Owls", "Foxes"), { ...ROUNDS_ONLY, rounds: 1 });
  await press(host, "Start");
  await spinAndCall(host, "P");
  await expect(tiles(host)).toHaveAttribute("data-pattern", "P_PP__ P__");
  // A dialog's `close` event waits for the next frame, which is late on a slow device.
  await host.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  for (const dismissal of ["Close", "Not now"]) {
    await press(host, "Replace puzzle");
    await press(host, dismissal);
    await press(host, "Invite more");
    await expect(host.getByRole("dialog", { name: "Invite more" })).toBeVisible();
    await press(host, "Close");
  }
});

test("a press counts once the last one's outcome is shown, and not before", async ({ visit }) => {
  const host = await visit("healthz");
  await openParty(host, teams("Owls", "Foxes"), { ...ROUNDS_ONLY, rounds: 1 });
  await press(host, "Start");
  await expect(button(host, "Final spin")).toBeVisible();
  const posts = postsOf(host);
  const held = new Promise((hold) => host.route("**/host-actions", hold, { times: 1 }));
  await press(host, "Pause");
  const order = await held;
  await press(host, "Right");
  // The server obeys and the socket says so, but the answer does not reach the page.
  await order.fetch();
  await expect(host.getByText("Paused", { exact: true })).toBeVisible();
  expect(posts).toHaveLength(1);
  await press(host, "Resume");
  await expect.poll(() => posts.at(-1), { timeout: 5000 }).toContain("resume");
  await expect(host.getByText("Paused", { exact: true })).toBeHidden();
});

test("the host's verdict counts while tiles turn, unless the turn has passed", async ({
  visit,
}) => {
  const host = await visit("healthz", MOVING);
  await host.clock.install();
  const { id } = await openParty(host, teams("Owls", "Foxes"), { ...ROUNDS_ONLY, rounds: 2 });
  await press(host, "Start");
  await expect(letter(host, "Spin")).toBeVisible();
  // With the page's clock stopped, the wheel never comes to rest.
  await host.clock.pauseAt((await host.evaluate(() => Date.now())) + 1000);
  const act = (action) => api(host, `matches/${id}/actions`, { action, seat: 0 });
  await act({ type: "spin" });
  await expect(letter(host, "Spin")).toBeHidden();
  await letter(host, "Skip turn").dispatchEvent("click");
  const turn = async () => (await api(host, `matches/${id}`)).to_act;
  await expect.poll(turn).toEqual([1]);

  await expect(async () => {
    await letter(host, "Right").dispatchEvent("click");
    await expect(host.getByRole("alert")).toContainText("had just moved on", { timeout: 1000 });
  }).toPass();
  expect(await turn()).toEqual([1]);
});

test("buttons keep their places when a team is locked out, or a vowel can be bought", async ({
  visit,
  server,
}) => {
  const host = await visit("healthz", PHONE);
  const options = { ...ROUNDS_ONLY, rounds: 1, toss_up: true };
  await openParty(host, teams("Owls", "Foxes", "Bears"), options);
  await press(host, "Start");
  const placeOf = (name) => letter(host, name).boundingBox();
  const bears = await placeOf("Buzz for Bears");
  await press(host, "Buzz for Owls");
  await expect(status(host)).toHaveText("Owls buzzed first");
  await press(host, "Wrong");
  await expect(letter(host, "Buzz for Owls")).toBeDisabled();
  expect((await placeOf("Buzz for Bears")).x).toBe(bears.x);

  await host.goto(server.url);
  const seats = [{ kind: "me" }, { kind: "local" }];
  await openWheel(host, { seats, options: { wedges: [500], puzzles: PUZZLES } });
  await expect(button(host, "Buy a vowel")).toBeDisabled();
  const spin = await placeOf("Spin");
  await spinAndCall(host, "T");
  await expect(button(host, "Buy a vowel")).toBeEnabled();
  expect(await placeOf("Spin")).toEqual(spin);
});
