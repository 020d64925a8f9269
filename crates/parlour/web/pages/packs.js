// My packs, and the way in for a new one. With `?for=quiz`, only that way, which leads on to a quiz.

/** @import { Item, Markup } from "../dom.js" */
/** @import { Pack } from "../generated/api" */
/** @import { Onward } from "../parts/packs/preview.js" */
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { listPacks } from "../parts/packs/list.js";
import { Preview, read } from "../parts/packs/preview.js";
import { quizPath } from "../parts/packs/solo.js";
import { sourcePanel } from "../parts/packs/source.js";
import { play, summary } from "../parts/packs/wheel.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const isForQuiz = new URLSearchParams(location.search).get("for") === "quiz";
  const code = isForQuiz ? "packs.for_quiz" : "packs";
  setTitle(say(`${code}.title`));
  // Back would otherwise show the preview of a list that has been saved since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  /** @type {Onward} */
  const onward = isForQuiz
    ? { label: say("preview.save.for_quiz"), path: quizPath }
    : { label: say("preview.save"), path: (id) => `packs/${id}` };
  const heading = create("h1", { tabindex: -1 }, say(`${code}.title`));
  const back = () => {
    render(main, ...parts);
    heading.focus();
  };
  const parts = [
    h("div", {}, heading, h("p", { class: "lead" }, say(`${code}.lead`))),
    sourcePanel(async (source) => {
      new Preview(main, source, await read(source), back, onward);
    }),
    isForQuiz
      ? h("a", { class: "button quiet", href: "quizzes" }, say("packs.for_quiz.back"))
      : shelves(await listPacks()),
  ];
  render(main, ...parts);
}

/**
 * @param {Pack[]} packs
 * @returns {Item[]}
 */
function shelves(packs) {
  const [mine, others] = [true, false].map((own) => packs.filter((pack) => pack.mine === own));
  return [
    shelf("packs.mine", mine),
    mine.length > 0 && keepOffer(),
    others.length > 0 && shelf("packs.server", others),
  ];
}

/**
 * @param {string} code
 * @param {Pack[]} packs
 * @returns {Markup}
 */
function shelf(code, packs) {
  return h(
    "section",
    { class: "stack", "aria-label": say(code) },
    h("h2", {}, say(code)),
    packs.length
      ? h("ul", { class: "packs" }, packs.map(entry))
      : h("p", { class: "hint" }, say("packs.empty")),
  );
}

/**
 * @param {Pack} pack
 * @returns {Markup}
 */
function entry(pack) {
  const words = [h("b", { dir: "auto" }, pack.name), h("span", { class: "hint" }, summary(pack))];
  const label = say("packs.play.named", { name: pack.name });
  const quiz = { href: quizPath(pack.id), "aria-label": say("packs.quiz.named", pack) };
  return h(
    "li",
    { class: "card" },
    pack.mine ? h("a", { href: `packs/${pack.id}` }, words) : h("div", {}, words),
    h(
      "div",
      { class: "row" },
      h("button", { "aria-label": label, onclick: () => play(pack) }, say("packs.play")),
      h("a", { class: "button", ...quiz }, say("packs.quiz")),
    ),
  );
}
