// Labelled form controls.

import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options Each is a value and its title.
 * @param {string} [chosen]
 * @returns {HTMLElement}
 */
export function choice(label, name, options, chosen) {
  const items = options.map(([value, title]) =>
    h("option", { value, selected: value === chosen }, title),
  );
  return field(label, h("select", { name }, ...items));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} [checked]
 * @returns {HTMLElement}
 */
export function check(label, name, checked = false) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), label);
}
