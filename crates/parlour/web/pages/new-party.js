// Sets a party up. Everything has a good default, so the first button is all that it takes.

/** @import { Game } from "../types.js" */
import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { setup } from "../games/wheel/setup.js";
import { form } from "../parts/message.js";
import { dress } from "../parts/party/dress.js";
import { SeatPlan } from "../parts/party/seat-plan.js";
import { ensurePlayer, games, goTo } from "../session.js";
import { say } from "../words/index.js";

/** @param {HTMLElement} main */
export async function render(main) {
  document.title = say("title", { page: say("home.party") });
  await dress(main, "plan");
  const game = /** @type {Game} */ (games.find(({ id }) => id === "wheel"));
  const [plan, puzzles] = [new SeatPlan(game), setup(game, undefined, true)];
  const steps = [1, 2, 3].map((step) => h("li", {}, say(`plan.step.${step}`)));
  const choices = form(
    async (fields) => {
      const options = await puzzles.options(fields);
      await ensurePlayer();
      const match = await post("matches", {
        game: game.id,
        hosted: true,
        seats: plan.seats(),
        options,
      });
      goTo(`m/${match.id}/host`);
    },
    h(
      "div",
      { class: "plan" },
      h("div", { class: "card" }, plan.element),
      h("div", { class: "card stack" }, ...puzzles.main, puzzles.below, ...puzzles.more),
    ),
    h("button", { class: "primary large go" }, say("plan.open")),
  );
  fill(
    main,
    h("div", {}, h("h1", {}, say("home.party")), h("ol", { class: "how-to" }, ...steps)),
    choices,
  );
}
