// The form for a new tournament. Everything has a good default, so its button is all that it takes.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { NewTournament } from "../../generated/api" */
import { callWithRetries } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { gameModule } from "../../games/index.js";
import { leadScreens } from "../../language.js";
import { contests, ensurePlayer, gameOf, goTo, server } from "../../session.js";
import { say } from "../../words/say.js";
import { field } from "../fields.js";
import { form } from "../message.js";
import { timeChoices, timeTerms } from "../time-choice.js";
import { Settings } from "./settings.js";

/** @type {NewTournament["format"][]} */
const FORMATS = ["swiss", "round_robin", "knockout"];
/** Time enough for every game, and someone who does not turn up holds nobody up for long. */
const USUAL_CLOCK_SECONDS = 300;

/** @returns {HTMLFormElement} */
export function maker() {
  const games = contests.filter(({ board_game }) => board_game);
  const settings = new Settings();
  const name = create("input", { name: "name", dir: "auto", autocomplete: "off" });
  const untimed = create("div", { class: "untimed", role: "status" });
  const pictures = games.map(({ id, title }, index) => {
    const picture = h("span", { class: "picture" }, gameModule(id).picture());
    return radio("game", id, index, [picture, h("b", {}, title)]);
  });
  const choices = form(
    async (fields) => {
      const plan = {
        name: fields.name.trim() || name.placeholder,
        game: fields.game,
        format: /** @type {NewTournament["format"]} */ (fields.format),
        ...timeTerms(fields),
        ...(await settings.plan(fields)),
      };
      await ensurePlayer();
      await leadScreens();
      const { id } = await callWithRetries("POST /tournaments", {}, plan).catch(settings.reveal);
      await goTo(`t/${id}/host`);
    },
    field(say("organise.name"), name),
    group("game", pictures),
    group("format", FORMATS.map(formatChoice)),
    h("div", {}, timeChoices(games[0], USUAL_CLOCK_SECONDS), untimed),
    settings.element,
    h("button", { class: "primary large go" }, say("plan.open")),
  );
  const suit = () => {
    const fields = new FormData(choices);
    const game = gameOf(`${fields.get("game")}`);
    const isTimed = fields.get("clock") || fields.get("seconds");
    name.placeholder = say("organise.name.usual", { game: game.title });
    render(untimed, !isTimed && h("p", { class: "caution" }, say("organise.untimed")));
    settings.suit(game, `${fields.get("format")}`);
  };
  choices.classList.add("card", "organise");
  choices.addEventListener("change", suit);
  // Going back, a browser puts the earlier choices in place with no event.
  addEventListener("pageshow", () => setTimeout(suit));
  suit();
  return choices;
}

/**
 * @param {NewTournament["format"]} format
 * @param {number} index
 * @returns {Markup}
 */
function formatChoice(format, index) {
  const line = say(`organise.format.${format}`, server.limits);
  const face = [h("b", {}, say(`tournament.format.${format}`)), " ", h("small", {}, line)];
  return radio("format", format, index, face);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {number} index The first is chosen.
 * @param {Child} face
 * @returns {Markup}
 */
function radio(name, value, index, face) {
  const input = h("input", { type: "radio", name, value, checked: index === 0 });
  return h("label", {}, input, h("span", { class: "face" }, face));
}

/**
 * @param {"game" | "format"} name
 * @param {Markup[]} radios
 * @returns {Markup}
 */
function group(name, radios) {
  const faces = h("div", { class: `segments organise-${name}` }, radios);
  return h("fieldset", {}, h("legend", {}, say(`organise.${name}`)), faces);
}
