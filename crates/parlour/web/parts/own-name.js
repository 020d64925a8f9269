// A guest is asked for a name once, when they first meet a person. The made-up one is the default.

/** @import { Markup } from "../dom.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { ensurePlayer, hasAccount, madeUpName, me, setMe } from "../session.js";
import { field } from "./fields.js";

/** @returns {boolean} */
export function needsName() {
  const player = me();
  return !player || (player.guest && recall("named") !== player.id);
}

export function markNameChosen() {
  remember("named", me()?.id ?? "");
}

/**
 * @param {string} label
 * @returns {Markup}
 */
export function nameField(label) {
  const input = h("input", {
    name: "name",
    value: me()?.name ?? madeUpName,
    readonly: hasAccount(),
    required: true,
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "go",
    "data-refuses": "name_taken",
    // Typing then replaces the default.
    onfocus: (/** @type {FocusEvent} */ { target }) => {
      if (target instanceof HTMLInputElement && target.value === target.defaultValue)
        target.select();
    },
  });
  return field(label, input);
}

/** @param {string} name For the guest at this browser, who is made if need be. */
export async function takeName(name) {
  const player = await ensurePlayer(name);
  if (player.guest && player.name !== name.trim()) setMe(await call("PATCH /me", {}, { name }));
  markNameChosen();
}
