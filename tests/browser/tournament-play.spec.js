// An entrant's evening on a phone. The host and the other entrants act through the API.

import { go, link } from "./accounts.js";
import {
  button,
  cell,
  expect,
  expectAccessible,
  PHONE,
  setSession,
  status,
  takeWayOut,
  test,
} from "./fixtures.js";
import { account } from "./layout/players.js";
import { confirm, press } from "./party.js";
import { Club } from "./tournament.js";

const news = (phone) => phone.locator(".entrant-news");

async function signIn(phone, player, path) {
  await setSession(phone, player.server, player);
  await go(phone, player.server, path);
}

async function opponentOf(club, name) {
  const { entrants } = (await club.read()).pairings.find((it) => it.entrants.includes(name));
  return entrants.find((other) => other !== name);
}

test("a phone is taken from the room code to each board, and to the podium", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "round_robin" });
  await club.join("Bob", "Cy", "Di");
  await club.direct("lock");
  const phone = await visit("", PHONE);
  await phone.clock.install();
  await phone.getByLabel("Have a room code?").fill(club.code);
  await press(phone, "Join");
  await phone.getByLabel("Your name").fill("Bob");
  await press(phone, "Ask to join");
  await expect(news(phone)).toContainText("There is already a Bob here, so you are Bob 2.");
  await club.direct("rename", { entrant: "Bob 2", name: "Ada" });
  await expect(news(phone)).toContainText("Waiting for the host to let you in");
  await club.direct("admit", { entrant: "Ada" });
  await expect(news(phone)).toContainText("You're in!");

  await test.step("the board comes to the page, through a restart and a pause", async () => {
    await server.kill();
    await server.start();
    await club.direct("start");
    await expect(phone.locator(".entrant-billing")).toContainText("Round 1 of 3");
    await club.direct("pause");
    await expect(status(phone)).toHaveText("The host has paused the tournament");
    await club.direct("resume");
    const name = await opponentOf(club, "Ada");
    const match = await club.matchOf(name);
    if (match.legal_actions.length) {
      await club.players.get(name).act(match, { type: "place", row: 0, col: 0 });
    }
    await expect(status(phone)).toContainText("Your turn");
    await cell(phone, 2, 2).click();
    await expect(status(phone)).toContainText(name);
    await club.resign(name);
    await expect(status(phone)).toHaveText("You win! (by resignation)");
    await expect(button(phone, "Back to the standings")).toBeVisible();
    await phone.clock.fastForward(5000);
    await expect(news(phone)).toContainText(`You beat ${name}`);
    await expect(news(phone)).toContainText("You are 1st of 4, with 1 point.");
    await expectAccessible(phone);
  });

  await test.step("the next round fetches her from another board, but only once", async () => {
    await link(phone, /^Watch/).click();
    await expect(phone.getByText("You are watching.")).toBeVisible();
    // Draws on the other boards put her first, whichever way the lot seeded them.
    await club.decideRound({ drawn: true });
    await club.direct("next_round");
    await expect(phone.locator(".entrant-billing")).toContainText("Round 2 of 3");
    const name = await opponentOf(club, "Ada");
    const match = await club.matchOf(name);
    if (match.legal_actions.length) await club.players.get(name).act(match, match.legal_actions[0]);
    await go(phone, server, `t/${club.id}/table`);
    await link(phone, /^Your tournament match is on/).click();
    await expect(status(phone)).toContainText("Your turn");
  });

  await test.step("leaving asks first, and she can ask to come back", async () => {
    await phone.getByText("Have to go?").click();
    await press(phone, "Leave");
    await expect(phone.getByRole("dialog")).toContainText("You lose what is left to play against");
    await confirm(phone, "Leave");
    await press(phone, "Back to the standings");
    await press(phone, "Ask to come back");
    await expect(news(phone)).toContainText("Waiting for the host to let you in");
    await club.direct("admit", { entrant: "Ada" });
    await expect(news(phone)).toContainText("You are back in!");
  });

  await test.step("the big screen leads her to her board too, and a forfeit is called one", async () => {
    await link(phone, "Big screen").click();
    await expect(link(phone, "Back to your page")).toBeVisible();
    await club.decideRound({ drawn: true });
    await club.direct("next_round");
    await expect(phone.locator(".entrant-billing")).toContainText("Round 3 of 3");
    await link(phone, "Big screen").click();
    await link(phone, "Your tournament match is on").click();
    await club.direct("set_last_round", { last: true });
    await expect(phone.locator(".entrant-billing")).toContainText("This is the last round");
    const name = await opponentOf(club, "Ada");
    await club.direct("forfeit", { entrant: name, round: 3 });
    await expect(status(phone)).toHaveText(`${name} did not play, so you win`);
    await press(phone, "Back to the standings");
  });

  await club.direct("end");
  await expect(news(phone)).toContainText("You won the tournament!");
  await expect(news(phone)).toContainText("You scored 2 points.");
  await expect(phone.locator(".podium")).toContainText("The host ended it early.");
});

test("a pairing of several matches keeps its score, and a lot is told openly", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { format: "knockout" });
  await club.join("Ada", "Bob");
  await club.direct("start");
  const phone = await visit(`t/${club.id}`, PHONE);
  await expect(news(phone)).toContainText("has no place left");
  await expect(phone.getByLabel("Your name")).toHaveCount(0);
  await signIn(phone, club.players.get("Ada"), `t/${club.id}`);
  await expect(cell(phone, 1, 1)).toBeVisible();
  await club.playOut("Ada", "draw");
  await expect(phone.locator(".entrant-billing")).toContainText("Final · Match 2 of 3");
  await expect(phone.getByText(/It was level, so two extra matches.*a lot is drawn/)).toBeVisible();
  await expect(phone.locator(".entrant-billing")).toContainText("Level at ½–½");
  await expect(phone.getByText("Your last match: A draw")).toBeVisible();
  await club.playOut("Ada", "draw");
  await club.playOut("Ada", "draw");
  await phone.reload();
  await expect(news(phone)).toContainText("You and Bob were still level");
  await expect(phone.locator("td.how-far")).toHaveText(["Champion", "Lost in the final"]);
});

test("a listed tournament is in the lobby, its match has no favours, and a profile keeps it", async ({
  visit,
  server,
}) => {
  const club = await Club.open(server, { listed: true });
  const ada = await account(server, "Ada");
  await club.direct("add_computer", { level: 1 });
  const phone = await visit("healthz", PHONE);
  await signIn(phone, ada, "lobby");
  await link(phone, /Club night/).click();
  await press(phone, "Join");
  await expect(news(phone)).toContainText("You're in!");
  await club.direct("start");
  club.players.set("Ada", ada);
  await go(phone, server, `m/${(await club.matchOf("Ada")).id}`);
  await expect(status(phone)).toContainText("Your turn");
  const favours = { name: /Hint|Take back|cancel/i, includeHidden: true };
  await expect(phone.getByRole("button", favours)).toHaveCount(0);
  await takeWayOut(phone, "Resign");
  await confirm(phone, "Resign");
  await expect(status(phone)).toContainText("(by resignation)");
  await expect(button(phone, "Rematch")).toHaveCount(0);
  await link(phone, "Back to the tournament").click();
  await expect(news(phone)).toContainText("You finished 2nd of 2");
  await go(phone, server, "players/Ada");
  await expect(link(phone, /Club night/)).toContainText("2nd, with 0 points");
});
