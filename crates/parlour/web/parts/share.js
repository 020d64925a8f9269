// The link, QR code and room code that bring others to a match, a quiz or a tournament.

/** @import { Item } from "../dom.js" */
/** @import { Match } from "../generated/api" */
import { create, h, render } from "../dom.js";
import { remember } from "../preferences.js";
import { REACH } from "../reach.js";
import { server } from "../session.js";
import { say } from "../words/say.js";
import { copy } from "./copy-box.js";
import { field } from "./fields.js";
import { chosenAddress, qrCode, reachNote } from "./reach-note.js";
import { isOpen } from "./seats.js";

/**
 * @typedef {object} Way
 * @property {string} path Of the page that it leads to.
 * @property {string | null} code
 * @property {string} [secret] Such as `move=CODE`, to follow the link's `#`.
 */

export class SharePanel {
  #element = create("div", { class: "share" });
  #link = create("input", { readonly: true, onfocus: () => this.#link.select() });
  #outcome = "";
  #codeLabel;
  #isMain;
  /** @type {Way | undefined} */
  #way;

  /**
   * @param {{linkLabel?: string, codeLabel?: string, isMain?: boolean}} [options] Copying the link
   *   is not the main action where there is something to start.
   */
  constructor({
    linkLabel = say("share.link"),
    codeLabel = say("share.code"),
    isMain = true,
  } = {}) {
    this.#link.setAttribute("aria-label", linkLabel);
    this.#codeLabel = codeLabel;
    this.#isMain = isMain;
    document.addEventListener(REACH, () => this.#way && this.showWay(this.#way));
  }

  /**
   * @param {Match} match
   * @returns {HTMLElement}
   */
  show({ id, code, status, seats }) {
    const hasRoom = status === "open" || seats.some(isOpen);
    return this.showWay({ path: `m/${id}`, code: hasRoom ? code : null });
  }

  /**
   * @param {Way} way
   * @returns {HTMLElement}
   */
  showWay(way) {
    this.#way = way;
    const { path, code, secret } = way;
    const address = chosenAddress();
    const onclick = async () => {
      this.#outcome = say((await copy(this.#link)) ? "share.copied" : "share.copy_by_hand");
      this.showWay(way);
    };
    // Letting phones in comes first.
    const isClosed = server.lan === "off";
    const label = h("span", { class: "hint" }, this.#codeLabel);
    this.#link.defaultValue = `${server.urls[address]}/${path}${secret ? `#${secret}` : ""}`;
    render(
      this.#element,
      h(
        "div",
        { class: "share-codes" },
        qrCode(`${path}/qr.svg`, secret),
        code && h("p", {}, label, h("b", { class: "code", translate: "no" }, code)),
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "joined" },
          this.#link,
          h(
            "button",
            { class: this.#isMain && !isClosed && "primary", onclick },
            say("share.copy"),
          ),
        ),
        h("p", { class: "hint", role: "status" }, this.#outcome),
        reachNote(),
        addressChoice(() => this.showWay(way)),
      ),
    );
    return this.#element;
  }
}

/**
 * @param {() => void} changed
 * @returns {Item} Nothing if the machine is on one network only.
 */
export function addressChoice(changed) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    remember("address", /** @type {HTMLSelectElement} */ (target).value);
    changed();
  };
  const options = server.urls.map((url, at) =>
    h("option", { key: url, selected: at === chosenAddress() }, url),
  );
  return options.length > 1 && field(say("share.address"), h("select", { onchange }, options));
}
