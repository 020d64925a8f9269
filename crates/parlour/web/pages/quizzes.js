// Makes a quiz, and lists mine.

/** @import { Markup } from "../dom.js" */
/** @import { Quiz } from "../generated/api" */
import { call } from "../api.js";
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { listPacks } from "../parts/packs/list.js";
import { maker } from "../parts/quiz-host/maker.js";
import { progressOf, tagsOf } from "../parts/quiz-host/progress.js";
import { me } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";
import { day } from "../words/time.js";

/** @param {HTMLElement} main */
export async function open(main) {
  setTitle(say("quizzes.title"));
  const shelf = create("section", { class: "stack", "aria-label": say("quizzes.mine") });
  const [packs] = await Promise.all([listPacks(), fill(shelf)]);
  // Back would otherwise show a list without the quiz that was just made.
  addEventListener("pageshow", (event) => event.persisted && fill(shelf).catch(() => {}));
  const words = [h("h1", {}, say("quizzes.title")), h("p", { class: "lead" }, say("quizzes.lead"))];
  render(main, h("div", { class: "welcome" }, h("div", {}, words)), maker(packs), shelf);
}

/** @param {HTMLElement} shelf */
async function fill(shelf) {
  const quizzes = me() ? (await call("GET /quizzes")).items : [];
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
