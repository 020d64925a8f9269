import { refusal } from "./accounts.js";
import {
  button,
  closeDialog,
  expect,
  expectAccessible,
  PHONE,
  status,
  tabTo,
  test,
} from "./fixtures.js";
import { answers, exactly, openPack, save, select } from "./packs.js";
import { tiles } from "./wheel.js";

test("a pack is edited and put in order, and no change is lost unasked", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Drinks", ["Tea", "Coffee", "Milk"]);
  await tabTo(page, button(page, "Move puzzle 1 later"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(answers(page)).toHaveText(["Coffee", "Milk", "Tea"]);
  await answers(page).nth(1).dragTo(answers(page).first());
  await button(page, "Remove puzzle 3").click();
  await button(page, "Undo").click();
  await expect(answers(page)).toHaveText(["Milk", "Coffee", "Tea"]);

  await button(page, "Add a puzzle").click();
  const answer = page.getByLabel("Answer", { exact: true });
  for (const [text, words] of [
    ["123", "no letters"],
    ["tea", "Puzzle 3 has this answer"],
  ]) {
    await answer.fill(text);
    await button(page, "Done").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words);
  }
  await expectAccessible(page);
  await answer.fill("Hot cocoa");
  await button(page, "Close").click();
  await button(page, "Keep editing").click();
  await page.getByLabel("Place in the pack").fill("1");
  await closeDialog(page, "Done");
  await page.getByLabel("Name of the pack").fill("<b>Warm</b> drinks");
  await expectAccessible(page);

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await page.getByRole("link", { name: "Lobby" }).click();
  await asked;
  await save(page);
  await page.reload();
  await expect(status(page)).toHaveText("<b>Warm</b> drinks");
  await expect(answers(page)).toHaveText(["Hot cocoa", "Milk", "Coffee", "Tea"]);

  await page.getByLabel("Next match starts at").fill("3");
  await exactly(page, "Play").click();
  await exactly(page, "Save").click();
  await button(page, "Share this device").click();
  await expect(tiles(page)).toHaveAttribute("data-pattern", "______");
});

test("the bin removes one puzzle, however it is pressed twice", async ({ visit }) => {
  const page = await visit("healthz", { hasTouch: true, hasShield: true });
  const drinks = ["Tea", "Coffee", "Milk", "Cocoa", "Water", "Juice"];
  await openPack(page, "Drinks", drinks);
  const bin = button(page, "Remove puzzle 1");
  const { keyboard, mouse, touchscreen } = page;
  const twice = (press) => press().then(press);
  const hold = async () => {
    await keyboard.down("Enter");
    await page.clock.runFor(1000);
    await keyboard.down("Enter");
    await keyboard.up("Enter");
  };
  const gestures = [
    (x, y) => twice(() => touchscreen.tap(x, y)),
    (x, y) => mouse.dblclick(x, y),
    () => twice(() => keyboard.press("Enter")),
    hold,
  ];
  // The page's time stands still, so that two presses are close together on any machine.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (const [done, gesture] of gestures.entries()) {
    await bin.focus();
    const { x, y, width, height } = await bin.boundingBox();
    await gesture(x + width / 2, y + height / 2);
    await page.clock.runFor(1000);
    await expect(answers(page)).toHaveText(drinks.slice(done + 1));
  }
});

test("a start beyond the last puzzle is refused in plain words", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Drinks", ["Tea", "Coffee", "Milk"]);
  const start = page.getByLabel("Next match starts at");
  await start.fill("4");
  await button(page, "Save changes").click();
  await expect(refusal(page)).toHaveText(
    "The last puzzle is number 3. Start at that one or before it.",
  );
  await expect(start).toBeFocused();
  await expect(start).toHaveAttribute("aria-invalid", "true");
  await start.fill("3");
  await save(page);
  await expect(start).not.toHaveAttribute("aria-invalid");
});

test("a link gives a phone a copy to play, until the sharing stops", async ({ visit }) => {
  const ada = await visit("healthz");
  await openPack(ada, "Drinks", ["Hot tea"]);
  await exactly(ada, "Share").click();
  await button(ada, "Make a link").click();
  const link = await ada.getByLabel("Link to this pack").inputValue();
  await expectAccessible(ada);
  await expect(status(await visit(ada.url()))).toHaveText("This pack is not here");

  const bob = await visit(link, PHONE);
  await expect(bob.getByText("One puzzle in English")).toBeVisible();
  await expectAccessible(bob);
  await button(bob, "Take a copy").click();
  await select(bob, "Order of play").selectOption("Shuffled");
  await save(bob);
  await expectAccessible(bob);
  await bob.getByRole("link", { name: "Parlour" }).click();
  await button(bob, /^Puzzle Wheel/).click();
  await select(bob, "Puzzles").selectOption("Drinks");
  await expect(bob.getByRole("checkbox", { name: "Shuffled" })).toBeChecked();
  await expectAccessible(bob);
  await button(bob, "Share this device").click();
  await expect(tiles(bob)).toHaveAttribute("data-pattern", "___ ___");

  await button(ada, "Stop sharing").click();
  await expect(ada.getByText("The link no longer works")).toBeVisible();
  await expect(status(await visit(link))).toHaveText("This link no longer works");
  await button(ada, "Close").click();
  await button(ada, "Delete").click();
  await button(ada.getByRole("dialog"), "Delete").click();
  await expect(ada.getByText("You have no packs yet")).toBeVisible();
});

test("a guest's packs come back by a recovery link, and pass to an account", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Drinks", ["Tea"]);
  await button(page, "Get a recovery link").click();
  const other = await visit(await page.getByLabel("Your recovery link").inputValue());
  await expect(status(other)).toHaveText("Get your packs back");
  await expectAccessible(other);
  expect(await other.context().cookies()).toEqual([]);
  await button(other, "Continue as that guest").click();
  await expect(button(other, "Play Drinks")).toBeVisible();
  await expectAccessible(other);

  await other.getByRole("link", { name: "Create an account" }).click();
  await expect(other.getByText("Your puzzle packs stay yours")).toBeVisible();
  await other.getByLabel("Name", { exact: true }).fill("ada");
  await other.getByLabel("Password").fill("a long password");
  await button(other, "Sign up").click();
  await expect(button(other, "Play Drinks")).toBeVisible();
  await expect(other.getByText("Keep your packs safe")).toBeHidden();
});

test("a pack is one tap from a party that plays it", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Drinks", ["Green tea", "Coffee", "Milk"]);
  await button(page, "Host a party").click();
  await expect(select(page, "Puzzles").locator(":checked")).toHaveText("Drinks");
  await button(page, "Open the room").click();
  await exactly(page, "Start").click();
  await button(page, "Show the answer").click();
  await expect(page.locator(".answer")).toContainText("Green tea", { ignoreCase: true });
});

test("the forms offer every round that the rules and the pack allow", async ({ visit }) => {
  const page = await visit("host");
  const rounds = page.locator("[name=rounds] option");
  await expect(rounds).toHaveCount(20);
  await openPack(page, "Letters", [..."ABCDEFGHI"]);
  await exactly(page, "Play").click();
  await expect(rounds).toHaveCount(9);
  await button(page, "Close").click();
  await button(page, "Host a party").click();
  // The toss-up and the bonus round take a puzzle each.
  await expect(rounds).toHaveCount(7);

  await page.getByRole("link", { name: "Parlour" }).click();
  await button(page, /^Puzzle Wheel/).click();
  await page.getByRole("dialog").locator("summary").click();
  await select(page, "Rounds").selectOption("20");
  await button(page, "Share this device").click();
  await expect(page.getByText("Round 1 of 20").first()).toBeVisible();
});

test("a search finds dotted and dotless i, and languages are in order", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Cities", ["İzmir", "Iğdır", "Ankara"]);
  for (const [typed, found] of Object.entries({ izmir: "İzmir", IGDIR: "Iğdır", ızm: "İzmir" })) {
    await page.getByLabel("Find a puzzle").fill(typed);
    await expect(answers(page)).toHaveText([found]);
  }
  const languages = await select(page, "Language").locator("option").allTextContents();
  expect(languages).toContain("German (Deutsch)");
  expect(languages).toEqual(languages.toSorted((one, other) => one.localeCompare(other, "en")));
});
