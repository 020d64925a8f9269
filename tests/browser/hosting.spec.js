import { button, expect, expectAccessible, PHONE, status, takeWayOut, test } from "./fixtures.js";
import { arrive, confirm, join, openParty, press } from "./party.js";
import { puzzles, solve } from "./wheel.js";

const ONE_ROUND = {
  toss_up: false,
  bonus_round: false,
  rounds: 1,
  puzzles: puzzles("Pepper pot", "Marshmallow"),
};

test("phones wait while the host holds play, and keep what they had typed", async ({ visit }) => {
  const host = await visit("healthz", { hasShield: true });
  const { code } = await openParty(
    host,
    [{ kind: "open" }, { kind: "open" }, { kind: "open" }],
    ONE_ROUND,
  );
  const ada = await join(await arrive(visit, code), "Ada");
  const bob = await join(await arrive(visit, code), "Bob");
  await press(host, "Start");
  await press(ada, "Solve");
  await ada.getByLabel("Your answer").fill("Pepper po");
  await button(host, "Pause").dblclick({ delay: 150 });
  await expect(status(ada)).toHaveText("Waiting for the host");
  await expect(button(ada, "That's my answer")).toBeDisabled();
  await press(host, "Resume");
  await expect(ada.getByLabel("Your answer")).toHaveValue("Pepper po");
  await press(ada, "That's my answer");

  await solve(bob, "Pepper pot");
  await expect(status(host)).toHaveText("Round 1 is over");
  await press(host, "Undo");
  await expect(status(bob)).toHaveText("Waiting for the host");
  await expect(bob.getByRole("button")).toHaveText(["How to play", /^Language/]);
  await press(host, "Right");
  await expect(bob.getByText("Paused")).toBeHidden();

  await takeWayOut(bob, "Leave");
  await confirm(bob, "Leave");
  await press(host, "Show the winners");
  await expect(ada.locator(".steps .name")).toHaveText(["Bob (left)"]);
  await expect(host.locator(".seat .name")).toHaveText(["Ada", "Bob (left)", "Seat 3"]);
});

test("the host changes the seats, bars and readmits, and removes another host", async ({
  visit,
}) => {
  const host = await visit("healthz");
  const seats = ["Red team", "Owls", "Foxes"].map((name) => ({ kind: "team", name }));
  const { code } = await openParty(host, seats, ONE_ROUND);
  const phone = await join(await arrive(visit, code), "Sam", "Owls");
  await press(host, "Add a seat");
  await confirm(host, "Add a seat");
  await button(host, "Edit Owls").click();
  await press(host, "Delete this seat");
  await expect(host.getByText("Its players go to the other seats")).toBeVisible();
  await confirm(host, "Delete this seat");
  await expect(phone.locator(".team h2")).toHaveText(["Red team", "Foxes", "Purple team"]);

  await takeWayOut(phone, "Leave");
  await confirm(phone, "Leave");
  await press(host, "Keep out: Sam");
  await confirm(host, "Keep out");
  await expect(status(phone)).toHaveText("The host has removed you.");
  await press(host, "Let back in: Sam");
  await join(phone, "Sam");

  await press(host, "Host from a phone");
  await press(host, "Show the code");
  const second = await visit(await host.getByLabel("Link for another host").inputValue(), PHONE);
  await press(second, "Host from here");
  await button(second, "Edit Foxes").click();
  await button(host, "Edit Red team").click();
  await press(host, "Delete this seat");
  await confirm(host, "Delete this seat");
  await second.getByRole("textbox", { name: "Name" }).fill("Bears");
  await press(second, "Save");
  await expect(second.getByRole("dialog")).toContainText("had just moved on");
  await press(second, "Close");
  await press(second, "Start");
  await press(second, "Show the answer");
  await expect(second.getByText("opened the room")).toBeVisible();
  await expect(button(second, /^Remove: /)).toHaveCount(0);
  await expectAccessible(host);
  await button(host, /^Remove: /).click();
  await confirm(host, "Remove");
  await expect(status(second)).toHaveText("This device is no longer a host");
  await expect(second.locator("main")).not.toContainText(/pepper/i);

  await press(host, "Lock the room");
  await expect(button(host, "Unlock the room")).toBeVisible();
  for (const page of [phone, second]) {
    await page.goto(new URL("/", host.url()).href);
    await page.getByLabel("Have a room code?").fill(code);
    await press(page, "Join");
  }
  await expect(phone.locator(".identity")).toContainText("Sam");
  await expect(second.getByRole("alert")).toHaveText("The host has locked the room.");
});
