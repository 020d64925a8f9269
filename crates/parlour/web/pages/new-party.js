// Sets a party up. Everything has a good default, so the first button is all that it takes.

import { callWithRetries } from "../api.js";
import { h, render } from "../dom.js";
import { setup } from "../games/wheel/setup.js";
import { leadScreens } from "../language.js";
import { form } from "../parts/message.js";
import { SeatPlan } from "../parts/party/seat-plan.js";
import { ensurePlayer, gameOf, goTo } from "../session.js";
import { setTitle } from "../title.js";
import { say, sayEach } from "../words/say.js";

/** @param {HTMLElement} main */
export function open(main) {
  setTitle(say("home.party"));
  const game = gameOf("wheel");
  const [plan, puzzles] = [new SeatPlan(game), setup(game, undefined, true)];
  const steps = sayEach("plan.step").map((step) => h("li", {}, step));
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
  render(
    main,
    h("div", {}, h("h1", {}, say("home.party")), h("ol", { class: "how-to" }, ...steps)),
    choices,
  );
}
