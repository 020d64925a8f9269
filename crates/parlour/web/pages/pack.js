// One of my packs: to play, make a quiz of, edit, share, export or delete.

/** @import { Markup } from "../dom.js" */
/** @import { Saved } from "../parts/packs/saver.js" */
import { call, urlOf } from "../api.js";
import { create, h, render } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { confirmed } from "../parts/dialog.js";
import { attempt, refusalLine } from "../parts/message.js";
import { Draft } from "../parts/packs/draft.js";
import { load } from "../parts/packs/saver.js";
import { openSharing } from "../parts/packs/sharing.js";
import { playAlone, quizPath } from "../parts/packs/solo.js";
import { guardChanges } from "../parts/packs/unsaved.js";
import { play, summary } from "../parts/packs/wheel.js";
import { showSheet } from "../parts/sheet.js";
import { isRefusal } from "../problem.js";
import { addressOf, goTo, pathParts } from "../session.js";
import { setTitle } from "../title.js";
import { say } from "../words/say.js";

/** @param {HTMLElement} main */
export async function open(main) {
  try {
    new PackPage(main, await load(pathParts()[1]));
  } catch (error) {
    if (!isRefusal(error, "not_found", "forbidden", "unauthenticated")) throw error;
    const all = h("a", { class: "button primary", href: "packs" }, say("pack.all"));
    showSheet(main, say("pack.missing"), say("pack.missing.text"), all);
  }
}

class PackPage {
  #refusal = refusalLine();
  #saveRefusal = refusalLine();
  #keepOffer = keepOffer();
  #release = guardChanges(() => this.#draft.hasChanges());
  #main;
  #draft;

  /**
   * @param {HTMLElement} main
   * @param {Saved} pack
   */
  constructor(main, pack) {
    this.#main = main;
    this.#draft = new Draft(pack, () => this.#draw());
    // Back from a match would otherwise show where that match started.
    addEventListener("pageshow", (event) => {
      if (event.persisted && !this.#draft.hasChanges()) location.reload();
    });
    this.#draw();
  }

  /** @param {string} [ifSaved] What to say if nothing is left to save. */
  #draw(ifSaved) {
    const { saved, fields, editor } = this.#draft;
    setTitle(saved.name);
    const heading = h("h1", { tabindex: -1 }, h("bdi", {}, saved.name));
    const words = h("div", {}, heading, h("p", { class: "lead" }, summary(saved)));
    const welcome = h("div", { class: "welcome" }, words, this.#actions());
    const focused = document.activeElement;
    render(
      this.#main,
      h("div", { class: "stack" }, welcome, this.#refusal),
      this.#keepOffer,
      fields,
      editor.element,
      this.#saveBar(ifSaved),
    );
    // The buttons that save go once they have done so.
    if (!focused?.isConnected) this.#main.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @returns {Markup} */
  #actions() {
    /** @type {(code: string, work: () => unknown, className?: string) => Markup} */
    const onSaved = (code, work, className) =>
      action(code, this.#refusal, async () => (await this.#isSaved()) && work(), className);
    return h(
      "div",
      { class: "row pack-actions" },
      onSaved("packs.play", () => play(this.#draft.saved), "primary"),
      onSaved("packs.quiz", () => goTo(quizPath(this.#draft.saved.id))),
      onSaved("pack.alone", () => playAlone(this.#draft.saved)),
      onSaved("home.party", () => goTo(`host?pack=${this.#draft.saved.id}`)),
      onSaved("pack.share", () => this.#share()),
      onSaved("pack.export", () => this.#export()),
      action("pack.delete", this.#refusal, () => this.#delete(), "danger"),
    );
  }

  /**
   * @param {string} [ifSaved]
   * @returns {Markup}
   */
  #saveBar(ifSaved) {
    const hasChanges = this.#draft.hasChanges();
    const state = hasChanges ? say("unsaved.note") : ifSaved;
    const buttons = h(
      "div",
      { class: "row" },
      action("unsaved.discard", this.#saveRefusal, () => this.#discard()),
      action("unsaved.save", this.#saveRefusal, () => this.#save(), "primary"),
    );
    if (!hasChanges) render(this.#saveRefusal);
    return h(
      "div",
      { class: state ? "save-bar raised" : "save-bar" },
      h("p", { role: "status" }, state),
      hasChanges && buttons,
      this.#saveRefusal,
    );
  }

  /** @returns {Promise<boolean>} */
  async #save() {
    const outcome = await this.#draft.save();
    if (!outcome) return false;
    history.replaceState(null, "", addressOf(`packs/${this.#draft.saved.id}`));
    this.#draw(say(`unsaved.${outcome}`));
    return true;
  }

  /** @returns {Promise<boolean>} Whether the server has the pack as the page shows it. */
  async #isSaved() {
    if (!this.#draft.hasChanges()) return true;
    const agrees = await confirmed(
      say("unsaved.first"),
      say("save"),
      say("unsaved.stay"),
      "primary",
    );
    return agrees && this.#save();
  }

  async #discard() {
    if (await confirmed(say("unsaved.discard.ask"), say("unsaved.discard"), say("unsaved.stay"))) {
      this.#release();
      location.reload();
    }
  }

  #share() {
    openSharing(this.#draft.saved, (url) => {
      this.#draft.saved.share_url = url;
      this.#draw();
    });
  }

  #export() {
    const href = urlOf("GET /packs/{id}/export.csv", { id: this.#draft.saved.id });
    create("a", { href, download: true }).click();
  }

  async #delete() {
    const { id, name } = this.#draft.saved;
    if (await confirmed(say("pack.delete.ask", { name }), say("pack.delete"), say("pack.keep"))) {
      await call("DELETE /packs/{id}", { id }).catch((error) => {
        if (!isRefusal(error, "not_found")) throw error;
      });
      this.#release();
      await goTo("packs");
    }
  }
}

/**
 * @param {string} code
 * @param {HTMLElement} refusal
 * @param {() => Promise<unknown>} work
 * @param {string} [className]
 * @returns {Markup}
 */
function action(code, refusal, work, className) {
  return h("button", { class: className, onclick: () => attempt(refusal, work) }, say(code));
}
