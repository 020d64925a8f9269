import { api, PASSWORD } from "./accounts.js";
import { test as base, button, expect, play, start, status } from "./fixtures.js";
import { Mailbox } from "./mailbox.js";
import { Nginx } from "./nginx.js";
import { answers, choose } from "./packs.js";
import { scan } from "./qr.js";
import { openWheel, puzzles, solve, spinAndCall, tiles } from "./wheel.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  mailbox: async ({}, use) => {
    const mailbox = await new Mailbox().start();
    await use(mailbox);
    await mailbox.stop();
  },

  server: async ({ serverSetup, mailbox }, use) => {
    const nginx = new Nginx();
    try {
      await nginx.start({ ...serverSetup, options: mailbox.options });
      await use(nginx);
    } finally {
      await nginx.remove();
    }
  },
});

/** Counts the page's sockets that have brought a message. A page would also get by on polls. */
function countSockets(page) {
  const sockets = { heard: 0 };
  page.on("websocket", (socket) => socket.once("framereceived", () => sockets.heard++));
  return () => sockets.heard;
}

test("pages, link, QR code, cookie and sockets work under a path", async ({ visit, server }) => {
  const ada = await visit("about:blank");
  const strays = [];
  ada.on("response", (response) => {
    if (response.status() >= 400 || !response.url().includes("/games")) strays.push(response.url());
  });
  const sockets = countSockets(ada);
  await ada.goto(server.url.slice(0, -1));
  await expect(ada).toHaveURL(server.url);
  await start(ada, "Tic-tac-toe", "Invite a friend");
  const link = await ada.getByLabel("Link to this match").inputValue();
  expect(link).toContain(`${server.url}m/`);
  expect(await scan(ada.getByAltText("QR code"))).toBe(link);
  expect(await ada.context().cookies()).toMatchObject([{ path: "/games/", httpOnly: true }]);

  const bob = await visit(link);
  await button(bob, "Take a seat").click();
  const cells = [1, 1, 2, 2, 3].map((col, turn) => [1 + (turn % 2), col]);
  await play([ada, bob], cells);
  await expect(status(ada)).toHaveText("You win!");
  await expect.poll(sockets).toBeGreaterThan(0);

  await ada.goto(`${server.url}api/docs`);
  await expect(ada.getByText("Become a guest")).toBeVisible();
  expect(strays).toEqual([]);
});

test("a file of over 1 MiB and a mail's link get through", async ({ visit, server, mailbox }) => {
  const ada = await visit("packs");
  const list = `Answer,Category\nHot soup,Food\n${`${" ".repeat(1023)}\n`.repeat(1100)}Cold tea,Drink\n`;
  expect(list.length).toBeGreaterThan(1024 * 1024);
  await choose(ada, "menu.csv", Buffer.from(list));
  await expect(answers(ada)).toHaveText(["Hot soup", "Cold tea"]);

  await api(ada, "players", { name: "Ada", password: PASSWORD, email: "ada@example.org" });
  const link = await mailbox.link("ada@example.org", "Confirm", "confirm");
  expect(link).toContain(`${server.url}confirm/`);
  const phone = await visit(link);
  await button(phone, "Confirm").click();
  await expect(status(phone)).toHaveText("Your address is confirmed");
});

test.describe("PostgreSQL", () => {
  test.use({ serverSetup: { kind: "PostgreSQL", count: 2 } });

  test("browsers on two nodes finish a wheel match as one is killed", async ({ visit, server }) => {
    const onNode = async (number) => {
      const page = await visit("about:blank");
      await page.context().addCookies([{ name: "node", value: `${number}`, url: server.url }]);
      return [page, countSockets(page)];
    };
    const [[ada, adasSockets], [bob, bobsSockets]] = [await onNode(0), await onNode(1)];
    await ada.goto(server.url);
    await openWheel(ada, {
      seats: [{ kind: "me" }, { kind: "open" }],
      options: { rounds: 2, wedges: [500], puzzles: puzzles("Hot soup", "Cold tea") },
    });
    await bob.goto(ada.url());
    await button(bob, "Take a seat").click();
    await spinAndCall(ada, "T");
    await expect(tiles(bob)).toHaveAttribute("data-pattern", "__T ____");
    await expect.poll(() => Math.min(adasSockets(), bobsSockets())).toBeGreaterThan(0);
    expect([server.answerers(0, 200), server.answerers(1, 200)]).toEqual([[0], [1]]);

    const before = adasSockets();
    await server.nodes[0].kill();
    // nginx logs a socket when it ends.
    await expect.poll(() => server.answerers(0, 101)).toEqual([0]);
    await expect.poll(adasSockets).toBeGreaterThan(before);
    await spinAndCall(ada, "H");
    await expect(tiles(bob)).toHaveAttribute("data-pattern", "H_T ____");
    await solve(ada, "hot soup");
    await button(bob, "Next round").click();
    await solve(ada, "cold sea");
    await spinAndCall(bob, "C");
    await solve(bob, "cold tea");
    await expect(status(ada)).toHaveText("You win!");
    await expect(status(bob)).toContainText("Ada");
    await expect(bob.locator(".figure")).toHaveText(["1,000", "500"]);
    expect(server.answerers(0, 200)).toEqual([0, 1]);
  });
});
