// Playing Solo Puzzle: alone, in a quiz, or as the daily puzzle.

import { expect } from "./fixtures.js";

const exactly = (scope, name) => scope.getByRole("button", { name, exact: true });

export const tiles = (page) => page.locator("solo-stage puzzle-tiles");
export const answerBox = (page) => page.getByLabel("Your answer");
export const callLetter = (page, letter) => exactly(page, letter).click();
export const next = (page) => exactly(page, /^(Next puzzle|See my result)$/).click();

export async function solve(page, text) {
  await answerBox(page).fill(text);
  await exactly(page, "Solve").click();
}

export async function pass(page) {
  await exactly(page, "Pass").click();
  await exactly(page.getByRole("dialog"), "Pass").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Picks the name from the host's list, or else types it. */
export async function joinQuiz(page, name) {
  const [join, listed] = [exactly(page, "Join"), page.getByRole("radio", { name, exact: true })];
  await expect(join).toBeVisible();
  if (await listed.count()) await listed.check();
  else await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await join.click();
  await expect(join).toBeHidden();
}
