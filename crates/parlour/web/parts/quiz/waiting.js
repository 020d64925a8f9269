// The screens on which a pupil has nothing to do but wait for the host, or for the others.

import { h } from "../../dom.js";
import { rules } from "../../games/solo-puzzle/commentary.js";
import { verdict } from "../../games/solo-puzzle/marks.js";
import { say } from "../../words/say.js";
import { languageButton } from "../language-menu.js";
import { marquee } from "../marquee.js";
/** @import { Child } from "../../dom.js" */
/** @import { Quiz, SoloView } from "../../generated/api" */
/** @import { Screen } from "./screens.js" */
import { nameTag } from "../player.js";
import { sheet } from "./screens.js";

/**
 * @param {Quiz} quiz
 * @param {string} name
 * @param {SoloView} view
 * @returns {Screen}
 */
export function lobby({ phase, participants }, name, view) {
  const sentences = rules(view).map((rule) => h("li", {}, rule));
  const content = sheet(
    say("party.joined"),
    nameTag({ name }),
    marquee(say("pupil.ready"), "pupil-marquee"),
    h("p", { class: "lead" }, say(phase === "lobby" ? "pupil.lobby" : "pupil.late")),
    h("p", { class: "hint" }, say("pupil.here", { count: participants })),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, say("match.rules")),
      h("ul", { class: "rules" }, sentences),
    ),
    languageButton(),
  );
  return ["lobby", content];
}

/**
 * It shows no board, which a neighbour who is still solving could read.
 * @param {Quiz} quiz
 * @param {SoloView} view
 * @param {Child} clock
 * @returns {Screen}
 */
export function done({ done: count, participants }, view, clock) {
  const content = sheet(
    say("solo.round", view),
    marquee(say("pupil.hush"), "pupil-marquee"),
    h(
      "div",
      { class: "card stack" },
      verdict(view),
      h("p", {}, say("pupil.done")),
      h("p", { class: "pupil-clock" }, clock),
      // The count reaches a phone a little after the pupil's own move.
      h(
        "p",
        { class: "hint" },
        say("pupil.done.count", { done: Math.max(1, count), participants }),
      ),
    ),
  );
  return ["done", content];
}
