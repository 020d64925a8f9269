// A teacher's quizzes, from a pasted list to the report. Every figure is worked out from the rules:
// 1,000 points, less 50 for a letter that is found, 100 for one that is not, and 150 for a wrong solve.

import { readFile } from "node:fs/promises";
import { api, link, refusal } from "./accounts.js";
import { button, expect, expectAccessible, MOVING, PHONE, status, test } from "./fixtures.js";
import { guest } from "./layout/players.js";
import { openPack, paste } from "./packs.js";
import { confirm, openParty, press, Wiretap } from "./party.js";
import { callLetter, joinQuiz, next, pass, solve, tiles } from "./solo-puzzle.js";
import { puzzles } from "./wheel.js";

const idOf = (page) => page.url().match(/\/q\/(\w+)/)[1];
const expectScreen = (phone, name) =>
  expect(phone.locator("main")).toHaveAttribute("data-screen", name);
const board = (screen) => screen.locator("puzzle-tiles");
const leaders = (screen) => screen.getByRole("list", { name: "In the lead" }).getByRole("listitem");

/** The grid as text, with a bar between cells. */
function expectGrid(page, rows) {
  const read = (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent).join(" | "));
  return expect.poll(() => page.locator(".marks tr").evaluateAll(read)).toEqual(rows);
}

/** A capital is a letter to call, and anything else an answer to type. */
async function playOut(phone, ...moves) {
  for (const move of moves) {
    const answered = phone.waitForResponse("**/actions");
    await (/^[A-Z]$/.test(move) ? callLetter(phone, move) : solve(phone, move));
    await answered;
  }
}

async function enter(visit, url, name) {
  const phone = await visit(url, PHONE);
  await joinQuiz(phone, name);
  return phone;
}

test("a pasted list becomes a live quiz for six phones, and a report", async ({
  visit,
  server,
}) => {
  const screen = await visit("quizzes", MOVING);
  await link(screen, "Paste a new list").click();
  // Guests are named after animals too, so these have to be two that no guest can be called.
  await paste(screen, "Answer\tClue\nGiraffe\tIt has a long neck\nLemming\tIt cannot fly\n");
  await screen.getByLabel("Name of the pack").fill("Animals");
  await press(screen, "Use for the quiz");
  await button(screen, "Play live now").click();
  await expect(status(screen)).toHaveText("Animals");
  await expect(screen.locator(".ticket")).toContainText("only on this computer");
  const code = await screen.locator(".ticket .code").textContent();

  const room = new Wiretap();
  const names = ["Ada", "Bob", "Cy", "Di", "Eve", "Flo"];
  const arrive = async (name) => {
    const phone = room.attach(await visit("", PHONE));
    await phone.getByLabel("Have a room code?").fill(code);
    await press(phone, "Join");
    await joinQuiz(phone, name);
    return phone;
  };
  const phones = [...(await Promise.all(names.slice(0, -1).map(arrive))), await arrive("Flo")];
  const [ada, bob, cy, di, eve, flo] = phones;
  await expect(screen.locator(".greeting")).toHaveText("Welcome, Flo!");
  await expect(screen.locator(".member")).toHaveCount(6);

  await test.step("the first puzzle outlives the server, and keeps its secret", async () => {
    await screen.keyboard.press("Space");
    await expect(board(screen)).toHaveAttribute("data-pattern", "_______");
    await expect(screen.getByText("It has a long neck")).toBeVisible();
    await Promise.all([playOut(bob, "G"), playOut(cy, "girafa"), playOut(di, "Z"), pass(flo)]);
    await expect(screen.locator(".headcount-bar")).toHaveText("1 of 6 done");
    await server.kill();
    await expect(screen.getByText("Connection lost")).toBeVisible();
    await server.start();
    await expect(screen.getByText("Connection lost")).toBeHidden();
    await Promise.all([screen.reload(), bob.reload()]);
    await expect(tiles(bob)).toHaveAttribute("data-pattern", "G______");
    await expect(screen.getByRole("timer")).toBeVisible();
    await playOut(eve, "=jiraf", "girafa");
    expect(await room.holds("giraffe")).toBe(false);

    await Promise.all([ada, bob, cy, di].map((phone) => playOut(phone, "giraffe")));
    await expect(screen.locator(".headcount-bar")).toHaveText("5 of 6 done");
    for (const page of [screen, ...phones]) expect(await page.content()).not.toMatch(/giraffe/i);
    await expect(board(screen)).toHaveAttribute("data-pattern", "_______");
    await playOut(eve, "giraffe");
    await expect(board(screen)).toHaveAttribute("data-pattern", "GIRAFFE");
    await expect(tiles(flo)).toHaveAttribute("data-pattern", "GIRAFFE");
    await expect(screen.locator(".headcount-bar")).toHaveText("5 of 6 solved it");
    await expect(leaders(screen).locator(".name")).toHaveText(["Ada", "Bob", "Di", "Cy", "Eve"]);
    expect(await room.holds("lemming")).toBe(false);
  });

  await test.step("the lead changes, and whoever is last stays off the screen", async () => {
    await screen.emulateMedia({ reducedMotion: "reduce" });
    await screen.keyboard.press("PageDown");
    await Promise.all(phones.map((phone) => expectScreen(phone, "solving")));
    await Promise.all([
      playOut(ada, "limming", "X", "lemming"),
      playOut(bob, "lemming"),
      playOut(cy, "lemming"),
      playOut(di, "lemmink"),
      playOut(eve, ..."BCDFHJ"),
      playOut(flo, "pelican", "pigeon", "puffin", "lemming"),
    ]);
    await press(screen, "Show answer");
    await expect(status(screen)).toHaveText("Bob takes the lead!");
    await expect(leaders(screen).locator(".name")).toHaveText(["Bob", "Cy", "Ada", "Di", "Eve"]);
    await expect(leaders(screen).locator(".figure")).toHaveText([
      "1,950",
      "1,850",
      "1,750",
      "900",
      "700",
    ]);
    await expect(screen.locator("main")).not.toContainText(/Flo|limming|lemmink|pelican/);
    await expectAccessible(screen);
    await press(screen, "Show the winners");
    await expect(status(screen)).toHaveText("Bob wins!");
    await expect(screen.locator(".steps .name")).toHaveText(["Bob", "Cy", "Ada"]);
    await expect(screen.locator("main")).not.toContainText("Flo");
  });

  await test.step("the report is the host's alone, and every figure is right", async () => {
    await ada.goto(screen.url());
    await expect(status(ada)).toHaveText("This page is for the quiz's host");
    await link(screen, "Open the report").click();
    await expectGrid(screen, [
      "Pupil | Total | No. 2 Lemming | No. 1 Giraffe",
      "Ada | 1,750 2 of 2 | 750 limming | 1,000",
      "Bob | 1,950 2 of 2 | 1,000 | 950",
      "Cy | 1,850 2 of 2 | 1,000 | 850 girafa",
      "Di | 900 1 of 2 | Missed lemmink | 900",
      "Eve | 700 1 of 2 | Missed | 700 =jiraf girafa",
      "Flo | 550 1 of 2 | 550 pelican pigeon puffin | Skipped",
      "Solved by | 4 of 6 | 5 of 6",
      "Average points | 550 | 733",
    ]);
    await expect(screen.locator(".totals li")).toHaveText([
      "6 of 6 started",
      "6 finished",
      "1,283 points on average",
    ]);
    await expect(screen.locator(".hardest .outcome")).toHaveText([
      "4 of 6 solved it. Average: 550",
      "5 of 6 solved it. Average: 733",
    ]);
    await expect(screen.locator(".mistakes").last().locator("li")).toHaveText([
      "girafa Cy and Eve",
      "=jiraf Eve",
    ]);
    await expectAccessible(screen);
    const [download] = await Promise.all([
      screen.waitForEvent("download"),
      link(screen, "CSV").click(),
    ]);
    const csv = await readFile(await download.path(), "utf8");
    expect(csv.trim().split("\r\n")).toEqual([
      "Name,Status,Points,Solved,Lemming,Lemming: points,Lemming: wrong answers,Giraffe,Giraffe: points,Giraffe: wrong answers",
      "Ada,finished,1750,2,solved,750,limming,solved,1000,",
      "Bob,finished,1950,2,solved,1000,,solved,950,",
      "Cy,finished,1850,2,solved,1000,,solved,850,girafa",
      "Di,finished,900,1,failed,0,lemmink,solved,900,",
      "Eve,finished,700,1,failed,0,,solved,700,'=jiraf | girafa",
      "Flo,finished,550,1,solved,550,pelican | pigeon | puffin,passed,0,",
    ]);
  });
});

test("homework with a class list runs across its closing time", async ({ visit, server }) => {
  const host = await visit("healthz");
  await openPack(host, "Week 3", ["Otter", "Badger", "Heron"]);
  await press(host, "Make a quiz");

  await test.step("a refusal shows beside its field, and nothing typed is lost", async () => {
    const [list, closing] = [host.getByLabel("Class list"), host.getByLabel("Closing time")];
    await host.getByText("Settings and class list").click();
    await list.fill("First name\tSurname\n1. Ada\n\n2\tBob\tByrne\n3) Cyy\nAda");
    await closing.fill("2020-01-01T09:00");
    await button(host, "Set as homework").click();
    await expect(refusal(host)).toContainText("That closing time has passed");
    await expect(closing).toBeFocused();
    await closing.clear();
    await button(host, "Set as homework").click();
    await expect(refusal(host)).toContainText("Ada is on the list twice");
    await expect(list).toBeFocused();
    await list.fill((await list.inputValue()).replace(/Ada$/, ""));
    await expectAccessible(host);
    await button(host, "Set as homework").click();
  });
  await test.step("the list can be mended on a page that shows no answer until asked", async () => {
    await expect(host.locator(".register li")).toHaveText(["Ada", "Bob Byrne", "Cyy"]);
    await press(host, "Edit: Cyy");
    await confirm(host, "Take off the list");
    await press(host, "Add a name");
    await host.getByRole("dialog").getByLabel("Name").fill("Cy");
    await confirm(host, "Save");
    await expect(host.locator(".register li")).toHaveText(["Ada", "Bob Byrne", "Cy"]);
    expect(await host.content()).not.toMatch(/badger/i);
    await press(host, "Show answers and marks");
  });
  await expect(host.locator(".absentees")).toHaveText("Not started: Ada, Bob Byrne and Cy");
  const url = await host.getByLabel("Link to this quiz").inputValue();
  const [ada, bob, cy] = await Promise.all([
    enter(visit, url, "Ada"),
    enter(visit, url, "Bob Byrne"),
    visit(url, PHONE),
  ]);

  const finish = async () => {
    await playOut(ada, "otter");
    await next(ada);
    await pass(ada);
    await next(ada);
    await playOut(ada, "H", "heron");
    await next(ada);
    await press(ada, "Practise the ones I missed");
    await playOut(ada, "bodger", "badger");
    await ada.goBack();
    await expect(ada.getByText("2 of 3 solved")).toBeVisible();
  };
  const dawdle = async () => {
    await playOut(bob, "Z", "otter");
    await next(bob);
    await playOut(bob, "beaver");
  };
  await Promise.all([finish(), dawdle()]);
  await expect(host.locator(".desk-progress")).toHaveText("1 of 2 finished");

  // The field has only minutes.
  const action = { type: "set_closing", closes_at: new Date(Date.now() + 1500) };
  await api(host, `quizzes/${idOf(host)}/host-actions`, { action });
  await expect(bob.getByText("The quiz closed before you had played every puzzle.")).toBeVisible();
  await expect(cy.getByText("This quiz has closed")).toBeVisible();
  const latecomer = await guest(server, "Cy");
  await expect(latecomer.post(`quizzes/${idOf(host)}/join`)).rejects.toThrow('"quiz_closed"');

  await expectGrid(host, [
    "Pupil | Total | No. 2 Badger | No. 1 Otter | No. 3 Heron",
    "Ada | 1,950 2 of 3 | Skipped | 1,000 | 950",
    "Bob Byrne unfinished | 900 1 of 3 | Missed beaver | 900 | –",
    "Cy | Not started",
    "Solved by | 0 of 2 | 2 of 2 | 1 of 1",
    "Average points | 0 | 950 | 950",
  ]);
  await expect(host.locator(".absentees")).toHaveText("Not started: Cy");
  await expect(host.locator(".totals li").nth(1)).toHaveText("1 finished");

  await press(host, "New quiz of the hardest one");
  await expect(status(host)).toHaveText("Week 3: the hardest");
  await press(host, "Show answers and marks");
  await expectGrid(host, [
    "Pupil | Total | No. 1 Badger",
    ...["Ada", "Bob Byrne", "Cy"].map((name) => `${name} | Not started`),
    "Solved by | –",
    "Average points | –",
  ]);
});

test("a host renames, moves, allows a new attempt, prints and deletes", async ({
  visit,
  server,
}) => {
  const host = await visit("quizzes");
  await button(host, "Set as homework").click();
  const url = await host.getByLabel("Link to this quiz").inputValue();
  const join = async (name) => {
    const pupil = await guest(server, name);
    await pupil.act(await pupil.post(`quizzes/${idOf(host)}/join`), { type: "pass" });
  };
  await join("Captain Pants");
  await press(host, "Show answers and marks");

  await press(host, "Edit: Captain Pants");
  const name = host.getByRole("dialog").getByLabel("Name");
  await name.fill("Bob");
  await join("Bob");
  await expect(host.locator(".marks")).toContainText("Bob");
  await press(host, "Save");
  await expect(refusal(host)).toContainText("Someone else in this quiz has that name");
  await name.fill("Ada");
  await press(host, "Move to a new device");
  const phone = await visit(await host.getByLabel("Link for the new device").inputValue(), PHONE);
  await press(phone, "Carry on here");
  await expectScreen(phone, "answer");
  await confirm(host, "Close");

  await press(host, "Edit: Ada");
  await confirm(host, "Allow a new attempt");
  await press(phone, "Start a new attempt");
  await confirm(phone, "Start a new attempt");
  await expect(button(host, "Edit: Ada")).toContainText("attempt 2");
  await press(host, "Edit: Bob");
  await press(host, "Remove");
  await confirm(host, "Remove");
  await expect(button(host, "Edit: Bob")).toBeHidden();

  // A phone has room for two of the ten columns, and paper gets them all.
  const columns = host.locator(".marks th[title]");
  await host.setViewportSize(PHONE.viewport);
  await expect(columns).toHaveCount(2);
  await host.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(columns).toHaveCount(10);

  await host.goto(new URL("sign-in", server.url).href);
  await expect(host.getByText("You have quizzes as a guest")).toBeVisible();
  await host.goto(`${url}/host`);
  await press(host, "Delete quiz");
  await expect(host.getByRole("dialog")).toContainText("marks of one pupil are lost");
  await press(host.getByRole("dialog"), "Delete quiz");
  await expect(host.getByText("You have no quizzes yet")).toBeVisible();
  await expect(status(phone)).toHaveText("This quiz is gone");
});

test("a live quiz asks before an empty start, and is marked out of what was played", async ({
  visit,
}) => {
  const host = await visit("healthz");
  await openPack(host, "Week 3", ["Otter", "Badger", "Heron"]);
  await press(host, "Make a quiz");
  await host.getByText("Settings and class list").click();
  await host.getByLabel("Class list").fill("Ada, Bob, Cy");
  await expect(host.getByText("3 names: Ada · Bob · Cy")).toBeVisible();
  await button(host, "Play live now").click();
  await press(host, "Start");
  await confirm(host, "Not now");
  const ada = await enter(visit, host.url().replace("/screen", ""), "Ada");
  await expect(host.locator(".greeting")).toHaveText("Welcome, Ada!");
  await press(host, "Start");

  // The letters would be taken for the box's keyboard.
  await ada.getByLabel("Your answer").tap();
  await expect(button(ada, /^O$/)).toBeHidden();
  await press(ada, "Call a letter instead");
  await playOut(ada, "O", "x".repeat(150), "otter");
  await press(host, "End early");
  await confirm(host, "End now");
  await expect(ada.getByText("1 of 1 solved")).toBeVisible();
  await link(host, "Open the report").click();
  await expectGrid(host, [
    "Pupil | Total | No. 1 Otter",
    `Ada | 800 1 of 1 | 800 ${"x".repeat(34)}…`,
    ...["Bob", "Cy"].map((name) => `${name} | Not started`),
    "Solved by | 1 of 1",
    "Average points | 800",
  ]);
  await expect(host.locator(".marks q")).toHaveAttribute("title", "x".repeat(150));
});

test("a party's host sees who typed which wrong solve", async ({ visit, server }) => {
  const host = await visit("healthz");
  const seats = ["Owls", "Foxes"].map((name) => ({ kind: "team", name }));
  const terms = { rounds: 1, toss_up: false, bonus_round: false, puzzles: puzzles("Giraffe") };
  const match = await openParty(host, seats, terms);
  const ada = await guest(server, "Ada");
  await ada.join(match, { seat: 0 });
  await api(host, `matches/${match.id}/host-actions`, { action: { type: "start" } });
  await ada.act(match, { type: "solve", text: "girafa" });
  await host.getByText("Wrong solves (1)").click();
  await expect(host.getByRole("listitem").filter({ hasText: "girafa" })).toContainText(
    "Ada, for this puzzle",
  );
  await expect(host.locator("main")).not.toContainText(/giraffe/i);
});
