import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures.js";

const message = (page) => page.getByRole("status");
const marks = (page) =>
  page.evaluate(() => board.flatMap((row) => row.map((mark) => mark || ".")).join(""));

/** Clicks a point given in thirds of the canvas, moved by `nudge` pixels of the window. */
async function click(page, across, down, nudge = [0, 0]) {
  const box = await page.locator("canvas").boundingBox();
  const [x, y] = [box.x + (box.width * across) / 3, box.y + (box.height * down) / 3];
  await page.mouse.click(x + nudge[0], y + nudge[1]);
}

async function clickSquares(page, squares) {
  for (const square of squares) {
    await click(page, ((square - 1) % 3) + 0.5, Math.floor((square - 1) / 3) + 0.5);
  }
}

test("checkWin and checkFull agree with the rules on all 5,478 positions", async ({ visit }) => {
  const printed = execFileSync("cargo", ["run", "--quiet", "--locked", "--example", "positions"]);
  const positions = JSON.parse(printed);
  expect(positions).toHaveLength(5478);
  const page = await visit("classic");
  const disputed = await page.evaluate((positions) => {
    return JSON.parse(positions).filter(({ rows, winner, full }) => {
      window.board = rows.map((row) => [...row].map((mark) => mark.replace(".", "")));
      return checkWin() !== winner || checkFull() !== full;
    });
  }, printed.toString());
  expect(disputed).toEqual([]);
});

test("the exercise's names are globals that do as it says", async ({ visit }) => {
  const page = await visit("classic");
  const found = await page.evaluate(() => {
    const points = [0, 199.9, 200, 400, 400.1, 600];
    const isInked = (x, y) => ctx.getImageData(x, y, 1, 1).data[3] > 0;
    window.ctx.reset();
    window.drawBoard(ctx);
    window.drawShape(ctx, "X", 0, 2);
    window.drawShape(ctx, "O", 2, 1);
    window.drawX(ctx, 100, 300);
    window.drawO(ctx, 500, 300);
    window.board[1][2] = "X";
    return {
      start: [window.cWidth, window.cHeight, window.turn],
      rows: points.map(window.getRow),
      cols: points.map(window.getCol),
      valid: [window.checkValidMove(1, 2), window.checkValidMove(2, 1)],
      lines: [isInked(200, 9), isInked(400, 9), isInked(9, 200), isInked(9, 400)],
      shapes: [isInked(500, 100), isInked(360, 500), isInked(100, 300), isInked(560, 300)],
      blank: [isInked(100, 100), isInked(300, 500)],
    };
  });
  const [thirds, inked] = [[0, 0, 1, 1, 2, 2], Array(4).fill(true)];
  expect(found).toEqual({
    start: [600, 600, 0],
    rows: thirds,
    cols: thirds,
    valid: [false, true],
    lines: inked,
    shapes: inked,
    blank: [false, false],
  });
});

test("it plays by mouse and by keys, and stops at a win or a draw", async ({ visit }) => {
  const page = await visit("classic", PHONE);
  await clickSquares(page, [1, 1]);
  await expect(message(page)).toHaveText("O to play");
  await clickSquares(page, [4, 2, 5, 3, 6]);
  await expect(message(page)).toHaveText("X wins!");
  expect(await marks(page)).toBe("XXXOO....");
  await expectAccessible(page);

  await button(page, "New game").click();
  await page.keyboard.type("0a152374689");
  await expect(message(page)).toHaveText("It is a draw.");
  await expect(page.getByRole("img")).toHaveAccessibleName(/Row 1: X X O\./);
});

for (const [how, style, options] of [
  ["as it comes", ""],
  ["in a zoomed browser", "", { viewport: { width: 853, height: 600 }, deviceScaleFactor: 1.5 }],
  ["under CSS zoom", "zoom: 1.25"],
  ["stretched by CSS", "width: 811px; height: 233px"],
  ["scaled by a transform", "transform: scale(0.45)"],
]) {
  test(`a click at a line's edge lands on its own side, ${how}`, async ({ visit }) => {
    const page = await visit("classic", options);
    await page.locator("canvas").evaluate((canvas, style) => {
      canvas.style.cssText = style;
    }, style);
    for (const corner of [0, 1, 3, 4]) {
      await page.evaluate(() => newGame());
      const [across, down] = [(corner % 3) + 1, Math.floor(corner / 3) + 1];
      const expected = [..."........."];
      for (const [turn, side] of [0, 1, 3, 4].entries()) {
        await click(page, across, down, [side % 3 ? 1.5 : -1.5, side > 1 ? 1.5 : -1.5]);
        expected[corner + side] = "XO"[turn % 2];
      }
      expect(await marks(page)).toBe(expected.join(""));
    }
  });
}

test("the download plays from disk with no server", async ({ visit, server }, info) => {
  const page = await visit("classic");
  const policy = (await page.request.get(page.url())).headers()["content-security-policy"];
  expect(policy).toMatch(/script-src 'sha256-[^ ]+'; style-src 'sha256-/);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const file = info.outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  await server.kill();

  await page.goto(pathToFileURL(file).href);
  await clickSquares(page, [1, 3, 2, 5, 9, 7]);
  await expect(message(page)).toHaveText("O wins!");
  await expect(page.getByRole("link")).toBeHidden();
});
