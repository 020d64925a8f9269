import { readFileSync } from "node:fs";
import { account, api, go, link, refusal } from "./accounts.js";
import { button, expect, expectAccessible, meet, status, test } from "./fixtures.js";
import { confirm, press } from "./party.js";

async function operator(visit, server, part) {
  const page = await account(visit, "Ms Ray");
  server.operate("players", "promote", "Ms Ray");
  await go(page, server, `operator?part=${part}`);
  await expect(status(page)).toHaveText("Operator");
  return page;
}

const region = (page, name) => page.getByRole("region", { name });
const lastDialog = (page) => page.getByRole("dialog").last();

test("a rude guest is found, renamed for good and banned, and it is logged", async ({
  visit,
  server,
}) => {
  const [ada, pest] = await meet(visit, "Tic-tac-toe");
  const renameSelf = async (name) => {
    await button(pest, "change your name").click();
    await pest.getByLabel("What should the others call you?").fill(name);
    await press(pest, "Save");
  };
  await renameSelf("<b>Stinker</b>");
  const page = await operator(visit, server, "now");
  await expect(region(page, "Here now").getByRole("button")).toHaveCount(3);
  await expectAccessible(page);

  await press(region(page, "Being played"), "<b>Stinker</b>");
  await page.getByLabel("New name").fill("Bob");
  await press(page, "Rename");
  await expect(page.getByText("Renamed to Bob.")).toBeVisible();
  await expect(ada.locator(".seat").nth(1)).toContainText("Bob");
  await expectAccessible(page);
  await renameSelf("Stinker again");
  await expect(refusal(pest)).toContainText("Your name here is Bob");

  await press(page, "Close");
  await link(page, "Players").click();
  await page.getByLabel("Find a player or a guest").fill("bÖb");
  await expect(page.locator(".people li")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, /^Bob/).click();
  await press(page, "Ban");
  await press(lastDialog(page), "Ban");
  await expect(button(page, "Let back in")).toBeVisible();
  await expect(status(ada)).toContainText("You win!");
  await go(pest, server, "");
  await button(pest, /^Tic-tac-toe/).click();
  await button(pest, "Play the computer").click();
  await expect(refusal(pest)).toContainText("banned");

  await press(page, "Close");
  await link(page, "Log").click();
  await expect(page.locator(".log li span")).toHaveText([
    "Ms Ray banned Bob",
    "Ms Ray renamed <b>Stinker</b> to Bob",
    /in a shell.* made Ms Ray an operator/,
  ]);
  await expectAccessible(page);
  await go(ada, server, "operator");
  await expect(status(ada)).toHaveText("This page is for whoever looks after this Parlour");
});

test("a dropped class list becomes cards that print, and that sign in", async ({
  visit,
  server,
}) => {
  await account(visit, "Bo Li");
  const page = await operator(visit, server, "class");
  const others = Array.from({ length: 27 }, (_, at) => `Sam;No${at};5B`);
  const rows = ["Class 5B", "First name;Surname;Form", "Zoë;Ng;5B", "Bo;Li;5B", "Zoë;Ng;5B"];
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "5B.csv"));
      return dropped;
    },
    [...rows, ...others].join("\r\n"),
  );
  await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
  const lines = page.locator(".class-lines li");
  await expect(lines.nth(1)).toContainText("Bo Lihas an account already");
  await expect(lines.last()).toHaveText("Class 5Bnot taken for a name");
  await expectAccessible(page);

  const typed = await page.locator("textarea").inputValue();
  await page.locator("textarea").fill(typed.replace("Zoë Ng 2", "Zoë K. Ng"));
  await press(page, "Check the names");
  await press(page, "Make 29 accounts");
  await expect(status(page)).toHaveText("29 cards");
  await expectAccessible(page);
  await press(page, "Done");
  await confirm(page, "Cancel");

  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await press(page, "Print");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const cards = page.locator(".cards li");
  await expect(cards.first()).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(await page.locator("body").innerText()).toMatch(/^Parlour\s+Name\s+Zoë Ng\s+Password/);
  const sheets = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(sheets).toHaveLength(3);
  const [name, password] = await cards.nth(1).locator("dd").allTextContents();
  await page.emulateMedia({ media: "screen" });
  await press(page, "Done");
  await expect(status(page)).toHaveText("Operator");

  const pupil = await visit("sign-in");
  await pupil.getByLabel("Name").fill(name);
  await pupil.getByLabel("Password").fill(password);
  await press(pupil, "Sign in");
  await expect(link(pupil, "Zoë K. Ng: your account")).toBeVisible();
});

test("switches take hold, a match is taken off the lobby and ended, a backup downloads", async ({
  visit,
  server,
}) => {
  const ada = await account(visit, "Ada");
  const seats = [{ kind: "me" }, { kind: "open" }];
  const { id } = await api(ada, "matches", { game: "gomoku", seats, listed: true });
  await go(ada, server, `m/${id}`);
  const page = await operator(visit, server, "now");
  await press(page, "Take out of the lobby");
  await expect(button(page, "Take out of the lobby")).toBeHidden();
  await press(page, "End Gomoku");
  await confirm(page, "End");
  await expect(page.getByText("Nothing is being played")).toBeVisible();
  await expect(ada.locator("main")).toHaveAttribute("data-status", "cancelled");

  await link(page, "Settings").click();
  await page.getByLabel("The public lobby").uncheck();
  await expect(link(page, "Lobby")).toBeHidden();
  await expectAccessible(page);
  await page.getByLabel("Refuse rude names").check();
  await expect(page.getByText("Saved.")).toHaveCount(2);
  await go(ada, server, "lobby");
  await expect(ada.getByText("This server has no lobby")).toBeVisible();
  await go(ada, server, "account");
  await ada.getByLabel("Screen name").fill("sh1thead");
  await press(ada, "Save screen name");
  await expect(refusal(ada)).toContainText("not allowed here");

  const saved = page.waitForEvent("download");
  await link(page, "Download a backup").click();
  expect((await saved).suggestedFilename()).toMatch(/^parlour-[\d-]{10}\.db$/);
  expect(readFileSync(await (await saved).path(), "latin1")).toMatch(/^SQLite format 3/);
});

test.describe("a public address on a home network", () => {
  test.use({ serverSetup: { options: ["--public-url", "http://192.168.1.20:8080"] } });

  test("is not said to work from anywhere", async ({ visit, server }) => {
    const page = await operator(visit, server, "now");
    await expect(region(page, "Phones")).toContainText("not from other homes");
  });
});
