// Builds elements. Children are nodes or text, never markup, so a name can only ever be text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * `onclick` and its like add listeners; `true` sets an empty attribute; `false` and null set none.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. Focus stays on a control with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * Like `fill`, but leaves children that look the same alone, so that a press in progress is not
 * lost. Their listeners must therefore hold nothing that goes out of date.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refresh(parent, ...children) {
  const draft = /** @type {Element} */ (parent.cloneNode());
  fill(draft, ...children);
  if (!draft.isEqualNode(parent)) fill(parent, ...draft.childNodes);
}

/**
 * A line drawing on a 24 by 24 grid, hidden from screen readers.
 * @param {string} outline An SVG path.
 * @param {string} [className]
 * @returns {SVGElement}
 */
export function icon(outline, className = "icon") {
  const attributes = { viewBox: "0 0 24 24", class: className, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: outline }));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {SVGElement[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
