// The form for a new quiz. Everything has a good default, so either button is all that it takes.

/** @import { Markup } from "../../dom.js" */
/** @import { NewQuiz, Pack } from "../../generated/api" */
import { create, h, icon } from "../../dom.js";
import { gameOf } from "../../session.js";
import { LANGUAGE } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { field } from "../fields.js";
import { form } from "../message.js";
import { builtInPacks, packMenu } from "../packs/menu.js";
import { createQuiz } from "./create.js";
import { Settings } from "./settings.js";

const PICTURES = {
  host: "M3 4h18v12H3zM8 20h8M12 16v4M10.5 7.5v5l4-2.5z",
  own: "M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-6h4v6",
};

/**
 * @param {Pack[]} stored
 * @returns {Markup}
 */
export function maker(stored) {
  const builtIn = builtInPacks(gameOf("solo-puzzle"));
  const packs = [...stored, ...builtIn];
  const settings = new Settings();
  const onchange = () => {
    const [own, pack] = [stored.find(({ id }) => id === menu.value), menu.selectedOptions[0].text];
    // A built-in pack is named after its language, which alone is no name for a quiz.
    settings.suit(own ? pack : say("quizzes.name.usual", { pack }), own);
  };
  const menu = create("select", { name: "pack", onchange }, packMenu(stored, builtIn));
  const asked = new URLSearchParams(location.search).get("pack");
  const isKnown = (/** @type {string | null | undefined} */ id) =>
    packs.some((pack) => pack.id === id);
  const liked = [asked, stored.find(({ mine }) => mine)?.id, LANGUAGE];
  menu.value = liked.find(isKnown) ?? packs[0].id;
  onchange();

  const hasList = isKnown(asked) || stored.some(({ mine }) => mine);
  const paste = { class: hasList ? "button" : "button primary", href: "packs?for=quiz" };
  const choices = form(
    (fields) => {
      const plan = settings.plan(fields, fields.pace === "own" ? "own" : "host");
      return settings.attempt(() => createQuiz({ ...plan, pack: fields.pack }));
    },
    asked && !isKnown(asked) && h("p", { class: "caution" }, say("quizzes.pack.missing")),
    h(
      "div",
      { class: "quiz-source" },
      field(say("wheel.pack"), menu),
      h("a", paste, say("quizzes.paste")),
    ),
    h("div", { class: "paces" }, paceButton("host", hasList), paceButton("own", false)),
    settings.element,
  );
  return h("section", { class: "card", "aria-label": say("quizzes.make") }, choices);
}

/**
 * @param {NewQuiz["pace"]} pace
 * @param {boolean} isMain
 * @returns {Markup}
 */
function paceButton(pace, isMain) {
  const words = [
    h("b", {}, say(`quizzes.go.${pace}`)),
    " ",
    h("small", {}, say(`quizzes.go.${pace}.hint`)),
  ];
  const attributes = { name: "pace", value: pace, class: isMain && "primary" };
  return h("button", attributes, icon(PICTURES[pace]), h("span", {}, words));
}
