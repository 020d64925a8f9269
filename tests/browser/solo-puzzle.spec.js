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
import { guest } from "./layout/players.js";
import { answerBox, callLetter, joinQuiz, next, pass, solve, tiles } from "./solo-puzzle.js";

const puzzles = (...answers) => answers.map((answer) => ({ category: "Cosa", answer }));
const worth = (page) => page.locator(".solo-worth");

/** Calls the API as the page's own player. */
const api = (page, path, body) =>
  page.evaluate(
    async ([path, body]) =>
      (
        await fetch(`api/v1/${path}`, body && { method: "POST", body: JSON.stringify(body) })
      ).json(),
    [path, body],
  );

test("alone, from a stored pack, with accents that count", async ({ visit }) => {
  const page = await visit("", PHONE);
  await api(page, "guests", {});
  const plan = { name: "Clase", language: "es", shuffled: false, puzzles: puzzles("árbol", "sol") };
  await api(page, "packs", plan);
  await button(page, /^Solo Puzzle/).click();
  await page.getByRole("combobox", { name: "Puzzles" }).selectOption({ label: "Clase" });
  await page.getByLabel("Accents must be right").check();
  await button(page, /^Play$/).click();
  await expect(status(page)).toHaveText("Puzzle 1 of 2");

  // Keys in quick succession all count, and a letter called again costs nothing.
  await page.keyboard.type("bzl");
  await expect(tiles(page)).toHaveAttribute("data-pattern", "__B_L");
  await expect(button(page, "Z, not there")).toBeDisabled();
  await expect(button(page, "B, found")).toBeDisabled();
  await page.keyboard.type("b");
  await expect(page.getByRole("alert")).toContainText("B");
  await expect(worth(page)).toHaveText("Worth 800");

  await page.keyboard.press("Enter");
  await page.keyboard.type("arbol\n");
  await expect(worth(page)).toHaveText("Worth 650");
  await expect(page.getByRole("img", { name: "4 hearts left" })).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByText("You have tried that answer already.")).toBeVisible();
  await expectAccessible(page);
  await answerBox(page).press("Home");
  await answerBox(page).press("Delete");
  await button(page, "Á").tap();
  await expect(answerBox(page)).toHaveValue("Árbol");
  await expect(answerBox(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[aria-live]")).toContainText("Solved, for 650 points.");

  await next(page);
  await pass(page);
  await expect(status(page)).toHaveText("1 of 2 solved");
  await expect(page.locator(".solo-answers li")).toHaveText([/^árbol.*650$/, /^sol/]);
  await expect(button(page, "Play again")).toBeVisible();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(button(page, "“arbol” is not it")).toBeVisible();
});

test("a game for one is two taps away, and has no opponents, turns or rankings", async ({
  visit,
  server,
}) => {
  const page = await visit("", MOVING);
  await start(page, "Solo Puzzle", /^Play$/);
  await expect(page).toHaveTitle("Solo Puzzle · Parlour");
  await page.goto(`${server.url}matches`);
  await expect(page.getByRole("link", { name: /Solo Puzzle.*Puzzle 1 of 5/ })).toBeVisible();
  await expect(page.locator(".badge")).toHaveCount(0);
  for (const place of ["lobby", "rankings"]) {
    await page.goto(server.url + place);
    await expect(page.getByRole("link", { name: "Puzzle Wheel" })).toBeVisible();
    await expect(page.getByText("Solo Puzzle")).toHaveCount(0);
  }
});

test("the daily puzzle survives a reload, and its result gives nothing away", async ({
  visit,
  server,
}) => {
  // Everyone has the same puzzles, so another player can find the first answer out.
  const scout = await guest(server);
  const { answer } = (await scout.act(await scout.post("daily/join"), { type: "pass" })).view;

  const page = await visit("", PHONE);
  await page.getByRole("link", { name: /^Daily puzzle/ }).click();
  await button(page, "Play").click();
  await solve(page, answer);
  await next(page);
  await callLetter(page, "E");
  await expect(button(page, /^E, /)).toBeVisible();
  await page.reload();
  await expect(button(page, /^E, /)).toBeVisible();
  for (const _ of [2, 3]) {
    await pass(page);
    await next(page);
  }

  await expect(page.getByText("Day one of your streak")).toBeVisible();
  await expect(page.getByRole("row", { name: /1 you$/ })).toContainText("900–1,199");
  await expect(page.getByLabel("Your result, to share")).toHaveValue(
    /^Parlour daily puzzle, \w{3} \d+, \d{4}\n⭐⬜⬜ 1,000 points\n\S+\/daily\?language=en$/,
  );
  // As on a plain-HTTP network.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Copy my result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectAccessible(page);
});

test("a pupil does without a socket, is moved, starts again, is removed, and is told each time", async ({
  visit,
  server,
}) => {
  const host = await guest(server);
  const plan = { name: "Deberes", pace: "own", language: "es", puzzles: puzzles("sol", "mar") };
  const { id, code } = await host.post("quizzes", plan);
  const person = async () => (await host.get(`quizzes/${id}/host`)).people[0];
  const direct = async (type) => {
    const action = { type, participant: (await person()).id };
    await host.post(`quizzes/${id}/host-actions`, { action });
  };

  const first = await visit("", PHONE);
  await first.getByLabel("Have a room code?").fill(code);
  await button(first, "Join").click();
  await joinQuiz(first, "Ada");
  await solve(first, "sol");
  await expect(button(first, "Next puzzle")).toBeVisible();
  await first.routeWebSocket(/live/, (socket) => socket.close());
  await first.reload();
  await next(first);

  await direct("move");
  const page = await visit((await person()).move_url, PHONE);
  await button(page, "Carry on here").click();
  await expect(status(page)).toHaveText("Puzzle 2 of 2");
  await expect(first.getByText("You are no longer in this quiz here.")).toBeVisible();

  await direct("allow_retry");
  await button(page, "Start a new attempt").click();
  await button(page.getByRole("dialog"), "Start a new attempt").click();
  await expect(status(page)).toHaveText("Puzzle 1 of 2");
  await direct("remove");
  await expect(page.getByText("You are no longer in this quiz here.")).toBeVisible();
  await host.call("DELETE", `quizzes/${id}`);
  await expect(status(page)).toHaveText("This quiz is gone");
});
