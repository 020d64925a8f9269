import { button, expect } from "./fixtures.js";

export const puzzles = (...answers) => answers.map((answer) => ({ category: "Thing", answer }));
export const tiles = (page) => page.locator("wheel-stage puzzle-tiles");
export const letter = (page, name) => page.getByRole("button", { name, exact: true });

/** Makes a match for the page's guest through the API, since the test must know the answers. */
export async function openWheel(page, body) {
  const id = await page.evaluate(async (match) => {
    const post = (path, sent) =>
      fetch(`api/v1/${path}`, { method: "POST", body: JSON.stringify(sent) });
    await post("guests", { name: "Ada" });
    return (await (await post("matches", { game: "wheel", ...match })).json()).id;
  }, body);
  await page.goto(new URL(`m/${id}`, page.url()).href);
  await expect(page.locator("main[data-status]")).toBeVisible();
}

export async function spinAndCall(page, consonant) {
  await letter(page, "Spin").click();
  await letter(page, consonant).click();
}

export async function solve(page, text) {
  await letter(page, "Solve").click();
  await page.getByLabel("Your answer").fill(text);
  await button(page, "That's my answer").click();
}
