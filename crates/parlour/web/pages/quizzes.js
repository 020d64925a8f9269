// Makes a quiz, and lists mine.

import { call } from "../api.js";
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
/** @import { Markup } from "../dom.js" */
/** @import { Quiz } from "../generated/api" */
import { keepFilled, planHeading, waysBack } from "../parts/hosting.js";
import { listPacks } from "../parts/packs/list.js";
import { maker } from "../parts/quiz-host/maker.js";
import { progressOf, tagsOf } from "../parts/quiz-host/progress.js";
import { me } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";
import { day } from "../words/time.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("home.quiz"));
  const shortcuts = create("div", { class: "waiting" });
  const shelf = create("section", { class: "stack", "aria-label": say("quizzes.mine") });
  const [packs] = await Promise.all([listPacks(), keepFilled(() => fill(shelf, shortcuts))]);
  render(main, planHeading(say("home.quiz"), say("quizzes.lead")), shortcuts, maker(packs), shelf);
}

/**
 * @param {HTMLElement} shelf
 * @param {HTMLElement} shortcuts To the live ones that are not over.
 */
async function fill(shelf, shortcuts) {
  const quizzes = me() ? (await call("GET /quizzes")).items : [];
  const live = quizzes.filter(({ pace, status }) => pace === "host" && status !== "finished");
  render(shortcuts, waysBack(live.map(({ id, name }) => ({ href: `q/${id}/host`, name }))));
  render(
    shelf,
    h("h2", {}, say("quizzes.mine")),
    quizzes.length > 0
      ? [h("ul", { class: "quiz-list" }, quizzes.map(entry)), keepOffer(say("keep.title.quizzes"))]
      : h("p", { class: "hint" }, say("quizzes.empty")),
  );
}

/**
 * @param {Quiz} quiz
 * @returns {Markup}
 */
function entry(quiz) {
  return h(
    "li",
    { key: quiz.id },
    h(
      "a",
      { class: "card", href: `q/${quiz.id}/host` },
      h("b", { dir: "auto" }, quiz.name),
      tagsOf(quiz),
      h("p", {}, progressOf(quiz)),
      h(
        "p",
        { class: "hint" },
        say("quizzes.dates", { made: day(quiz.created_at), end: day(quiz.expires_at) }),
      ),
    ),
  );
}
