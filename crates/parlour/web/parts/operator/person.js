// One player, and all that the operator can do about them.

/** @import { Child, Markup } from "../../dom.js" */
/** @import { PlayerChange, PlayerEntry } from "../../generated/api" */
import { call } from "../../api.js";
import { create, h, render } from "../../dom.js";
import { me, setMe } from "../../session.js";
import { say } from "../../words/say.js";
import { moment } from "../../words/time.js";
import { confirmed, openDialog } from "../dialog.js";
import { NAME, textField } from "../fields.js";
import { attempt, explain, form, refusalLine } from "../message.js";
import { botTag, guestTag } from "../player.js";
import { showCards } from "./cards.js";

/** Sent to the document when the lists may be out of date. */
export const CHANGED = "operator-changed";

/**
 * @param {{id: string, name: string}} person
 * @param {string} [role] The code of a wording that says what they are here.
 * @returns {Markup}
 */
export function personButton({ id, name }, role) {
  const onclick = () => openPerson(id, name);
  const code = id === me()?.id ? "room.you" : role;
  const label = code ? say(code, { name }) : name;
  return h(
    "button",
    { key: `${id} ${role}`, class: "chip", onclick },
    h("bdi", { translate: "no" }, label),
  );
}

/**
 * @param {PlayerEntry} player
 * @returns {Markup}
 */
export function tagsOf({ id, guest, bot, banned, operator, here }) {
  const marks = { you: id === me()?.id, operator, banned, here };
  const words = Object.entries(marks).flatMap(([mark, isSo]) => (isSo ? [mark] : []));
  return h(
    "span",
    { class: "tags" },
    guest ? guestTag() : guestTag(say("people.account")),
    bot && botTag(),
    words.map((mark) => h("span", { class: `tag ${mark}` }, say(`people.${mark}`))),
  );
}

/**
 * @param {string} id
 * @param {string} name
 */
export async function openPerson(id, name) {
  const body = create("div", { class: "stack" });
  const dialog = openDialog(name, body);
  try {
    new Person(dialog, body).show(await call("GET /operator/players/{id}", { id }));
  } catch (error) {
    render(body, h("p", { class: "refusal" }, explain(error)));
  }
}

class Person {
  #dialog;
  #body;
  #refusal = refusalLine();
  #report = create("p", { class: "report", role: "status" });

  /**
   * @param {HTMLDialogElement} dialog
   * @param {HTMLElement} body
   */
  constructor(dialog, body) {
    this.#dialog = dialog;
    this.#body = body;
  }

  /** @param {PlayerEntry} player */
  show(player) {
    const { name, screen_name, created_at } = player;
    render(this.#dialog.querySelector("h2") ?? this.#body, name);
    this.#dialog.setAttribute("aria-label", name);
    render(
      this.#body,
      tagsOf(player),
      screen_name && h("p", {}, say("people.screen_name", { name: screen_name })),
      h("p", { class: "hint" }, say("people.since", { time: moment(created_at) })),
      this.#renaming(player),
      h("div", { class: "row" }, this.#buttons(player)),
      this.#report,
      this.#refusal,
    );
  }

  /**
   * @param {PlayerEntry} player
   * @returns {HTMLElement}
   */
  #renaming(player) {
    const box = { ...NAME, autocapitalize: "words", required: true, autocomplete: "off" };
    const hint = say(player.guest ? "people.name.hint" : "people.name.hint.account");
    return form(
      ({ name }) => this.#change(player, { name }, "people.renamed"),
      textField(say("people.name"), { ...box, "data-refuses": "name_taken" }, hint),
      h("button", {}, say("people.rename")),
    );
  }

  /**
   * @param {PlayerEntry} player
   * @returns {Child}
   */
  #buttons(player) {
    const { id, guest, banned, name_held } = player;
    const release = () => this.#change(player, { release_name: true }, "people.released");
    const unban = () => this.#change(player, { banned: false }, "people.unbanned");
    const ban = () => this.#change(player, { banned: true }, "people.shut_out");
    const reset = async () => {
      const card = await call("POST /operator/players/{id}/password", { id });
      this.#dialog.close();
      showCards([card]);
    };
    const remove = async () => {
      await call("DELETE /operator/players/{id}", { id });
      this.#dialog.close();
      document.dispatchEvent(new Event(CHANGED));
    };
    return [
      name_held && this.#button("release", release),
      id !== me()?.id && [
        !guest && this.#button("reset", reset, player),
        banned ? this.#button("unban", unban) : this.#button("ban", ban, player),
        this.#button("delete", remove, player),
      ],
    ];
  }

  /**
   * @param {string} action
   * @param {() => Promise<void>} work
   * @param {PlayerEntry} [askAbout] For what costs the player something.
   * @returns {Markup}
   */
  #button(action, work, askAbout) {
    const label = say(`people.${action}`);
    const asked = async () => {
      render(this.#report);
      const question = askAbout && say(`people.${action}.ask`, askAbout);
      if (!question || (await confirmed(question, label, say("operator.cancel")))) await work();
    };
    const look = action === "ban" || action === "delete" ? "danger" : undefined;
    return h("button", { class: look, onclick: () => attempt(this.#refusal, asked) }, label);
  }

  /**
   * @param {PlayerEntry} player
   * @param {PlayerChange} change
   * @param {string} code Of what to say afterwards.
   */
  async #change({ id }, change, code) {
    const changed = await call("PATCH /operator/players/{id}", { id }, change);
    const own = me();
    if (own?.id === id) setMe({ ...own, name: changed.name });
    this.show(changed);
    render(this.#report, say(code, changed));
    document.dispatchEvent(new Event(CHANGED));
  }
}
