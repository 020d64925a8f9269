import { spawn } from "node:child_process";
import { once } from "node:events";
import { cell, expect, play, start, status, test } from "./fixtures.js";
import { BINARY } from "./server.js";

test("a terminal player and a browser player finish a match together", async ({ visit }) => {
  const ada = await visit();
  await start(ada, "Tic-tac-toe", "Invite a friend");
  const link = await ada.getByLabel("Link to this match").inputValue();
  const env = { ...process.env, PARLOUR_TOKEN: "" };
  const bob = spawn(BINARY, ["play", "--join", link], { env });
  const closed = once(bob, "close");
  let screen = "";
  bob.stdout.on("data", (text) => {
    screen += text;
  });

  try {
    bob.stdin.write("Bob\n");
    for (const [move, answer] of [
      [[1, 1], 4],
      [[1, 2], 5],
      [[3, 3], 6],
    ]) {
      await play([ada], [move]);
      bob.stdin.write(`${answer}\n`);
      await expect(cell(ada, 2, answer - 3)).not.toHaveAccessibleName(/empty/);
    }
    await expect(status(ada)).toContainText("Bob wins");
    expect(await closed).toEqual([0, null]);
    expect(screen).toContain(" X | X | 3 \n---+---+---\n O | O | O \n---+---+---\n 7 | 8 | X ");
    expect(screen).toMatch(/Bob wins.*\n$/);
  } finally {
    bob.kill();
  }
});
