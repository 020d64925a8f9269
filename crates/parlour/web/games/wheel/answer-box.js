// The box in which a solve is typed. What is in it lasts until it is sent, or its puzzle is over.

/** @import { Markup } from "../../dom.js" */
/** @import { WheelView } from "../../generated/api" */
import { create, h } from "../../dom.js";
import { server } from "../../session.js";
import { say } from "../../words/index.js";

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

  /**
   * @param {WheelView} view
   * @param {((text: string) => void) | null} send Null while no answer can be given.
   * @param {Markup | false} back
   * @returns {Markup}
   */
  form({ language }, send, back) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      send?.(this.input.value);
    };
    this.input.lang = language;
    const submit = h("button", { class: "primary", disabled: !send }, say("wheel.submit"));
    return h(
      "form",
      { key: "answer", onsubmit },
      this.input,
      h("div", { class: "row" }, submit, back),
      !send && h("p", { class: "hint", role: "status" }, say("wheel.answer.kept")),
    );
  }
}
