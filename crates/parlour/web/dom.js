// The one way to put anything on a page: describe it with `h`, and hand that to `render`.
// Children are text, never markup, so a name can only ever be text.

/**
 * `onclick` and its like are listeners, `style` is an object of properties, and `key` tells a child
 * from its siblings. `true` sets an empty attribute; `false`, null and undefined set none.
 * @typedef {Record<string, unknown>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: Child[]}} Markup
 */

/**
 * An element is put in as it is: that is how a part which looks after itself joins the page.
 * @typedef {Markup | Element | string | null | undefined | false} Item
 * @typedef {Item | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Attributes>} What each element was last given. */
const given = new WeakMap();
/** @type {WeakMap<Element, Map<string, ChildNode>>} The children that `render` made, by identity. */
const made = new WeakMap();

/**
 * @param {keyof HTMLElementTagNameMap | "svg" | "path" | `${string}-${string}`} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Markup}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children };
}

/**
 * An element to hold on to: to render into, to focus, or to read a value from.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  render(element, ...children);
  return element;
}

/**
 * Makes `parent` hold these children. Nodes that are still wanted are changed in place, so they
 * keep the focus, what was typed and a press in progress. `value`, `checked` and `selected` are
 * therefore only defaults.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const [before, now] = [made.get(parent), new Map()];
  const nodes = flatten(children).map(([position, child]) => {
    if (child instanceof Element) return child;
    let identity = identityOf(child, position);
    while (now.has(identity)) identity += "+";
    const node = update(before?.get(identity), child, parent);
    now.set(identity, node);
    return node;
  });
  made.set(parent, now);
  arrange(parent, nodes);
}

/**
 * @param {Child[]} children
 * @param {string} [path]
 * @returns {[position: string, child: Markup | Element | string][]} A child that is left out keeps
 *   its position, so those after it are not mistaken for each other.
 */
function flatten(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    return child ? [[`${path}${index}`, child]] : [];
  });
}

/**
 * A control with no key goes by its words, so a press that began on one cannot end on another.
 * @param {Markup | string} child
 * @param {string} position
 * @returns {string}
 */
function identityOf(child, position) {
  if (typeof child === "string") return position;
  const { tag, attributes } = child;
  if (attributes.key !== undefined) return `${tag} key ${attributes.key}`;
  if (tag !== "button" && tag !== "a") return `${tag} ${position}`;
  return `${tag} says ${attributes["aria-label"] ?? textOf(child)}`;
}

/**
 * @param {Child} child
 * @returns {string}
 */
function textOf(child) {
  if (Array.isArray(child)) return child.map(textOf).join("");
  if (!child || child instanceof Element) return "";
  return typeof child === "string" ? child : textOf(child.children);
}

/**
 * @param {ChildNode | undefined} node What was made for the same identity last time.
 * @param {Markup | string} child
 * @param {Element} parent
 * @returns {ChildNode}
 */
function update(node, child, parent) {
  if (typeof child === "string") {
    // A translator swaps text nodes for its own, and a screen reader would repeat one that is set.
    return node?.nodeValue === child ? node : new Text(child);
  }
  const isDrawing = child.tag === "svg" || parent.namespaceURI === SVG;
  const make = () =>
    isDrawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  const element = node instanceof Element ? node : make();
  setAttributes(element, child.attributes);
  // A custom element that is given no children draws its own.
  if (child.children.length > 0 || !child.tag.includes("-")) render(element, ...child.children);
  return element;
}

/**
 * Leaves alone whatever was not given last time either, such as the `open` of a `details`.
 * @param {Element} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  const before = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const [old, value] = [before[name], attributes[name]];
    if (old === value || name === "key") continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), callLatestListener);
    else if (name === "style") setStyle(/** @type {HTMLElement} */ (element), old, value);
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @this {Element}
 * @param {Event} event
 */
function callLatestListener(event) {
  const listener = given.get(this)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/**
 * The pages' content security policy forbids the `style` attribute, but not this.
 * @param {HTMLElement} element
 * @param {unknown} old
 * @param {unknown} properties
 */
function setStyle({ style }, old, properties) {
  const wanted = new Map(Object.entries(properties ?? {}));
  for (const name of Object.keys(old ?? {})) if (!wanted.has(name)) style.removeProperty(name);
  for (const [name, value] of wanted) style.setProperty(name, String(value));
}

/**
 * Moves as little as it can, and never the node with the focus, which would lose it.
 * @param {Element} parent
 * @param {ChildNode[]} nodes
 */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    const isHeld = node.parentNode === parent && node.contains(document.activeElement);
    if (node === next || isHeld) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * A line drawing on a 24 by 24 grid, hidden from screen readers.
 * @param {string} outline An SVG path.
 * @param {string} [className]
 * @returns {Markup}
 */
export function icon(outline, className = "icon") {
  const attributes = { viewBox: "0 0 24 24", class: className, "aria-hidden": "true" };
  return h("svg", attributes, h("path", { d: outline }));
}
