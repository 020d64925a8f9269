import { writeFile } from "node:fs/promises";
import { test as base, expect } from "./fixtures.js";
import { openChromium, openFirefox, openWebKit } from "./other-browsers/drivers.js";
import { Gateway } from "./other-browsers/gateway.js";
import { Person } from "./other-browsers/person.js";
import { puzzles } from "./wheel.js";

const TOSS_UP = "The quick brown fox jumps over the lazy dog";
const PUZZLE = "Pepper pot";

const test = base.extend({
  /** Opens the first screen on a phone. A script error or a policy breach fails the test. */
  pickUp: async ({ server }, use, info) => {
    const gateway = new Gateway();
    let driver;
    await use(async (open, prelude) => {
      await gateway.start(server, prelude);
      driver = await open(gateway);
      await driver.goto(gateway.url);
      return Object.assign(new Person(driver, gateway.faults), { home: gateway.url });
    });
    try {
      if (driver && info.status !== info.expectedStatus) {
        await writeFile(info.outputPath("failure.png"), await driver.screenshot());
      }
    } finally {
      await driver?.close();
      if (gateway.listener) gateway.stop();
    }
    expect(gateway.faults).toEqual([]);
  },
});

/** A party that the API hosts. Its toss-up is long, so that a slow browser still buzzes in time. */
async function hostParty(server) {
  const headers = {};
  const post = async (path, body) => {
    const sent = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}api/v1/${path}`, sent);
    const answer = await response.json();
    expect(response.ok, JSON.stringify(answer)).toBe(true);
    return answer;
  };
  headers.Authorization = `Bearer ${(await post("guests", { name: "Host" })).token}`;
  const { id, code } = await post("matches", {
    game: "wheel",
    hosted: true,
    seats: ["Owls", "Foxes"].map((name) => ({ kind: "team", name })),
    options: {
      preset: "party",
      rounds: 1,
      bonus_round: false,
      wedges: [500],
      puzzles: puzzles(TOSS_UP, PUZZLE),
    },
  });
  return { code, command: (type) => post(`matches/${id}/host-actions`, { action: { type } }) };
}

/** Every element is at least this wide and high, and lies within the page's width. */
async function expectSize(person, selector, least) {
  const width = await person.driver.evaluate(() => innerWidth);
  for (const box of await person.boxes(selector)) {
    expect(Math.min(box.width, box.height), selector).toBeGreaterThanOrEqual(least);
    expect(box.left, selector).toBeGreaterThanOrEqual(0);
    expect(box.right, selector).toBeLessThanOrEqual(width);
  }
}

async function expectStyled(person) {
  const { paper, heading, overflow } = await person.driver.evaluate(() => ({
    paper: [document.documentElement, document.body].map(
      (it) => getComputedStyle(it).backgroundColor,
    ),
    heading: getComputedStyle(document.querySelector("h1")).fontFamily,
    overflow: document.documentElement.scrollWidth - innerWidth,
  }));
  expect(paper).toContainEqual(expect.stringMatching(/^rgb\(/));
  expect(heading).toContain("Georgia");
  expect(overflow).toBeLessThanOrEqual(0);
}

async function playParty(person, server) {
  const host = await hostParty(server);
  await person.fill(/room code/, host.code.toLowerCase());
  await person.press("Join");
  await person.fill("Your name", "ada");
  await person.press("Join");
  await person.read(/You're in/);
  await expectStyled(person);

  await host.command("start");
  await person.press("Buzz!");
  await person.reach("textbox", "Your answer");
  // This stops the timer and lets the phone play on, so that a slow machine races nothing.
  await host.command("pause");
  await person.fill("Your answer", TOSS_UP.toLowerCase());
  await person.press("That's my answer");
  await person.read(/1,000/);

  await host.command("continue");
  await person.press("Spin");
  await person.press("P");
  await person.boxes("puzzle-tiles[data-pattern='P_PP__ P__']");
  await expectSize(person, "puzzle-tiles .tile:not(.turning)", 12);
  await person.press("Solve");
  await person.fill("Your answer", PUZZLE.toLowerCase());
  await person.press("That's my answer");
  await person.read(/3,000/);

  await host.command("continue");
  await person.read(/You win!/);
  await expectSize(person, ".steps li", 40);
}

async function playMatch(person) {
  await person.driver.goto(person.home);
  await person.reach("button", /^Tic-tac-toe/);
  await expectStyled(person);

  const isMenuOpen = async () => (await person.find("link", "Rankings")) !== null;
  expect(await isMenuOpen()).toBe(false);
  await person.press(/^Menu/);
  await person.until("the menu opens", isMenuOpen);
  await person.press(/^Menu/);
  await person.until("the menu closes", async () => !(await isMenuOpen()));

  await person.press(/^Tic-tac-toe/);
  await person.press("Play the computer");
  await person.reach("button", /^Row 1, column 1, square 1, empty/);
  await expectSize(person, "main canvas", 200);
  await expectSize(person, "button[aria-label^=Row]", 44);
  const hasInk = () => {
    const canvas = document.querySelector("main canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  };
  await person.until("the board is drawn", () => person.driver.evaluate(hasInk));

  const isOver = () => person.find("button", "Rematch");
  const canGoOn = async () => (await isOver()) ?? person.find("button", /empty/);
  for (let moves = 0; moves < 5 && !(await isOver()); moves++) {
    const free = (await person.boxes("button[aria-label*=empty]")).length;
    await person.press(/empty/);
    const countFree = () => document.querySelectorAll("button[aria-label*=empty]").length;
    await person.until(
      "the move is drawn",
      async () => (await person.driver.evaluate(countFree)) < free,
    );
    await person.until("the computer answers", canGoOn);
  }
  await person.boxes("main[data-status=finished]");
}

async function play(person, server) {
  await test.step("a party's phone", () => playParty(person, server));
  await test.step("a match", () => playMatch(person));
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} plays on a party's phone, and a match`, async ({ pickUp, server }) => {
    const isLeftOut = process.env.PARLOUR_TEST_WITHOUT?.includes(name.toLowerCase());
    test.skip(Boolean(isLeftOut), "PARLOUR_TEST_WITHOUT names it");
    await play(await pickUp(open), server);
  });
}

test("Chromium does so without the APIs that an old browser lacks", async ({
  pickUp,
  browser,
  server,
}) => {
  // The compatibility data is large, so only this test reads it.
  const { withoutNewerApis } = await import("./other-browsers/newer-apis.js");
  const person = await pickUp(() => openChromium(browser), withoutNewerApis());
  const left = await person.driver.evaluate(
    () =>
      [
        AbortSignal.timeout,
        [].with,
        Path2D.prototype.roundRect,
        navigator.wakeLock,
        Intl.Segmenter,
      ].filter(Boolean).length,
  );
  expect(left).toBe(0);
  await play(person, server);
});
