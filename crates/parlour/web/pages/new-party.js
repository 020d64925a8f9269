// Sets a party up. Everything has a good default, so the first button is all that it takes.

import { call, callWithRetries } from "../api.js";
import { create, h, render } from "../dom.js";
import { setup } from "../games/wheel/setup.js";
import { leadScreens } from "../language.js";
import { keepFilled, planHeading, waysBack } from "../parts/hosting.js";
import { form } from "../parts/message.js";
import { SeatPlan } from "../parts/party/seat-plan.js";
import { isHost, isLive } from "../parts/seats.js";
import { ensurePlayer, gameOf, gameTitle, goTo, me } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("home.party"));
  const game = gameOf("wheel");
  const [plan, puzzles] = [new SeatPlan(game), setup(game, undefined, true)];
  const choices = form(
    async (fields) => {
      const options = await puzzles.options(fields);
      await ensurePlayer();
      await leadScreens();
      const party = { game: game.id, hosted: true, seats: plan.seats(), options };
      await goTo(`m/${(await callWithRetries("POST /matches", {}, party)).id}/host`);
    },
    h(
      "div",
      { class: "plan" },
      h("div", { class: "card" }, plan.element),
      h("div", { class: "card stack" }, puzzles.main, puzzles.below, puzzles.more),
    ),
    h("button", { class: "primary large go" }, say("plan.open")),
  );
  const shortcuts = create("div", { class: "waiting" });
  await keepFilled(() => fill(shortcuts));
  render(main, planHeading(say("home.party")), shortcuts, choices);
}

/** @param {HTMLElement} shortcuts To the viewer's parties that are not over. */
async function fill(shortcuts) {
  const matches = me() ? (await call("GET /matches")).items : [];
  const rooms = matches
    .filter((match) => isHost(match) && isLive(match))
    .map(({ id, game }) => ({ href: `m/${id}/host`, name: gameTitle(game) }));
  render(shortcuts, waysBack(rooms));
}
