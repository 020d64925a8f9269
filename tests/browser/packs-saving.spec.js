// Nothing is lost to another tab, a lost reply or a recovery link.

import { api, refusal } from "./accounts.js";
import { button, expect, expectAccessible, status, test } from "./fixtures.js";
import { addPuzzle, answers, exactly, openPack, paste, save, select } from "./packs.js";

async function twoTabs(visit, list) {
  const page = await visit("healthz");
  await openPack(page, "Drinks", list);
  const other = await page.context().newPage();
  await other.goto(page.url());
  return [page, other];
}

/** The server does what the next such request asks, and the page never hears. */
async function loseReply(page, method) {
  let isLost = false;
  await page.route("**/api/v1/**packs**", async (route) => {
    if (isLost || route.request().method() !== method) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

const packNames = async (page) => (await api(page, "packs")).items.map(({ name }) => name).sort();

test("an older tab's changes are saved together with the other tab's", async ({ visit }) => {
  const [page, other] = await twoTabs(visit, ["Tea", "Coffee", "Milk"]);
  await addPuzzle(other, "Juice");
  await save(other);
  await page.getByLabel("Name of the pack").fill("Warm drinks");
  await select(page, "Order of play").selectOption("Shuffled");
  await save(page, "Saved, together with the changes made elsewhere.");
  await expect(answers(page)).toHaveText(["Tea", "Coffee", "Milk", "Juice"]);

  await addPuzzle(page, "Water");
  await save(page);
  await button(other, "Move puzzle 1 later").click();
  await button(other, "Remove puzzle 3").click();
  await save(other, "Saved, together");
  await page.reload();
  for (const tab of [page, other]) {
    await expect(status(tab)).toHaveText("Warm drinks");
    await expect(select(tab, "Order of play")).toHaveValue("true");
    await expect(answers(tab)).toHaveText(["Coffee", "Tea", "Juice", "Water"]);
  }
});

test("a double space, then sharing, is no change made elsewhere", async ({ visit }) => {
  const page = await visit("healthz");
  await openPack(page, "Drinks", ["Tea"]);
  await addPuzzle(page, "Hot  cocoa");
  await page.getByLabel("Name of the pack").fill("Warm  drinks");
  await save(page);
  await expect(page.getByLabel("Name of the pack")).toHaveValue("Warm drinks");
  await exactly(page, "Share").click();
  await button(page, "Make a link").click();
  await expect(page.getByLabel("Link to this pack")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Remove puzzle 1").click();
  await save(page);
  await page.reload();
  await expect(answers(page)).toHaveText(["Hot cocoa"]);
});

test("edits to a pack that was deleted elsewhere become a new pack", async ({ visit }) => {
  const [page, other] = await twoTabs(visit, ["Tea"]);
  await addPuzzle(page, "Juice");
  await button(other, "Delete").click();
  await button(other.getByRole("dialog"), "Delete").click();
  await expect(other.getByText("You have no packs yet")).toBeVisible();
  await button(page, "Save changes").click();
  await button(page, "Save as a new pack").click();
  await expect(page.getByText("Saved as a new pack.")).toBeVisible();
  await page.reload();
  await expect(answers(page)).toHaveText(["Tea", "Juice"]);
});

test("a save whose reply was lost is repeated with the later edits, once", async ({ visit }) => {
  const page = await visit("packs");
  await paste(page, "Answer,Category\nTea,Drink\nCoffee,Drink\nMilk,Drink");
  await loseReply(page, "POST");
  await button(page, "Save pack").click();
  await expect(refusal(page)).toContainText("cannot be reached");
  await button(page, "Remove puzzle 1").click();
  await page.getByLabel("Name of the pack").fill("Drinks");
  await button(page, "Save pack").click();
  await expect(status(page)).toHaveText("Drinks");
  await expect(answers(page)).toHaveText(["Coffee", "Milk"]);
  expect(await packNames(page)).toEqual(["Drinks"]);

  await loseReply(page, "PATCH");
  await addPuzzle(page, "Mistake");
  await button(page, "Save changes").click();
  await expect(refusal(page)).toContainText("cannot be reached");
  await button(page, "Remove puzzle 3").click();
  await save(page);
  await page.reload();
  await expect(answers(page)).toHaveText(["Coffee", "Milk"]);

  const { id } = (await api(page, "packs")).items[0];
  const friend = await visit((await api(page, `packs/${id}/share`, {})).share_url);
  await loseReply(friend, "POST");
  await button(friend, "Take a copy").click();
  await expect(refusal(friend)).toContainText("cannot be reached");
  await button(friend, "Take a copy").click();
  await expect(answers(friend)).toHaveText(["Coffee", "Milk"]);
  expect(await packNames(friend)).toEqual(["Drinks"]);
});

test("a recovery link brings this browser's packs, and is ended only after asking", async ({
  visit,
}) => {
  const [home, school] = [await visit(), await visit()];
  await openPack(home, "Drinks", ["Tea"]);
  await openPack(school, "Food", ["Soup"]);
  await button(home, "Get a recovery link").click();
  const link = await home.getByLabel("Your recovery link").inputValue();
  await home.reload();
  await button(home, "Get a recovery link").click();
  await button(home, "Keep the old one").click();

  await school.goto(link);
  const bring = school.getByLabel("Bring along the pack that I have here");
  await expect(bring).toBeChecked();
  await expectAccessible(school);
  await bring.uncheck();
  await button(school, "Continue as that guest").click();
  await expect(school.getByRole("dialog")).toContainText("Leave your pack behind?");
  await button(school, "Go back").click();
  await bring.check();
  await button(school, "Continue as that guest").click();
  await expect(button(school, "Play Drinks")).toBeVisible();
  expect(await packNames(home)).toEqual(["Drinks", "Food"]);

  await button(home, "Get a recovery link").click();
  await button(home, "Make a new link").click();
  await expect(home.getByLabel("Your recovery link")).not.toHaveValue(link);
});
