import { readFileSync } from "node:fs";
import { account, api, go, link, PASSWORD, refusal, seat, signIn } from "./accounts.js";
import { button, expect, expectAccessible, PHONE, start, status, test } from "./fixtures.js";

test("a guest signs up, keeps a match, manages the account and deletes it", async ({
  visit,
  server,
}) => {
  await account(visit, "Taken");
  const page = await visit("", PHONE);
  await start(page, "Tic-tac-toe", "Share this device");
  const match = page.url();
  await link(page, "Sign in").click();
  await expect(page.getByText("leaves them behind")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Forgot your password?").click();
  await expect(page.getByText("Ask whoever runs this server")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/mail|address/i);
  await link(page, "Back to signing in").click();
  await link(page, "Create an account").click();

  const [name, password] = ["Name", "Password"].map((label) =>
    page.getByLabel(label, { exact: true }),
  );
  for (const [typed, secret, cause, words] of [
    ["x".repeat(33), PASSWORD, name, "A name has at most 32 characters."],
    ["TAKEN", PASSWORD, name, "That name is taken. Try another."],
    ["Zoë/?", "short", password, "A password has 8 to 256 characters."],
  ]) {
    await name.fill(typed);
    await password.fill(secret);
    await button(page, "Sign up").click();
    await expect(refusal(page)).toHaveText(words);
    await expect(cause).toHaveAttribute("aria-invalid", "true");
  }
  await expect(page.locator("main")).not.toContainText(/mail|address/i);
  await expectAccessible(page);
  await password.fill(PASSWORD);
  await button(page, "Sign up").click();
  await expect(page).toHaveURL(match);
  await expect(status(page)).toContainText("Zoë/? to play");
  await expect(button(page, "change your name")).toHaveCount(0);

  await link(page, "your account").click();
  await page.getByLabel("Screen name").fill("<b>Zed</b>");
  await button(page, "Save screen name").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/mail|address/i);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").click();
  await expect(page.getByText("Your other devices are signed out")).toBeVisible();

  await page.getByLabel("What is it for?").fill("My bot");
  await button(page, "Make a token").click();
  const headers = {
    Authorization: `Bearer ${await page.getByLabel("Your new token").inputValue()}`,
  };
  const asProgram = async () => (await fetch(`${server.url}api/v1/me`, { headers })).status;
  expect(await asProgram()).toBe(200);
  await expectAccessible(page);
  await button(page, "Revoke My bot").click();
  await button(page.getByRole("dialog"), "Revoke").click();
  await expect(page.getByLabel("Your new token")).toBeHidden();
  expect(await asProgram()).toBe(401);
  await page.getByLabel("What is it for?").fill("Another");
  await button(page, "Make a token").click();
  await expect(button(page, "Revoke Another")).toBeVisible();
  await page.getByLabel("Current password").fill("battery staple");
  await page.getByLabel("New password").fill("battery staple");
  await page.getByLabel("Revoke my API tokens too").check();
  await button(page, "Change password").click();
  await expect(page.getByText("your API tokens are revoked")).toBeVisible();
  await expect(button(page, "Revoke Another")).toBeHidden();

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download my data").click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).matches).toHaveLength(1);
  await link(page, "Your profile").click();
  await expect(status(page)).toHaveText("Zoë/?");
  await expect(page.getByText("<b>Zed</b>")).toBeVisible();
  const profile = page.url();

  await page.goBack();
  await button(page, "Sign out").click();
  await expect(link(page, "Sign in")).toBeVisible();
  await go(page, server, "account");
  await signIn(page, "zoë/?", PASSWORD);
  await expect(refusal(page)).toHaveText("The name or the password is wrong.");
  await signIn(page, "zoë/?", "battery staple");
  await button(page, "Delete my account").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Password").fill(PASSWORD);
  await button(page, "Delete for good").click();
  await expect(refusal(dialog)).toHaveText("That is not your password.");
  await dialog.getByLabel("Password").fill("battery staple");
  await button(page, "Delete for good").click();
  await expect(link(page, "Sign in")).toBeVisible();
  await page.goto(profile);
  await expect(status(page)).toHaveText("No account has this name");
});

test("signing in leads on to this server's pages only", async ({ visit, server }) => {
  const page = await account(visit, "Ada");
  await go(page, server, `sign-in?next=${encodeURIComponent("//127.0.0.1:1/")}`);
  await page.waitForURL((url) => !url.pathname.includes("sign-in"));
  expect(page.url().startsWith(server.url)).toBe(true);
});

test("blocked cookies are named as the cause, at each way of signing in", async ({
  visit,
  server,
}) => {
  await account(visit, "Ada");
  const guest = await visit();
  await api(guest, "guests", {});
  const { url: recovery } = await api(guest, "me/recovery-link", {});
  const page = await visit("sign-in");
  await page.route("**/api/v1/**", async (route) => {
    const answer = await route.fetch();
    await page.context().clearCookies();
    await route.fulfill({ status: answer.status(), json: await answer.json() });
  });
  await signIn(page, "Ada", PASSWORD);
  await expect(refusal(page)).toContainText(/cookies/i);

  await go(page, server, "sign-in?to=up");
  await page.getByLabel("Name", { exact: true }).fill("Bob");
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign up").click();
  await expect(refusal(page)).toContainText(/cookies/i);

  await page.goto(recovery);
  await button(page, "Continue as that guest").click();
  await expect(refusal(page)).toContainText(/cookies/i);
});

test("a deleted account is not taken for a guest", async ({ visit, server }) => {
  const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob")];
  const path = (await seat(ada, bob)).replace("m/", "matches/");
  for (const [col, page] of [ada, bob].entries()) {
    await api(page, `${path}/actions`, { action: { type: "place", row: 0, col } });
  }
  await go(bob, server, "account");
  await button(bob, "Delete my account").click();
  await bob.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
  await button(bob, "Delete for good").click();
  await expect(link(bob, "Sign in")).toBeVisible();

  for (const place of ["matches", "players/Ada"]) {
    await go(ada, server, place);
    await expect(ada.getByRole("listitem")).toContainText(/deleted/i);
    await expect(ada.getByRole("listitem")).not.toContainText(/guest|no account|Bob/);
  }
  await expect(ada.getByRole("listitem").getByRole("link")).toHaveText(["Replay"]);
});

test("a guest from the lobby cannot pass for the account of that name", async ({ visit }) => {
  const ada = await account(visit, "Ada", PHONE);
  await button(ada, "Menu").click();
  await expectAccessible(ada);
  await link(ada, "Lobby").click();
  await expect(ada.getByText("Nobody is waiting")).toBeVisible();

  const guest = await visit("lobby");
  await api(guest, "guests", { name: "Ada" });
  await api(guest, "matches", { game: "wheel", seats: [{ kind: "me" }, { kind: "open" }] });
  await button(guest, "Post a match").click();
  await button(guest, /^Tic-tac-toe/).click();
  await guest.getByText("More choices").click();
  await guest.getByLabel("Time per move").selectOption("3 days");
  await button(guest, "Post in the lobby").click();
  await expect(guest.getByText("Posted in the lobby")).toBeVisible();

  await expect(ada.getByRole("listitem")).toHaveText([/Ada guest.*3 days per move/]);
  await expectAccessible(ada);
  await link(ada, "One seat free").click();
  await expect(status(ada)).toHaveText("Ada (guest) would like to play");
  await button(ada, "Take a seat").click();
  await expect(status(ada)).toHaveText("Ada (guest) to play");
  await expect(ada.getByRole("timer")).toHaveText(/^(3d|2d 23h)$/);
  const seats = ada.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(seats.first()).toContainText("guest");
  await expect(seats.first().getByRole("link")).toHaveCount(0);
  await expect(seats.last().getByRole("link")).toHaveAttribute("href", "players/Ada");
  await expect(ada.getByText("Rated")).toBeHidden();
});
