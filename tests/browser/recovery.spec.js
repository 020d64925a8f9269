import { cell, expect, meet, play, status, test } from "./fixtures.js";

for (const kind of ["SQLite", "PostgreSQL"]) {
  test.describe(kind, () => {
    test.use({ serverSetup: { kind } });

    test("after kill -9 and a restart both browsers carry on", async ({ visit, server }) => {
      const [ada, bob] = await meet(visit, "Tic-tac-toe");
      await play(
        [ada, bob],
        [
          [1, 1],
          [2, 1],
        ],
      );
      await server.kill();
      await expect(bob.getByText("Connection lost")).toBeVisible();
      await server.start();
      await play(
        [ada, bob],
        [
          [1, 2],
          [2, 2],
          [1, 3],
        ],
      );
      await expect(status(ada)).toHaveText("You win!");
      await expect(status(bob)).toContainText("wins");
      await expect(bob.getByText("Connection lost")).toBeHidden();
    });
  });
}

test("a reload and a lost network both lead back to the same seat", async ({ visit }) => {
  const [ada, bob] = await meet(visit, "Tic-tac-toe");
  await ada.reload();
  await bob.context().setOffline(true);
  await expect(bob.getByText("Connection lost")).toBeVisible();
  await play([ada], [[1, 1]]);
  await bob.context().setOffline(false);
  await play([bob], [[2, 2]]);
  await expect(cell(ada, 2, 2)).toHaveAccessibleName(/O$/);
});

test("where sockets are blocked the match still goes on", async ({ visit }) => {
  const [ada, bob] = await meet(visit, "Tic-tac-toe");
  await bob.routeWebSocket(/live/, (socket) => socket.close());
  await bob.reload();
  await play(
    [ada, bob],
    [
      [1, 1],
      [2, 2],
      [3, 3],
    ],
  );
  await expect(cell(bob, 3, 3)).toHaveAccessibleName(/X$/);
});

test("an open page loads itself again when the server comes back with new pages", async ({
  visit,
  server,
}) => {
  const [ada] = await meet(visit, "Tic-tac-toe");
  await ada.route("**/api/v1/server*", (route) => route.fulfill({ json: { build: "newer" } }));
  const reloaded = ada.waitForEvent("load");
  await server.kill();
  await server.start();
  await reloaded;
  await play([ada], [[1, 1]]);
});
