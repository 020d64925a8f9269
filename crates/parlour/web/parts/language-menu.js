// The menu of languages, each named in itself.

import { h, icon } from "../dom.js";
import { chooseLanguage } from "../language.js";
import { languages } from "../session.js";
import { say } from "../words/say.js";
import { openDialog } from "./dialog.js";
import { attempt, refusalLine } from "./message.js";

/** @import { Child } from "../dom.js" */

const GLOBE =
  "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18";

/** @returns {Child} A globe, which someone who cannot read the page can still find. */
export function languageButton() {
  const name = say("language.name");
  const label = h("span", { class: "unseen" }, say("nav.language.now", { language: name }));
  const attributes = { type: "button", class: "language", "aria-haspopup": "dialog", onclick: ask };
  return h("button", attributes, icon(GLOBE), label, h("bdi", { "aria-hidden": "true" }, name));
}

function ask() {
  const refusal = refusalLine();
  const buttons = languages.all.map(({ tag, name }) => {
    const isInUse = tag === languages.page;
    const state = { "aria-current": isInUse && "true", autofocus: isInUse };
    const onclick = () => attempt(refusal, () => chooseLanguage(tag));
    return h("button", { lang: tag, translate: "no", ...state, onclick }, h("bdi", {}, name));
  });
  openDialog(say("nav.language"), h("div", { class: "languages" }, buttons), refusal);
}
