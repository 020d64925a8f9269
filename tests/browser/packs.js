import { button, closeDialog, expect, status } from "./fixtures.js";
import { puzzles } from "./wheel.js";

export const exactly = (page, name) => page.getByRole("button", { name, exact: true });
export const answers = (page) => page.locator(".puzzle > b");
export const select = (page, name) => page.getByRole("combobox", { name });

/** Either column could be the answers. */
export const AMBIGUOUS = `bear;björn
horse;häst
dog;hund
sheep;får
fox;räv
bird;fågel
moose;älg
squirrel;ekorre
eagle;örn
goose;gås
turtle;sköldpadda
butterfly;fjäril
`;

export async function paste(page, text, heading = "Check your puzzles") {
  await page.getByLabel("Or paste").fill(text);
  await button(page, "Read the list").click();
  await expect(status(page)).toHaveText(heading);
}

export async function addPuzzle(page, answer, opener = "Add a puzzle") {
  await button(page, opener).click();
  await page.getByRole("dialog").getByLabel("Answer", { exact: true }).fill(answer);
  await closeDialog(page, "Done");
}

export async function save(page, report = "Saved.") {
  await button(page, "Save changes").click();
  await expect(page.getByText(report)).toBeVisible();
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
}

export async function choose(page, name, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await exactly(page, "Choose a file").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Saves a pack for a new guest through the API, and opens its page. */
export async function openPack(page, name, list) {
  const id = await page.evaluate(
    async (pack) => {
      const post = (path, sent) =>
        fetch(`api/v1/${path}`, { method: "POST", body: JSON.stringify(sent) });
      await post("guests", { name: "Ada" });
      return (await (await post("packs", pack)).json()).id;
    },
    { name, language: "en", puzzles: list.flatMap((answer) => puzzles(answer)) },
  );
  await page.goto(new URL(`packs/${id}`, page.url()).href);
  await expect(page.locator(".puzzle puzzle-tiles").first()).toBeVisible();
}
