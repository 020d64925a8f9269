// A list that can be read in more than one way.

import { button, expect, expectAccessible, PHONE, status, tabTo, test } from "./fixtures.js";
import { AMBIGUOUS, answers, choose, exactly, paste, select } from "./packs.js";
import { letter, solve, spinAndCall, tiles } from "./wheel.js";

test("an ambiguous file goes through the question to a round solved in Swedish", async ({
  visit,
}) => {
  const page = await visit("packs", PHONE);
  await choose(page, "Djur.txt", Buffer.from(AMBIGUOUS));
  await expect(status(page)).toHaveText("Which one is right?");
  await expect(button(page, "Save pack")).toBeHidden();
  for (const word of ["BEAR", "BJÖRN"]) {
    await expect(page.getByRole("img", { name: `Puzzle: ${word}` }).first()).toBeVisible();
  }
  await expectAccessible(page);
  await button(page, /in Swedish.* answer: björn/).tap();
  await expect(answers(page).first()).toHaveText("björn");
  await button(page, "Save pack").click();

  // A wheel of one wedge, so that the spin is sure to pay for a vowel.
  await page.route("**/api/v1/matches", (route) => {
    const match = route.request().postDataJSON();
    return route.continue({ postData: { ...match, options: { ...match.options, wedges: [500] } } });
  });
  await exactly(page, "Play").click();
  await button(page, "Share this device").click();
  await expect(tiles(page)).toHaveAttribute("data-pattern", "_____");
  await expect(page.getByText("bear", { exact: true })).toBeVisible();
  await spinAndCall(page, "B");
  await button(page, "Buy a vowel").click();
  await expect(page.locator(".keys button")).toHaveText([..."AEIOUYÅÄÖ"]);
  await letter(page, "Ö").click();
  await expect(tiles(page)).toHaveAttribute("data-pattern", "B_Ö__");
  await solve(page, "björn");
  await expect(status(page)).toHaveText("Round 1 is over");
  await expect(tiles(page)).toHaveAttribute("data-pattern", "BJÖRN");
});

test("the question is answered by keyboard, once, and the choice can be changed", async ({
  visit,
}) => {
  const page = await visit("packs");
  await paste(page, AMBIGUOUS, "Which one is right?");
  await tabTo(page, button(page, /answer: bear/).first());
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Check your puzzles");
  await expect(status(page)).toBeFocused();
  await exactly(page, "Remove puzzle 1").click();
  await expect(answers(page).first()).toHaveText("horse");

  await page.getByText("Not right?").click();
  await expect(button(page, /^In use/)).toHaveAccessibleName(/answer: bear/);
  await button(page, /in Swedish.* answer: björn/).click();
  await expect(answers(page).first()).toHaveText("häst");
  await expect(button(page, /^In use/)).toHaveAccessibleName(/answer: björn/);
  await expectAccessible(page);
  await button(page, "Work it all out again").click();
  await expect(button(page, "Work it all out again")).toBeHidden();
  await expect(status(page)).toHaveText("Check your puzzles");
});

test("with no good reading, the preview says so and opens its settings", async ({ visit }) => {
  const page = await visit("packs");
  await page.route("**/api/v1/imports", async (route) => {
    const report = await (await route.fetch({ postData: "Tea\nMilk" })).json();
    await route.fulfill({ json: { ...report, sure: false, alternatives: [] } });
  });
  await paste(page, "Tea\nMilk");
  await expect(page.getByText("does not look much like a list of puzzles")).toBeVisible();
  await expect(select(page, "Separator")).toBeVisible();
});

test("lines that were read in pairs can be made a puzzle each", async ({ visit }) => {
  const page = await visit("packs");
  await page.getByLabel("Or paste").fill(" \n ");
  await button(page, "Read the list").click();
  await expect(page.getByLabel("Or paste")).toHaveValue("");
  await paste(
    page,
    "heron\na bird that wades\notter\nit swims in rivers\nwasp\nit stings in summer",
  );
  await expect(answers(page)).toHaveText(["heron", "otter", "wasp"]);
  await page.getByText("Not right?").click();
  await select(page, "A puzzle is").selectOption("A line or a row");
  await expect(answers(page)).toHaveCount(6);
  await button(page, "Save pack").click();
  await exactly(page, "Play").click();
  await expect(page.getByText("This pack has puzzles for 6 rounds.")).toBeAttached();
});
