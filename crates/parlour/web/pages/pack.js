// One of my packs: to play, edit, share, export or delete.

/** @import { WholePack } from "../parts/packs/draft.js" */
import { call, get, Problem } from "../api.js";
import { fill, h } from "../dom.js";
import { keepOffer } from "../parts/account/recovery.js";
import { confirmed } from "../parts/dialog.js";
import { attempt, refusalLine } from "../parts/message.js";
import { Draft } from "../parts/packs/draft.js";
import { openSharing } from "../parts/packs/sharing.js";
import { guardChanges } from "../parts/packs/unsaved.js";
import { play, summary } from "../parts/packs/wheel.js";
import { showSheet } from "../parts/sheet.js";
import { goTo, pathParts } from "../session.js";
import { say } from "../words/index.js";

const NOT_MINE = ["not_found", "forbidden", "unauthenticated"];

/** @param {HTMLElement} main */
export async function render(main) {
  try {
    new PackPage(main, await get(`packs/${encodeURIComponent(pathParts()[1])}`));
  } catch (error) {
    if (!(error instanceof Problem && NOT_MINE.includes(error.code))) throw error;
    const all = h("a", { class: "button primary", href: "packs" }, say("pack.all"));
    showSheet(main, say("pack.missing"), say("pack.missing.text"), all);
  }
}

class PackPage {
  #name = h("bdi");
  #heading = h("h1", { tabindex: -1 }, this.#name);
  #summary = h("p", { class: "lead" });
  #refusal = refusalLine();
  #saveRefusal = refusalLine();
  #state = h("p", { role: "status" });
  #saveButtons = h(
    "div",
    { class: "row" },
    action("unsaved.discard", this.#saveRefusal, () => this.#discard()),
    action("unsaved.save", this.#saveRefusal, () => this.#save(), "primary"),
  );
  #release = guardChanges(() => this.#draft.hasChanges());
  #draft;

  /**
   * @param {HTMLElement} main
   * @param {WholePack} pack
   */
  constructor(main, pack) {
    this.#draft = new Draft(pack, () => this.#draw());
    // Back from a match would otherwise show where that match started.
    addEventListener("pageshow", (event) => {
      if (event.persisted && !this.#draft.hasChanges()) location.reload();
    });
    /** @type {(code: string, work: () => void, className?: string) => HTMLElement} */
    const onSaved = (code, work, className) =>
      action(code, this.#refusal, async () => (await this.#isSaved()) && work(), className);
    const actions = h(
      "div",
      { class: "row pack-actions" },
      onSaved("packs.play", () => play(this.#draft.saved), "primary"),
      onSaved("home.party", () => goTo(`host?pack=${pack.id}`)),
      onSaved("pack.share", () => this.#share()),
      onSaved("pack.export", () => this.#export()),
      action("pack.delete", this.#refusal, () => this.#delete(), "danger"),
    );
    fill(
      main,
      h(
        "div",
        { class: "stack" },
        h("div", { class: "welcome" }, h("div", {}, this.#heading, this.#summary), actions),
        this.#refusal,
      ),
      keepOffer(),
      this.#draft.fields,
      this.#draft.editor.element,
      h("div", { class: "save-bar" }, this.#state, this.#saveButtons, this.#saveRefusal),
    );
    this.#draw();
  }

  /** @param {string} [ifSaved] What to say if nothing is left to save. */
  #draw(ifSaved = "") {
    const { saved } = this.#draft;
    const hasChanges = this.#draft.hasChanges();
    document.title = say("title", { page: saved.name });
    this.#name.textContent = saved.name;
    this.#summary.textContent = summary(saved);
    const state = hasChanges ? say("unsaved.note") : ifSaved;
    if (state !== this.#state.textContent) this.#state.textContent = state;
    if (!hasChanges) this.#saveRefusal.textContent = "";
    if (!hasChanges && this.#saveButtons.contains(document.activeElement)) {
      this.#heading.focus({ preventScroll: true });
    }
    this.#saveButtons.hidden = !hasChanges;
  }

  /** @returns {Promise<boolean>} */
  async #save() {
    const isSaved = await this.#draft.save();
    this.#draw(say("unsaved.saved"));
    return isSaved;
  }

  /** @returns {Promise<boolean>} Whether the server has the pack as the page shows it. */
  async #isSaved() {
    if (!this.#draft.hasChanges()) return true;
    const agrees = await confirmed(say("unsaved.first"), say("save"), say("unsaved.stay"));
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
    h("a", { href: `api/v1/packs/${this.#draft.saved.id}/export.csv`, download: true }).click();
  }

  async #delete() {
    const { saved } = this.#draft;
    if (await confirmed(say("pack.delete.ask", saved), say("pack.delete"), say("pack.keep"))) {
      await call("DELETE", `packs/${saved.id}`);
      this.#release();
      goTo("packs");
    }
  }
}

/**
 * @param {string} code
 * @param {HTMLElement} refusal
 * @param {() => Promise<unknown>} work
 * @param {string} [className]
 * @returns {HTMLElement}
 */
function action(code, refusal, work, className) {
  return h("button", { class: className, onclick: () => attempt(refusal, work) }, say(code));
}
