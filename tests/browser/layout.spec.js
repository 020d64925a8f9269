// Every page state with the most and longest content, from a small phone to a projector.
// PARLOUR_SCREENSHOTS=DIR saves a picture of each, and PARLOUR_THEME=dark takes the other theme.
// They run in the pseudo-language, which is longer than most. PARLOUR_LANGUAGE=TAG takes another.

import { test as base, expect } from "./fixtures.js";
import { BOARD_GAMES } from "./layout/content.js";
import { faultsIn } from "./layout/faults.js";
import { Inspector } from "./layout/inspector.js";
import * as matches from "./layout/matches.js";
import { visitLaptop, visitOperator } from "./layout/operator.js";
import { visitParty } from "./layout/party.js";
import { visitQuizAsHost } from "./layout/quiz-host.js";
import { visitPupil, visitSoloPuzzle } from "./layout/quiz-play.js";
import { SAMPLES } from "./layout/samples.js";
import * as site from "./layout/site.js";
import { survey } from "./layout/survey.js";
import { visitTournamentAsHost } from "./layout/tournament-host.js";
import { visitEntrant } from "./layout/tournament-play.js";
import { visitTournamentWatch } from "./layout/tournament-watch.js";
import { PSEUDO, untranslated } from "./layout/untranslated.js";
import { Mailbox } from "./mailbox.js";
import { notePaintedText, Words, wordingOf } from "./words.js";

const test = base.extend({
  // With no mail server, the pages leave out their forms about mail.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  serverSetup: async ({}, use) => {
    const mailbox = await new Mailbox().start();
    await use({ options: ["--no-rate-limits", ...mailbox.options] });
    await mailbox.stop();
  },
});

function fits(name, tour, { hasTouch = true } = {}) {
  test(`everything fits: ${name}`, async ({ visit, server }) => {
    const colorScheme = process.env.PARLOUR_THEME ?? "light";
    const locale = process.env.PARLOUR_LANGUAGE ?? PSEUDO;
    const page = await visit("healthz", { colorScheme, hasTouch, locale });
    await notePaintedText(page.context());
    const inspector = new Inspector(page, server, locale, await Words.of(server, locale));
    // A tour that is cut short still reports what it has found.
    await tour(inspector).finally(() =>
      expect.soft(inspector.faults.length, inspector.faults.join("\n")).toBe(0),
    );
  });
}

fits("a party's phone", (inspector) => visitParty(inspector, "phone"));
fits("a party's host", (inspector) => visitParty(inspector, "host"));
fits("a party's big screen", (inspector) => visitParty(inspector, "screen"), { hasTouch: false });
fits("the wheel with no host", async (inspector) => {
  await matches.visitWheel(inspector);
  await matches.visitSharedDevice(inspector);
});
for (const board of BOARD_GAMES)
  fits(`the board of ${board.game}`, (inspector) => matches.visitBoardGame(inspector, board));
fits("Solo Puzzle and the daily puzzle", visitSoloPuzzle);
fits("a pupil's quiz", visitPupil);
fits("a quiz's host and big screen", visitQuizAsHost);
fits("a tournament's entrant", visitEntrant);
fits("a tournament's host", visitTournamentAsHost);
fits("a tournament's big screen and results", visitTournamentWatch);
fits("a win over the computer", matches.visitWinOverComputer);
fits("the first screen and new matches", site.visitFirstScreen);
fits("lists and profiles", site.visitLists);
fits("accounts and mail links", site.visitAccounts);
fits("packs", site.visitPacks);
fits("the operator's page", visitOperator);
fits("the ways in on a laptop", visitLaptop);

test("each layout check finds its fault, and passes what only comes close", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  for (const [html, kinds, demands = {}] of SAMPLES) {
    await page.setContent(`<!doctype html><body style="margin: 0; font: 16px/20px serif">${html}`);
    await page.evaluate(() => document.querySelector("dialog")?.showModal());
    const buttons = await page.locator("button").elementHandles();
    const actions = buttons.map((element) => ({ label: "Go", element }));
    const faults = faultsIn(JSON.parse(await page.evaluate(survey, actions)), demands);
    const found = faults.map(({ kind }) => kind);
    expect.soft(found, html).toEqual(kinds);
  }
});

test("plain words are found in text, in labels and on a canvas", async ({ visit }) => {
  const page = await visit("healthz", { locale: PSEUDO });
  await notePaintedText(page.context());
  await page.goto(new URL("lobby", page.url()).href);
  await page.locator("main h1").waitFor();
  await page.evaluate(() => {
    const added = '<p>Your turn</p><i aria-label="Sound"></i><b lang="en">Polar bear</b>';
    document.querySelector("header").insertAdjacentHTML("beforeend", added);
    document.createElement("canvas").getContext("2d").fillText("BANKRUPT", 0, 0);
  });
  const found = untranslated(await wordingOf(page)).map(({ subject }) => subject);
  expect(found).toEqual(["Your turn", "Sound", "BANKRUPT"]);
});
