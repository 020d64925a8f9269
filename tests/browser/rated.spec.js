import { account, api, go, link, refusal, seat } from "./accounts.js";
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  play,
  status,
  takeWayOut,
  test,
  X_WINS,
} from "./fixtures.js";

test("two accounts play by invitation, to a ranking and a profile", async ({ visit }) => {
  const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob", PHONE)];
  await button(ada, /^Tic-tac-toe/).click();
  const name = ada.getByLabel("invite a player by name");
  for (const [typed, words] of [
    ["", "Type the name"],
    ["Nobody", "No account has that name"],
    ["ada", "at this table already"],
  ]) {
    await name.fill(typed);
    await name.press("Enter");
    await expect(refusal(ada)).toContainText(words);
    await expect(name).toHaveAttribute("aria-invalid", "true");
  }
  await name.fill("bob");
  await name.press("Enter");
  await expect(status(ada)).toHaveText("Waiting for Bob");

  // With no reload.
  await expect(button(bob, "Menu").locator(".badge")).toHaveText(/^1/);
  await link(bob, "Tic-tac-toe: an invitation from Ada").click();
  await expect(bob.getByText("Rated")).toBeVisible();
  await expect(button(bob, "Decline")).toBeVisible();
  await expectAccessible(bob);
  await button(bob, "Accept").click();
  await expect(ada.getByText("Rated")).toBeVisible();
  await expect(ada.getByRole("timer")).toHaveCount(0);
  await play([ada, bob], X_WINS);
  await expect(status(ada)).toHaveText("You win!");

  await button(bob, "Menu").click();
  await link(bob, "Rankings").click();
  await bob.getByRole("link", { name: "Tic-tac-toe", exact: true }).click();
  await expect(bob.locator("tbody tr")).toHaveText([/^1Ada\d+\? provisional/, /^2Bob/]);
  await link(bob, "By record").click();
  await expect(bob.locator("tbody tr")).toHaveText([/^1Ada100%0%5/, /^2Bob0%0%5/]);
  await expectAccessible(bob);
  await link(bob, "Ada").click();
  await expect(bob.getByRole("figure")).toContainText(/From 1000 to \d+ in one match/);
  await expect(bob.getByRole("listitem")).toHaveText(/WonTic-tac-toe against Bob.*5 moves/);
  await expectAccessible(bob);
  await link(bob, "Replay").click();
  await expect(status(bob)).toContainText("The start");

  await link(bob, "Ada").click();
  await button(bob, "Invite to a match").click();
  await button(bob, "Puzzle Wheel").click();
  await button(bob, "Invite Ada").click();
  await expect(status(bob)).toHaveText("Waiting for Ada");
  await link(ada, "My matches").click();
  await expect(ada.getByRole("listitem").first()).toContainText("You are invited");
  await link(ada, "You are invited").click();
  await button(ada, "Decline").click();
  await expect(status(bob)).toHaveText("Ada declined the invitation");
});

test("a rated match that is under way is cancelled only by consent", async ({ visit, server }) => {
  const pages = [await account(visit, "Ada"), await account(visit, "Bob")];
  const [ada, bob] = pages;
  const path = await seat(ada, bob);
  await Promise.all(pages.map((page) => go(page, server, path)));
  await ada.getByText("Want to stop?").click();
  await expect(button(ada, "Cancel match")).toBeVisible();
  await play(pages, X_WINS.slice(0, 2));
  await takeWayOut(ada, "Offer to cancel");
  await button(ada.getByRole("dialog"), "Offer to cancel").click();
  await expect(ada.getByText("You have offered to cancel")).toBeVisible();
  await expect(bob.locator("[aria-live]")).toContainText("Ada offers to cancel");
  await button(bob, "Agree to cancel").click();
  await button(bob.getByRole("dialog"), "Agree to cancel").click();
  await expect(status(ada)).toHaveText("This match was cancelled");
  await go(ada, server, "rankings?game=tic-tac-toe");
  await expect(ada.getByText("Nobody is ranked yet")).toBeVisible();
});

test("a clock runs out on time on a device that is an hour wrong", async ({ visit, server }) => {
  const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob")];
  await ada.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  const seats = [{ kind: "me" }, { kind: "player", name: "Bob" }];
  const { id } = await api(ada, "matches", { game: "tic-tac-toe", seats, turn_seconds: 5 });
  await go(ada, server, `m/${id}`);
  await expect(ada.getByText("5 seconds per move")).toBeVisible();
  await api(bob, `matches/${id}/join`, {});
  await expect(ada.getByRole("timer")).toHaveText(/0:0[3-5]/);
  await expect(ada.getByRole("timer")).toHaveText(/0:0[0-2]/);
  await expect(status(ada)).toHaveText("Bob wins (on time)");
  await expect(ada.locator("[aria-live]")).toContainText("Ada ran out of time.");
  await expect(ada.getByRole("timer")).toHaveCount(0);

  await go(ada, server, await seat(ada, bob, { game: "wheel", turn_seconds: 1 }));
  await expect(ada.getByRole("timer")).toHaveText("0:01");
  await expect(ada.locator(".commentary")).toContainText("ran out of time");
  await expect(status(ada)).toContainText("abandoned", { timeout: 40_000 });
});

test("a countdown takes up a deadline that moved on with no new version", async ({
  visit,
  server,
}) => {
  const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob", PHONE)];
  const path = await seat(ada, bob, { turn_seconds: 600 });
  // The socket tells of a deadline that has passed, as it would have before an outage.
  await bob.routeWebSocket(/live/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(text.replace(/"deadline":"[^"]+"/, '"deadline":"2020-01-01T00:00:00Z"'));
    });
  });
  await go(bob, server, path);
  await expect(bob.getByRole("timer")).toHaveText("0:00");
  await expect(bob.getByRole("timer")).toHaveText(/^9:/, { timeout: 10_000 });
  await expectAccessible(bob);
});

test("rankings come a part at a time", async ({ visit, server }) => {
  const [ada, bob] = [await account(visit, "Ada"), await account(visit, "Bob")];
  const path = (await seat(ada, bob)).replace("m/", "matches/");
  for (const [col, page] of [ada, bob].entries()) {
    await api(page, `${path}/actions`, { action: { type: "place", row: 0, col } });
  }
  await api(bob, `${path}/resign`, {});
  await ada.route(/api\/v1\/rankings/, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, "limit=1"),
    }),
  );
  await go(ada, server, "rankings?game=tic-tac-toe");
  await expect(ada.locator("tbody tr")).toHaveText([/^1Ada/]);
  await button(ada, "Show more").click();
  await expect(ada.locator("tbody tr")).toHaveText([/^1Ada/, /^2Bob/]);
  await expect(link(ada, "Bob")).toBeFocused();
  await expect(button(ada, "Show more")).toBeHidden();
});
