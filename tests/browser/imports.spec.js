import { readFileSync } from "node:fs";
import { button, closeDialog, expect, expectAccessible, PHONE, status, test } from "./fixtures.js";
import { addPuzzle, answers, choose, drop, exactly, paste, select } from "./packs.js";
import { solve, tiles } from "./wheel.js";
import { workbook } from "./workbook.js";

test("a dropped workbook is corrected, saved and played to a solved round", async ({ visit }) => {
  const page = await visit();
  await button(page, /^Puzzle Wheel/).click();
  await page.getByRole("link", { name: "Bring your own puzzles" }).click();
  await expect(status(page)).toHaveText("Your puzzles");
  await expectAccessible(page);
  const header = ["Answer", "Clue"];
  const file = workbook({
    Animals: [header, ["Polar bear", "White and large"], ["101", "Spotted dogs"]],
    Food: [header, ["Aple pie", "Baked with fruit"]],
  });
  await drop(page, "Week_12.xlsx", file);
  await expect(answers(page)).toHaveText(["Polar bear", "Aple pie"]);
  await expect(page.getByRole("img", { name: "Puzzle: POLAR; BEAR" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Skipped rows" })).toContainText(/letters/);
  await expectAccessible(page);

  await button(page, "Fix Animals, row 3").click();
  await expect(page.getByRole("dialog").getByLabel("Category")).toHaveValue("Animals");
  await expect(page.getByRole("dialog").getByLabel("Clue")).toHaveValue("Spotted dogs");
  await page.getByLabel("Answer", { exact: true }).fill("Dalmatians");
  await closeDialog(page, "Done");
  await button(page, "Edit puzzle 3").click();
  await page.getByLabel("Answer", { exact: true }).fill("Apple pie");
  await closeDialog(page, "Done");
  await expect(answers(page)).toHaveText(["Polar bear", "Dalmatians", "Apple pie"]);
  await button(page, "Save pack").click();

  await expect(status(page)).toHaveText("Week 12");
  await expect(page.getByRole("link", { name: "Create an account" })).toBeVisible();
  await exactly(page, "Play").click();
  await button(page, "Share this device").click();
  await expect(tiles(page)).toHaveAttribute("data-pattern", "_____ ____");
  await expect(page.getByText("White and large")).toBeVisible();
  await solve(page, "polar bear");
  await expect(status(page)).toHaveText("Round 1 is over");
});

test("a phone overrules the reading, and the export reads back the same", async ({ visit }) => {
  const page = await visit("packs", PHONE);
  await choose(page, "huge.csv", Buffer.alloc(10 * 1024 * 1024 + 1, "a"));
  await expect(page.getByText("over 10 MiB")).toBeVisible();
  await choose(page, "list.csv", Buffer.from("%PDF-1.7\n%\xe2\xe3\n1 0 obj\n", "latin1"));
  await expect(page.locator(".drop-zone .refusal")).toContainText(/PDF/);
  const text = "Answer;Category\r\nCafé crème;Boisson\r\nCrème brûlée;Dessert\r\n";
  await choose(page, "menu.csv", Buffer.from(text, "latin1"));
  await expect(answers(page)).toHaveText(["Café crème", "Crème brûlée"]);
  await page.locator("details").evaluate((details) => details.setAttribute("open", ""));
  await expectAccessible(page);

  await select(page, "Answer column").selectOption("2");
  await expect(answers(page)).toHaveText(["Boisson", "Dessert"]);
  await select(page, "Header row").selectOption("No header");
  await expect(answers(page)).toHaveText(["Category", "Boisson", "Dessert"]);
  await button(page, "Work it all out again").click();
  await expect(answers(page)).toHaveText(["Café crème", "Crème brûlée"]);
  await select(page, "Encoding").selectOption("windows-1250");
  await expect(answers(page).first()).toHaveText("Café crčme");
  await select(page, "Encoding").selectOption("windows-1252");
  await expect(answers(page).first()).toHaveText("Café crème");
  await button(page, "Save pack").click();

  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  const exported = readFileSync(await (await download).path());
  await page.goto(new URL("../packs", page.url()).href);
  await drop(page, "again.csv", exported);
  await expect(answers(page)).toHaveText(["Café crème", "Crème brûlée"]);
});

test("counts follow the corrections, and corrections outlive a change of language", async ({
  visit,
}) => {
  const page = await visit("packs");
  const rows = ["Tea,Drink", "101,Film", ",Drink", "Cofee,Drink", "Answer,Category", "Milk,Drink"];
  await paste(page, ["Answer,Category", ...rows, "Чай,Drink", "Soup,Food"].join("\n"));
  const tally = page.locator(".lead");
  await expect(tally).toHaveText("4 puzzles found. 2 rows skipped.");
  const skipped = page.getByRole("region", { name: "Skipped rows" });
  await expect(skipped.locator(".excerpt")).toHaveText(["101", "Чай"]);
  await expect(page.getByText("2 headings or empty rows left out")).toBeVisible();

  await addPuzzle(page, "Dalmatians", "Fix Row 3");
  await expect(tally).toHaveText("5 puzzles found. One row skipped.");
  await addPuzzle(page, "Coffee", "Edit puzzle 3");
  await button(page, "Remove puzzle 4").click();
  await expect(tally).toHaveText("4 puzzles found. One row skipped.");
  await expect(answers(page)).toHaveText(["Tea", "Dalmatians", "Coffee", "Soup"]);

  await page.getByText("Not right?").click();
  await select(page, "Language").selectOption("ru");
  await expect(answers(page)).toHaveText(["Dalmatians", "Coffee", "Чай"]);
  // As typing in the menu does, with no pause between the choices.
  for (const language of ["fr", "es", "de"]) await select(page, "Language").selectOption(language);
  await expect(answers(page)).toHaveText(["Tea", "Dalmatians", "Coffee", "Soup"]);
  await expect(skipped.getByRole("button")).toHaveText(["Added", "Fix"]);
  await button(page, "Save pack").click();
  await expect(page.getByText("4 puzzles · Deutsch")).toBeVisible();
});

test("rows are split at a separator of several characters", async ({ visit }) => {
  const page = await visit("packs");
  await paste(page, "Green tea with lemon\nBlack tea with milk\nHot toast with butter");
  await page.getByText("Not right?").click();
  await page.getByLabel("Or split rows at").fill("with");
  await page.keyboard.press("Enter");
  await select(page, "Answer column").selectOption("2");
  await expect(answers(page)).toHaveText(["lemon", "milk", "butter"]);
  await expect(select(page, "Separator")).toHaveValue("with");
});

test("pasted cells stay text, and 50,000 puzzles are paged and saved", async ({ visit }) => {
  const page = await visit("packs");
  await page.getByLabel("Or paste").fill("Category\tAnswer\n<i>Tag</i>\tHot, sweet tea\n");
  await button(page, "Read the list").click();
  await expect(page.locator(".puzzle")).toContainText("<i>Tag</i>");
  await expect(answers(page)).toHaveText(["Hot, sweet tea"]);
  await button(page, "Use another list").click();

  const word = (number) => [...`${number}`].map((digit) => "abcdefghik"[digit]).join("");
  const rows = Array.from({ length: 50_000 }, (_, number) => `Thing,The word ${word(number)}\n`);
  await choose(page, "all.csv", Buffer.from(`Category,Answer\n${rows.join("")}`));
  await expect(page.getByText("50,000 puzzles found")).toBeVisible();
  await button(page, "Next page").click();
  await expect(answers(page).first()).toHaveText("The word bc");
  await page.getByLabel("Find a puzzle").fill("word ekkkk");
  await expect(answers(page)).toHaveText(["The word ekkkk"]);
  await button(page, "Save pack").click();
  await expect(page.getByText("50,000 puzzles ·")).toBeVisible();
});
