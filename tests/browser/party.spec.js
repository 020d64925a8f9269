import { button, expect, expectAccessible, PHONE, status, takeWayOut, test } from "./fixtures.js";
import {
  answer,
  arrive,
  confirm,
  join,
  openParty,
  press,
  scores,
  stopClocks,
  Wiretap,
} from "./party.js";
import { openWheel, puzzles, solve, spinAndCall, tiles } from "./wheel.js";

const TOSS_UP = "The quick brown fox jumps over the lazy dog";
const [FIRST, SECOND, BONUS] = ["Pepper pot", "Marshmallow", "Jukebox music"];
const teams = (...names) => names.map((name) => ({ kind: "team", name }));
const turned = async (page) =>
  (await tiles(page).getAttribute("data-pattern")).replace(/[_ ]/g, "").length;

test("a host, a big screen and six phones play to the podium", async ({ visit, server }) => {
  test.slow();
  const host = await visit("healthz");
  const { code } = await openParty(host, teams("Owls", "Foxes", "Bears"), {
    rounds: 2,
    wedges: [500],
    puzzles: puzzles(TOSS_UP, FIRST, SECOND, BONUS),
  });
  const [room, wall] = [new Wiretap(), new Wiretap()];
  const expectSecret = async (...answers) => {
    for (const text of answers)
      for (const tap of [room, wall]) expect(await tap.holds(text), text).toBe(false);
  };
  // In the host's own browser, with the host's cookie.
  const screen = wall.attach(await host.context().newPage());
  await screen.goto(
    await host.getByRole("link", { name: "Open the big screen" }).evaluate((a) => a.href),
  );
  await expect(screen.locator(".ticket")).toContainText(code);
  await expect(screen.locator(".ticket")).toContainText("only on this computer");

  const phones = [];
  for (const [name, team] of [["Ada"], ["Bob"], ["Cy"], ["Di", "Bears"], ["Eve"], ["Flo"]]) {
    const phone = await arrive(visit, code, room);
    if (team) await expectAccessible(phone);
    phones.push(await join(phone, name, team));
  }
  const [ada, bob, cy, di, eve, flo] = phones;
  await expect(screen.locator(".members")).toHaveText(["AdaEve", "BobFlo", "CyDi"]);
  await expectAccessible(screen);

  await test.step("the toss-up outlives the server", async () => {
    await press(host, "Start");
    await expect.poll(() => turned(screen)).toBeGreaterThan(0);
    await server.kill();
    await expect(screen.getByText("Connection lost")).toBeVisible();
    const before = await turned(screen);
    await server.start();
    for (const page of [screen, host, flo])
      await expect.poll(() => turned(page)).toBeGreaterThan(before);
    await stopClocks(host);
    await expect(screen.getByRole("timer")).toHaveCount(0);
    await expectAccessible(cy);
  });

  await test.step("of two buzzes one wins, and a wrong answer locks its team out", async () => {
    const held = new Promise((hold) => bob.route("**/actions", hold, { times: 1 }));
    await button(bob, "Buzz!").tap();
    await button(cy, "Buzz!").tap();
    await expect(status(screen)).toHaveText("Bears buzzed first");
    await (await held).continue();
    await expect(bob.getByRole("alert")).toHaveText("Too late: Bears was first.");
    await answer(di, "A near miss");
    await expect(status(cy)).toHaveText("You are out of this one");
    expect(await wall.holds("A near miss")).toBe(false);
    await button(ada, "Buzz!").tap();
    await press(host, "Show the answer");
    await expect(host.locator(".answer")).toContainText(TOSS_UP, { ignoreCase: true });
    await expectSecret(TOSS_UP, FIRST, SECOND, BONUS);
    await answer(ada, TOSS_UP);
    await expect(scores(screen)).toHaveText(["1,000", "0", "0"]);
    expect([await room.holds(TOSS_UP), await wall.holds(TOSS_UP)]).toEqual([true, true]);
    await expect(ada.getByRole("button")).toHaveText(["How to play", /^Language/]);
  });

  await test.step("a phone drops and returns, and the host undoes a solve", async () => {
    await press(host, "Next round");
    await expect(button(host, "Show the answer")).toBeVisible();
    await eve.context().setOffline(true);
    await expect(eve.getByText("Connection lost")).toBeVisible();
    await spinAndCall(ada, "P");
    await eve.context().setOffline(false);
    await expect(tiles(eve)).toHaveAttribute("data-pattern", "P_PP__ P__");
    await eve.reload();
    await spinAndCall(eve, "T");
    await expect(scores(screen)).toHaveText(["2,500", "0", "0"]);
    await expectAccessible(screen);
    await expectAccessible(host);
    await expectSecret(FIRST, SECOND, BONUS);
    await press(host, "Right");
    await expect(status(host)).toHaveText("Round 1 is over");
    await host.keyboard.press("ArrowLeft");
    await expect(tiles(screen)).toHaveAttribute("data-pattern", "P_PP__ P_T");
    await expect(status(screen)).toHaveText("Waiting for the host");
    await press(host, "Resume");
    await press(host, "Wrong");
    await solve(flo, FIRST);
    await expect(scores(screen)).toHaveText(["1,000", "1,000", "0"]);
  });

  await test.step("members take turns after the final spin", async () => {
    await press(host, "Next round");
    await press(host, "Members take turns");
    await expect(status(screen)).toHaveText("Foxes to play: over to Bob");
    await press(host, "Final spin");
    await press(bob, "A");
    await expect(flo.getByRole("button")).toHaveText(["How to play", /^Language/]);
    await expect(button(bob, "Pass")).toBeVisible();
    await expectSecret(SECOND, BONUS);
    await solve(bob, SECOND);
    await expect(status(host)).toHaveText("Round 2 is over");
    await press(host, "Members take turns");
    await expect(button(host, "Members take turns")).toHaveAttribute("aria-pressed", "false");
  });

  await test.step("the bonus round takes as many tries as fit", async () => {
    await press(host, "On to the bonus round");
    await stopClocks(host);
    for (const pick of "CMBO") {
      await press(flo, pick);
      await expect(flo.locator(".facts")).toContainText(new RegExp(`Picked:.*${pick}`));
    }
    await expect(tiles(screen)).toHaveAttribute("data-pattern", "___EBO_ M_S_C");
    await answer(flo, "Shoebox music");
    await expect(flo.locator(".commentary")).toContainText("gave a wrong answer");
    await expect(flo.getByLabel("Your answer")).toBeFocused();
    await expectSecret(BONUS);
    await flo.getByLabel("Your answer").fill(BONUS);
    await press(host, "Resume");
    await expect(screen.getByRole("timer")).toHaveText(/^0:(10|0\d)$/);
    await flo.keyboard.press("Enter");
    await press(host, "Show the winners");
    await expect(screen.locator(".steps > li")).toHaveText(["1Foxes7,000", "2Owls1,000"]);
    await expect(status(bob)).toHaveText("You win!");
    await expectAccessible(screen);
  });

  await press(host, "Play again");
  await expect(screen.locator(".ticket")).toContainText(code);
  await expect(status(di)).toContainText("You're in!");
  await expect(button(host, "Start")).toBeVisible();
  await expect(host.getByText("The new puzzles have run out")).toBeVisible();
  const reads = wall.urls.filter((url) => url.includes("/api/"));
  expect(reads.filter((url) => !url.includes("spectator=true"))).toEqual([]);
});

test("the whole show runs from the keyboard with no phones", async ({ visit }) => {
  const host = await visit();
  await host.getByRole("link", { name: "Host a party" }).click();
  await host.getByLabel("No phones").check();
  await host.getByLabel("Name of seat 2").fill("Gran");
  await host.getByLabel("Rounds").selectOption("1");
  await expectAccessible(host);
  await press(host, "Open the room");
  const opening = host.context().waitForEvent("page");
  await host.getByRole("link", { name: "Open the big screen" }).click();
  const screen = await opening;
  await press(screen, "Full screen");
  await expect.poll(() => screen.evaluate(() => !!document.fullscreenElement)).toBe(true);
  const key = async (name, outcome) => {
    await host.keyboard.press(name);
    await expect(status(host)).toHaveText(outcome);
  };

  await key("ArrowRight", "Buzz when you know it!");
  await key("1", "Player 1 buzzed first");
  await expect(host.getByRole("timer")).toHaveText(/^0:(20|1\d)$/);
  await key("-", "Buzz when you know it!");
  await key("2", "Gran buzzed first");
  await key("+", "The toss-up is over");
  await key("PageDown", "Gran to play");
  await key("/", "Player 3 to play");
  await press(host, "Replace puzzle");
  await expect(host.locator(".commentary")).toContainText("another puzzle");
  await host.keyboard.press("?");
  // The puzzle is dealt by chance. Only a consonant scores, and so makes "Reveal to all" ask first.
  const answer = await host.locator(".answer bdi").innerText();
  const [letter] = answer.toUpperCase().match(/(?![AEIOU])[A-Z]/);
  await press(host, "Final spin");
  await expect(host.getByRole("group", { name: "Letters" })).toBeVisible();
  await host.keyboard.press(letter);
  await expect(tiles(screen)).toHaveAttribute("data-pattern", new RegExp(letter));
  await press(host, "Pass");
  await expect(status(host)).toHaveText("Player 1 to play");
  await press(host, "Reveal to all");
  await confirm(host, "Reveal to all");
  await expect(status(host)).toHaveText("Round 1 is over");
  await button(host, "Edit Player 3").click();
  await host.getByRole("spinbutton", { name: "Bank" }).fill("1000");
  await press(host, "Save");
  await expect(scores(screen)).toHaveText(["0", "1,000", "1,000"]);

  await host.getByRole("link", { name: "My matches" }).click();
  await host.getByRole("link", { name: "Round 1 is over" }).click();
  await press(host, "On to the tie-break");
  await button(host, "Buzz for Gran").click();
  await press(host, "Right");
  await press(host, "On to the bonus round");
  for (const pick of "CDMA") {
    await press(host, pick);
    await expect(host.locator(".facts")).toContainText(new RegExp(`Picked:.*${pick}`));
  }
  await key("+", "The bonus round is over");
  await key("ArrowRight", "Gran wins");
  await expect(screen.locator(".steps li").first()).toHaveText("1Gran7,000");

  await host.getByRole("link", { name: "Replay" }).click();
  for (const move of ["Gran buzzed", "The final spin", "Gran picked D"]) {
    await button(host, move).first().click();
    await button(host, "Forward").click();
  }
  await expect(host.locator(".facts")).toContainText("Picked: C D M");
});

test("the host's phone renames, moves, removes, locks and ends", async ({ visit }) => {
  const laptop = await visit("healthz");
  const { code, url } = await openParty(laptop, [...teams("Owls", "Foxes"), { kind: "computer" }], {
    toss_up: false,
  });
  await press(laptop, "Host from a phone");
  await expect(laptop.locator("dialog img")).toHaveCount(0);
  await press(laptop, "Show the code");
  const link = await laptop.getByLabel("Link for another host").inputValue();
  const host = await visit(link, PHONE);
  await press(host, "Host from here");
  await press(host, "Start");
  await expect(laptop.locator("dialog")).toHaveCount(0);
  const late = await visit(link, PHONE);
  await press(late, "Host from here");
  await expect(late.getByRole("alert")).toContainText("has been used");

  const phone = await join(await arrive(visit, code), "Rude");
  await press(host, "Rude");
  await host.getByRole("textbox", { name: "Name" }).fill("Rudi");
  await host.getByLabel("Plays for").selectOption("Foxes");
  await press(host, "Save");
  await expect(phone.locator(".identity .who")).toHaveText("FoxesRudi");
  await expectAccessible(host);
  await press(host, "Rudi");
  await press(host, "Remove from the party");
  await confirm(host, "Keep out");
  await expect(status(phone)).toHaveText("The host has removed you.");

  await press(host, "Lock the room");
  await late.goto(`${url}/host`);
  await late.reload();
  await expect(status(late)).toHaveText("The host has locked the room.");
  await press(host, "Unlock the room");
  await join(late, "Lee");
  await takeWayOut(late, "Leave");
  await press(late.getByRole("dialog"), "Leave");
  await expect(status(late)).toHaveText("Join the party");
  await takeWayOut(host, "End early");
  await press(host.getByRole("dialog"), "End now");
  await expect(laptop.getByRole("region", { name: "Podium" })).toBeVisible();
});

test("party rules can be played on one device, with no host", async ({ visit, server }) => {
  const page = await visit();
  await button(page, /^Puzzle Wheel/).click();
  await page.getByText("More choices").click();
  await page.getByLabel("Party rules").check();
  await press(page, "Share this device");
  await expect(status(page)).toHaveText("Buzz when you know it!");

  const options = { preset: "party", rounds: 1, puzzles: puzzles(TOSS_UP, FIRST, BONUS) };
  await page.goto(server.url);
  await openWheel(page, { seats: [{ kind: "me" }, { kind: "local" }], options });
  await button(page, "Buzz for Player 2").click();
  await answer(page, TOSS_UP);
  await press(page, "Next round");
  await solve(page, FIRST);
  await press(page, "On to the bonus round");
  for (const pick of "CMBO") {
    await press(page, pick);
    await expect(page.locator(".facts")).toContainText(new RegExp(`Picked:.*${pick}`));
  }
  await answer(page, BONUS);
  await expect(scores(page)).toHaveText(["0", "7,000"]);
});
