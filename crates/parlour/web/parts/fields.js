// Labelled form controls.

/** @import { Attributes, Child, Markup } from "../dom.js" */
import { h } from "../dom.js";
import { server } from "../session.js";
import { say } from "../words/say.js";

/**
 * @param {string} label
 * @param {Child} control
 * @returns {Markup}
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options Each is a value and its title.
 * @param {string} [chosen]
 * @returns {Markup}
 */
export function choice(label, name, options, chosen) {
  const items = options.map(([value, title]) =>
    h("option", { value, selected: value === chosen }, title),
  );
  return field(label, h("select", { name }, items));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} [checked]
 * @returns {Markup}
 */
export function check(label, name, checked = false) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), label);
}

let hints = 0;

/**
 * A text box. Its `data-refuses` lists the problems that `form` shows beside it.
 * @param {string} label
 * @param {Attributes} attributes
 * @param {string} [hint]
 * @returns {Markup}
 */
export function textField(label, attributes, hint) {
  const id = hint && `hint-${++hints}`;
  const input = h("input", { ...attributes, "aria-describedby": id });
  return h(
    "div",
    { class: "entry" },
    field(label, input),
    hint && h("p", { class: "hint", id }, hint),
  );
}

/** The attributes of a box for an account's name. */
export const NAME = { name: "name", dir: "auto", autocapitalize: "none", spellcheck: "false" };

/**
 * @param {string} label
 * @returns {Markup}
 */
export function passwordField(label) {
  return textField(label, {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "current-password",
    "data-refuses": "wrong_password wrong_credentials",
  });
}

/**
 * @param {string} label
 * @returns {Markup}
 */
export function newPasswordField(label) {
  const attributes = {
    name: "new_password",
    type: "password",
    required: true,
    autocomplete: "new-password",
    "data-refuses": "password_length",
  };
  return textField(
    label,
    attributes,
    say("password.hint", { count: server.limits.shortest_password }),
  );
}
