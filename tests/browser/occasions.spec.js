// A party, a quiz and a tournament are made, joined, shown and ended alike.

import { button, expect, PHONE, setSession, status, takeWayOut, test } from "./fixtures.js";
import { guest } from "./layout/players.js";
import { confirm, press } from "./party.js";
import { Club } from "./tournament.js";

const OCCASIONS = [
  { form: "host", title: "Host a party", name: "Puzzle Wheel", api: "matches" },
  {
    form: "quizzes",
    title: "Set a quiz",
    go: "Play live now",
    name: "Quiz: English",
    api: "quizzes",
  },
  {
    form: "tournaments",
    title: "Run a tournament",
    name: "Tic-tac-toe tournament",
    api: "tournaments",
  },
];

const link = (page, name) => page.getByRole("link", { name, exact: true });
const mainButtons = (page) => page.locator("main .primary");

async function openAs(page, server, player, path) {
  await setSession(page, server, player);
  await page.goto(new URL(path, server.url).href);
  return page;
}

for (const { form, title, go = "Open the room", name, api } of OCCASIONS) {
  test(`the same words lead from the form to the end: ${title}`, async ({ visit, server }) => {
    const owner = await guest(server, "Host");
    const host = await openAs(await visit("healthz"), server, owner, form);
    await expect(status(host)).toHaveText(title);
    await button(host, go).click();
    await host.waitForURL(/\/[mqt]\/\w+\//);
    const [room, id] = host.url().match(/[mqt]\/(\w+)(?=\/\w+$)/);

    await host.goto(new URL(form, server.url).href);
    await link(host, `Back to ${name}`).click();
    await expect(host.getByText("The room is open")).toBeVisible();

    const phone = await visit(room, PHONE);
    await expect(button(phone, "Language: English")).toBeVisible();
    await phone.getByRole("textbox", { name: "Your name" }).fill("Ada");
    await press(phone, "Join");
    await expect(phone.getByRole("heading", { name: "You're in!" })).toBeVisible();
    const bob = await guest(server, "Bob");
    await bob.post(`${api}/${id}/join`, api === "matches" ? {} : { name: "Bob" });
    await expect(host.getByText("2 have joined", { exact: true })).toBeVisible();
    await expect(mainButtons(host)).toHaveText(["Start"]);
    const screen = await openAs(phone, server, owner, `${room}/screen`);
    await expect(status(screen)).toHaveText(`${name} · 2 have joined`);

    await press(host, "Lock the room");
    await press(host, "Unlock the room");
    await owner.post(`${api}/${id}/host-actions`, { action: { type: "start" } });
    await takeWayOut(host, "End early");
    await expect(host.getByRole("dialog").getByRole("heading")).toHaveText(/^End .*\?$/);
    await expect(host.getByRole("dialog")).toContainText("cannot be undone");
    await expect(button(host, "Not now")).toBeVisible();
    await confirm(host, "End now");
    await expect(host.locator(".ways-out")).toHaveCount(0);
    await expect(link(host, "Open the big screen")).toBeVisible();
  });
}

test("a quiz's screen counts all who share first place, beyond its best five", async ({
  visit,
  server,
}) => {
  const host = await guest(server, "Host");
  const puzzles = [{ category: "Animals", answer: "Otter" }];
  const { id } = await host.post("quizzes", { name: "Week 3", pace: "host", puzzles });
  const direct = (type) => host.post(`quizzes/${id}/host-actions`, { action: { type } });
  const pupils = [];
  for (const name of ["Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]) {
    const pupil = await guest(server, name);
    pupils.push([pupil, await pupil.post(`quizzes/${id}/join`, { name })]);
  }
  await direct("start");
  for (const [pupil, match] of pupils.slice(1)) {
    await pupil.act(match, { type: "solve", text: "otter" });
  }
  await direct("reveal");
  await direct("close");
  const screen = await openAs(await visit("healthz"), server, host, `q/${id}/screen`);
  await expect(status(screen)).toHaveText("6 players share first place!");
});

test("a board that was stopped offers to enter a result", async ({ visit, server }) => {
  const club = await Club.open(server);
  await club.join("Ada", "Bob", "Cy", "Di");
  await club.direct("start");
  await club.direct("set_result", { round: 1, board: 1, points: [1, 0] });
  await club.direct("end");
  const host = await openAs(await visit("healthz"), server, club.host, `t/${club.id}/host`);
  await expect(button(host, /^Enter result/)).toHaveCount(1);
  await expect(button(host, /^Step in/)).toHaveCount(0);
});

test("the crown keeps its outline on the card of the seat to play", async ({ visit, server }) => {
  const host = await guest(server, "Host");
  const seats = [{ kind: "team" }, { kind: "team" }];
  const match = await host.post("matches", { game: "wheel", hosted: true, seats });
  const { to_act } = await host.direct(match, { type: "start" });
  await host.direct(match, { type: "set_score", seat: to_act[0], banked: 500 });
  const screen = await visit(`m/${match.id}/screen`);
  const crown = screen.locator(".seats:not([data-race]) .to-act .crown");
  const colours = await crown.evaluate((it) => [
    getComputedStyle(it).stroke,
    getComputedStyle(it.closest(".seat")).color,
  ]);
  expect(colours[0]).not.toBe(colours[1]);
});

test("a first visit meets one main button and no needless setting", async ({ visit, server }) => {
  const page = await visit("", PHONE);
  await button(page, /^Tic-tac-toe/).click();
  await expect(button(page, "Play the computer")).toBeVisible();
  await expect(page.getByLabel("Chess clock")).toBeHidden();

  await page.goto(new URL("daily", server.url).href);
  await expect(page.getByRole("combobox")).toHaveAccessibleName("Puzzles");

  await page.goto(new URL("packs?for=quiz", server.url).href);
  await expect(mainButtons(page)).toHaveText(["Choose a file"]);
  await page.getByLabel("Or paste or type a list").fill("Otter");
  await expect(mainButtons(page)).toHaveText(["Read the list"]);
});
