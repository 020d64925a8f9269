import { account, api, go, link, PASSWORD, refusal, seat } from "./accounts.js";
import { test as base, button, expect, expectAccessible, PHONE, status } from "./fixtures.js";
import { Mailbox } from "./mailbox.js";
import { Server } from "./server.js";

const ADDRESS = "ada@example.org";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  mailbox: async ({}, use) => {
    const mailbox = await new Mailbox().start();
    await use(mailbox);
    await mailbox.stop();
  },

  server: async ({ mailbox }, use) => {
    const server = await new Server({ options: mailbox.options }).start();
    await use(server);
    await server.remove();
  },
});

test("links in real mails confirm, unsubscribe and reset", async ({ visit, server, mailbox }) => {
  const ada = await visit("sign-in?to=up");
  await ada.getByLabel("Name", { exact: true }).fill("Ada");
  await ada.getByLabel("Password").fill(PASSWORD);
  await ada.getByLabel("Mail address").fill(ADDRESS);
  await button(ada, "Sign up").click();
  await expect(status(ada)).toHaveText("Welcome, Ada");

  const phone = await visit(await mailbox.link(ADDRESS, "Confirm", "confirm"), PHONE);
  await expect(status(phone)).toHaveText("Confirm your address");
  await expectAccessible(phone);
  await link(ada, "your account").click();
  await expect(ada.getByText(`${ADDRESS} is not confirmed yet`)).toBeVisible();
  await button(ada, "Send the confirmation again").click();
  await expect(refusal(ada)).toContainText("one confirmation a day");
  await expectAccessible(ada);
  const sister = await visit("sign-in?to=up");
  await sister.getByLabel("Name", { exact: true }).fill("Sister");
  await sister.getByLabel("Password").fill(PASSWORD);
  await sister.getByLabel("Mail address").fill(ADDRESS);
  await button(sister, "Sign up").click();
  await expect(sister.getByText(`No confirmation has gone to ${ADDRESS}`)).toBeVisible();
  await button(phone, "Confirm").click();
  await expect(status(phone)).toHaveText("Your address is confirmed");
  await ada.reload();
  const subscription = ada.getByLabel("Tell me of my turns");
  await expect(subscription).toBeChecked();

  await seat(ada, await account(visit, "Bob"));
  await phone.goto(await mailbox.link(ADDRESS, "Your turn", "m"));
  await expect(link(phone, "Your match? Sign in")).toBeVisible();
  await phone.goto(await mailbox.link(ADDRESS, "Your turn", "unsubscribe"));
  await expect(button(phone, "Unsubscribe")).toBeVisible();
  expect((await api(ada, "me")).subscribed).toBe(true);
  await button(phone, "Unsubscribe").click();
  await expect(status(phone)).toHaveText("You are unsubscribed");
  await ada.reload();
  await expect(subscription).not.toBeChecked();
  await subscription.check();
  await expect(ada.getByText("These mails are on")).toBeVisible();

  await go(phone, server, "sign-in?to=forgot");
  await phone.getByLabel("Name or mail address").fill(ADDRESS);
  await button(phone, "Send the link").click();
  await expect(phone.getByText("a link is on its way")).toBeVisible();
  const reset = async () => {
    await phone.goto(await mailbox.link(ADDRESS, "Reset", "reset"));
    await phone.getByLabel("New password").fill("battery staple");
    await button(phone, "Save and sign in").click();
  };
  await reset();
  await expect(phone.getByText("You are signed in as Ada")).toBeVisible();
  await reset();
  await expect(refusal(phone)).toHaveText("This link has expired or has been used.");
  await expectAccessible(phone);
  await ada.reload();
  await expect(status(ada)).toHaveText("Sign in");

  await link(phone, "your account").click();
  await phone.getByLabel("Your password, to change").fill("battery staple");
  await phone.getByLabel("Mail address").fill("");
  await button(phone, "Save address").click();
  await expect(phone.getByText("The address is removed")).toBeVisible();
  expect(mailbox.mails.map(({ subject }) => subject.split(" ")[0])).toEqual([
    "Confirm",
    "Your",
    "Reset",
  ]);
});
