// A result to send to friends. It holds no letter, length or clue of any answer.

/** @import { Markup } from "../../dom.js" */
/** @import { Daily, SoloView } from "../../generated/api" */
import { create, h, render } from "../../dom.js";
import { say } from "../../words/say.js";
import { calendarDay } from "../../words/time.js";
import { copy } from "../copy-box.js";
import { chosenUrl } from "../reach-note.js";

export class Boast {
  #text = create("textarea", { readonly: true, rows: 4, "aria-label": say("daily.share.text") });
  #outcome = create("p", { class: "hint", role: "status" });

  /**
   * @param {Daily} daily
   * @param {SoloView} view
   * @returns {Markup}
   */
  show({ day, language, streak }, { marks, points }) {
    const squares = marks.map(({ outcome, misses }) =>
      outcome === "solved" ? (misses ? "🟩" : "⭐") : "⬜",
    );
    const lines = [
      say("daily.share.title", { day: calendarDay(day) }),
      `${squares.join("")} ${say("solo.points", { count: points })}`,
      streak > 1 && say("daily.streak", { count: streak }),
      `${chosenUrl()}/daily?${new URLSearchParams({ language })}`,
    ];
    const text = lines.filter(Boolean).join("\n");
    // Setting it again would undo a selection that is about to be copied by hand.
    if (this.#text.value !== text) this.#text.value = text;
    const onclick = async () => {
      const isCopied = await copy(this.#text);
      render(this.#outcome, say(isCopied ? "share.copied" : "daily.share.by_hand"));
    };
    const button = h("button", { class: "primary large", onclick }, say("daily.share"));
    return h("div", { class: "stack daily-boast" }, button, this.#outcome, this.#text);
  }
}
