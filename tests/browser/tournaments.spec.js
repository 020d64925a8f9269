// A club's tournaments, run from the host's page.

import { readFile } from "node:fs/promises";
import { link, refusal } from "./accounts.js";
import {
  button,
  cell,
  expect,
  expectAccessible,
  PHONE,
  setSession,
  status,
  takeWayOut,
  test,
  visitAs,
} from "./fixtures.js";
import { confirm, press } from "./party.js";
import { byPlace, Scorebook } from "./scorebook.js";
import { Club, SCRIPTS } from "./tournament.js";

const COMPUTER = "Computer (level 1)";

const dialog = (page) => page.getByRole("dialog");
const region = (page, name) => page.getByRole("region", { name });
const standings = (page) => page.getByRole("table", { name: "Standings" });
const headline = (host) => region(host, "Host's controls").getByRole("status");
/** Names each side in either order, since the draw decides who moves first. */
const pairing = (deed, one, other) =>
  new RegExp(`^${deed}: (${one} v ${other}|${other} v ${one})$`.replace(/\(level 1\)/g, ".*"));

/** Finishes the maker's form, and gives the tournament that it has made. */
async function openCheckIn(host, server, advance) {
  await host.getByText("More choices").click();
  await host.getByLabel("The next round starts").selectOption(advance);
  await press(host, "Open the room");
  await expect(headline(host)).toHaveText("The room is open");
  return new Club(server, host.url().match(/\/t\/(\w+)\/host$/)[1]);
}

async function begin(host) {
  await press(host, "Start");
  await confirm(host, "Start");
}

/** Reads one of the host's files as rows of cells. */
async function download(host, name) {
  const [file] = await Promise.all([host.waitForEvent("download"), link(host, name).click()]);
  const lines = (await readFile(await file.path(), "utf8")).trim().split(/\r?\n/);
  return lines.map((line) => line.split(","));
}

/** Whatever the draw, the computer wins, and else whoever comes first in the alphabet. */
class Evening {
  book = new Scorebook();

  /** @param ada The page of the one entrant who has one. */
  constructor(club, ada) {
    this.club = club;
    this.ada = ada;
  }

  /** Who meets whom is all that is taken from the server. A bye is written down at once. */
  async draw(round) {
    const boards = (await this.club.read()).pairings.filter((board) => board.round === round);
    const [bye] = boards.find(({ entrants }) => entrants.length === 1)?.entrants ?? [];
    if (bye) this.book.walkover(round, bye);
    const pairs = boards.filter(({ entrants }) => entrants.length === 2);
    expect(pairs).toHaveLength(2);
    return pairs;
  }

  async play(board) {
    const { round, entrants } = board;
    const [winner, loser] = [...entrants].sort(
      (one, other) => (other === COMPUTER) - (one === COMPUTER) || one.localeCompare(other),
    );
    if (entrants.includes("Ada")) await this.#playAsAda(board, winner === "Ada" ? loser : winner);
    else if (winner === COMPUTER) await this.club.resign(loser);
    else await this.club.playOut(winner);
    this.book.win(round, winner, loser);
    return [winner, loser];
  }

  /** Nothing is pressed to get to the board. */
  async #playAsAda({ round, entrants }, opponent) {
    await expect(this.ada.locator(".entrant-billing")).toContainText(`Round ${round} of 3`);
    await (opponent === COMPUTER ? this.#giveUp() : this.#beat(opponent, entrants[0] === "Ada"));
  }

  async #giveUp() {
    // The computer may be about to take a cell that is still empty.
    await this.ada.getByRole("button", { name: /empty/, disabled: false }).first().click();
    await this.ada.getByText("Want to stop?").click();
    await press(this.ada, "Resign");
    await confirm(this.ada, "Resign");
  }

  async #beat(opponent, isFirst) {
    const match = await this.club.matchOf(opponent);
    const player = this.club.players.get(opponent);
    for (const [turn, at] of SCRIPTS[isFirst ? "first" : "second"].entries()) {
      const [row, col] = [Math.floor(at / 3), at % 3];
      if ((turn % 2 === 0) !== isFirst) await player.act(match, { type: "place", row, col });
      else {
        const answered = this.ada.waitForResponse("**/actions");
        await cell(this.ada, row + 1, col + 1).click();
        await answered;
      }
    }
  }
}

test("a Swiss of five outlives a latecomer, a no-show, a correction and a restart", async ({
  visit,
  server,
}) => {
  const host = await visit("tournaments", { hasShield: true });
  await host.getByLabel("Name of the tournament").fill("Club night");
  const club = await openCheckIn(host, server, "When I say");
  const [screen] = await Promise.all([
    host.waitForEvent("popup"),
    link(host, "Open the big screen").click(),
  ]);
  const ada = await visit("", PHONE);
  const evening = new Evening(club, ada);

  await test.step("four check in, and the host asks for three rounds", async () => {
    await ada.getByLabel("Have a room code?").fill(await host.locator(".code").textContent());
    await press(ada, "Join");
    await ada.getByRole("textbox", { name: "Your name" }).fill("Ada");
    await press(ada, "Join");
    await club.join("Bob", "Dee");
    await press(host, "Add a computer");
    await host.getByLabel("Beginner").check();
    await button(dialog(host), "Add").dblclick();
    await expect(headline(host)).toHaveText("4 have joined");
    await press(host, "Change rounds");
    await host.getByLabel("Number of rounds").fill("3");
    await confirm(host, "Save");
    await press(host, "Lock the room");
    await begin(host);
    await expect(headline(host)).toHaveText("Round 1 of 3");
  });

  const [winner, loser] = await test.step("one does not turn up, and one is late", async () => {
    const boards = await evening.draw(1);
    const adas = boards.find(({ entrants }) => entrants.includes("Ada"));
    const { entrants, board } = boards.find((other) => other !== adas);
    const absent = entrants.find((name) => name !== COMPUTER);
    const present = entrants.find((name) => name !== absent);
    const result = await evening.play(adas);
    await expect(host.getByText(`Board ${board} is still playing.`)).toBeVisible();

    await expect(region(host, "Boards").getByText(/has not moved yet/)).toHaveText([
      `${absent} is to move, and has not moved yet.`,
    ]);

    await takeWayOut(host, "End early");
    await expect(dialog(host)).toContainText(
      "One board is finished and counts. One board is called off and scores nothing.",
    );
    await confirm(host, "Finish this round, then end");
    await expect(host.getByText("The tournament ends when this round does.")).toBeInViewport();
    await press(host, "Play on after all");

    await club.join("Eve");
    await press(host, "Let in: Eve");
    await button(host, pairing("Step in", absent, present)).click();
    await press(dialog(host).getByRole("group", { name: "Did not turn up" }), absent);
    await confirm(host, "Set the result");
    evening.book.walkover(1, present);
    await expect(headline(host)).toHaveText("Round 1 of 3 is over");
    // Nothing is pressed to get back from the board.
    await expect(standings(ada)).toBeVisible();
    const news = result[0] === "Ada" ? `You beat ${result[1]}` : `You lost to ${COMPUTER}`;
    await expect(ada.getByRole("heading", { name: news })).toBeVisible();
    return result;
  });

  await test.step("one who left asks to come back", async () => {
    for (const deed of ["leave", "join"]) {
      await club.players.get("Bob").post(`tournaments/${club.id}/${deed}`, {});
    }
    await expect(region(host, "At the door")).toContainText("Bob asks to come back");
    await press(host, "Let in: Bob");
    await expect(region(host, "At the door")).toBeHidden();
  });

  await test.step("the server dies in round 2, while round 1 is being corrected", async () => {
    await button(host, "Start round 2").dblclick();
    await expect(headline(host)).toHaveText("Round 2 of 3");
    const boards = await evening.draw(2);
    await host.getByLabel("Round to show").selectOption("Round 1");
    await button(host, pairing("Correct", winner, loser)).click();
    await server.kill();
    await expect(host.getByText("Connection lost")).toBeVisible();
    await server.start();
    for (const page of [host, ada, screen]) {
      await expect(page.getByText("Connection lost")).toBeHidden();
    }
    await confirm(host, `${loser} won`);
    evening.book.win(1, loser, winner);
    await expect(region(host, "Latest corrections").getByRole("listitem")).toHaveText([
      /changed (1–0 to 0–1|0–1 to 1–0).*Round 1/,
    ]);
    await press(host, "Back to the current round");
    await expect(button(host, /^Step in/)).toHaveCount(2);
    for (const board of boards) await evening.play(board);
  });

  await press(host, "Start round 3");
  await expect(headline(host)).toHaveText("Round 3 of 3");
  for (const board of await evening.draw(3)) await evening.play(board);

  const expected = evening.book.standings(["Ada", "Bob", "Dee", "Eve", COMPUTER]);
  const last = expected.at(-1).place;
  const steps = screen.getByRole("region", { name: "Podium" }).locator("[data-place] li");
  const read = (all) =>
    all.map((one) => ({
      name: one.querySelector(".name").textContent,
      place: Number(one.closest("[data-place]").dataset.place),
      points: Number.parseInt(one.querySelector(".figure").textContent, 10),
    }));
  await expect
    .poll(async () => (await steps.evaluateAll(read)).sort(byPlace))
    .toEqual(expected.filter(({ place }) => place <= 3 && place < last));

  await expect(standings(ada)).toBeVisible();
  const [, ...rows] = await download(host, "Standings (CSV)");
  const filed = rows.map(([place, name, points]) => ({ name, place: +place, points: +points }));
  expect(filed.sort(byPlace)).toEqual(expected);
});

test("a host on a phone enters a real board's results, plays too, and ends early", async ({
  visit,
  server,
}) => {
  const host = await visit("tournaments", PHONE);
  await host.getByLabel("Four in a row").check();
  await host.getByLabel("Round robin").check();
  const club = await openCheckIn(host, server, "By itself, after 15 minutes");
  await expect(status(host)).toHaveText("Four in a row tournament");
  await expect(button(host, "Start")).toHaveCount(0);

  await test.step("the host is called to their own board, and can pause it", async () => {
    await club.join("Bob");
    await press(host, "Play too");
    await host.keyboard.type("Ada");
    await host.keyboard.press("Enter");
    await expect(dialog(host)).toHaveCount(0);
    await begin(host);
    await expect(link(region(host, "Boards"), "Play")).toHaveAttribute("href", `t/${club.id}`);
    await expect(link(host, "Go to your board")).toBeInViewport();
    await expect(host).toHaveTitle(/Your match is on/);
    await press(host, "Pause");
    await expect(host.getByText("Paused. Nobody can move")).toBeVisible();
    await press(host, "Resume");
    await expect(button(host, "Pause")).toBeVisible();
  });

  await test.step("what is typed survives an arrival, and a refusal is beside it", async () => {
    const name = dialog(host).getByLabel("Name");
    await press(host, "Add a person");
    await name.fill("Gran");
    await club.join("Cy");
    await expect(host.getByText("Someone is waiting to be let in")).toBeVisible();
    await name.press("Enter");
    await expect(dialog(host)).toContainText("Gran is in.");
    await expect(name).toHaveValue("");
    await confirm(host, "Done");
    await press(host, "Edit: Gran");
    await name.fill("bob");
    await press(host, "Save");
    await expect(refusal(dialog(host))).toBeVisible();
    await expect(name).toHaveAttribute("aria-invalid", "true");
    await name.fill("Nan");
    await confirm(host, "Sit out the next round");
    await expect(standings(host)).toContainText("Nan real board sits out");
  });

  await test.step("a result takes two taps, and can be corrected after the end", async () => {
    await club.resign("Bob");
    await expect(host.getByText("Next round in")).toBeVisible();
    // All that is left to play is Nan's.
    await press(host, "Start round 2");
    await expect(host.getByText("Round 2 cannot be paired while Nan sits out.")).toBeVisible();
    await press(host, "Bring Nan in");
    await press(host, "Start round 2");
    await expect(host.getByText(/Waiting for you to enter the result of board/)).toBeVisible();
    await expectAccessible(host);
    await takeWayOut(host, "End early");
    await expect(dialog(host)).toContainText("Round 2 has no result yet, so it does not count");
    await confirm(host, "Close");
    await button(host, /^Enter result/).click();
    await confirm(host, "A draw");
    await takeWayOut(host, "End early");
    await confirm(host, "End now");
    await expect(host.getByText("The host ended it early.")).toBeVisible();
    await button(host, /^Correct/).click();
    await confirm(host, "Nan won");
    await expect(region(host, "Latest corrections")).toContainText("changed ½–½ to");
    const rows = await download(host, "Pairings (CSV)");
    expect(rows.some((row) => row.includes("Ada") && row.includes("Bob"))).toBe(true);
  });

  const desk = host.url();
  await link(host, "My tournaments").click();
  await expect(link(host, "Four in a row tournament")).toHaveAttribute("href", /\/host$/);
  await host.context().clearCookies();
  await host.goto(desk, { waitUntil: "commit" });
  await expect(host).toHaveURL(desk.replace(/\/host$/, ""));
});

test("a computer meets someone on a real board in a match of its own", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { game: "gomoku", options: { rows: 9, cols: 9 } });
  await club.direct("add_person", { name: "Gran" });
  await club.direct("add_computer", { level: 1 });
  const { pairings } = await club.direct("start");
  const host = await visit("", PHONE);
  await setSession(host, server, club.host);
  await host.goto(new URL(`t/${club.id}/host`, server.url).href);

  await expect(region(host, "Boards")).toContainText("let Gran play it");
  const [tab] = await Promise.all([
    host.waitForEvent("popup"),
    press(host, "Open the match in a new tab"),
  ]);
  await tab.getByRole("button", { name: /empty/, disabled: false }).first().click();
  const { seats, view } = await club.host.get(`matches/${tab.url().split("/").pop()}`);
  expect(seats).toMatchObject(
    pairings[0].entrants.map((name) => (name === COMPUTER ? { level: 1 } : { name })),
  );
  expect(view.board).toHaveLength(9);
});

test("a knockout's host reads the same names of rounds as its players", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "knockout" });
  await club.join("Ada", "Bob", "Cy");
  const { pairings } = await club.direct("start");
  const host = await visitAs(visit, club.host, `t/${club.id}/host`);
  await expect(headline(host)).toHaveText("Semi-finals");
  await club.resign(pairings.find(({ entrants }) => entrants.length === 2).entrants[0]);
  await expect(headline(host)).toHaveText("Next: Final");
  await press(host, "Start");
  await expect(headline(host)).toHaveText("Final");
  await expect(link(host, "Bracket")).toBeVisible();
  await expect(standings(host).locator("td.how-far").first()).toHaveCSS("display", "table-cell");
});
