// The box in which a solve is typed. What is in it lasts until it is sent, or its puzzle is over.

/** @import { Markup } from "../../dom.js" */
/** @import { WheelView } from "../../generated/api" */
import { create, h } from "../../dom.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";

export class AnswerBox {
  input = create("input", {
    "aria-label": say("wheel.answer"),
    placeholder: say("wheel.answer"),
    required: true,
    dir: "auto",
    maxlength: server.limits.answer_length,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });

  /** @param {string} text Goes in at the caret, as if it were typed. */
  insert(text) {
    const { input } = this;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.focus({ preventScroll: true });
    if (input.value.length - (end - start) + text.length > input.maxLength) return;
    input.setRangeText(text, start, end, "end");
  }

  /**
   * @param {Pick<WheelView, "language">} view
   * @param {((text: string) => void) | null} send Null while no answer can be given.
   * @param {Markup | false} back
   * @param {string} [label] Of the button that sends it.
   * @returns {Markup}
   */
  form({ language }, send, back, label = say("wheel.submit")) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      send?.(this.input.value);
    };
    this.input.lang = language;
    const submit = h("button", { class: "primary", disabled: !send }, label);
    return h(
      "form",
      { key: "answer", onsubmit },
      this.input,
      h("div", { class: "row" }, submit, back),
      !send && h("p", { class: "hint", role: "status" }, say("wheel.answer.kept")),
    );
  }
}
