// Finds what HTML uses and an old browser lacks.

import { parse } from "parse5";
import { checkPlainStyles } from "./styles.js";
import { firstKnown, gaps } from "./support.js";

/**
 * @typedef {import("./support.js").Gap} Gap
 * @typedef {import("./support.js").Finding} Finding
 * @typedef {import("parse5").DefaultTreeAdapterTypes.Element} Element
 */

/**
 * @param {string} tag
 * @param {string} name
 * @param {string} [value]
 * @returns {Gap[]}
 */
export function attributeGaps(tag, name, value = "") {
  const element = `html.elements.${tag}`;
  const feature = firstKnown([`${element}.${name}`, `html.global_attributes.${name}`]) ?? "";
  const event = ["Element", "HTMLElement"].map((owner) => `api.${owner}.${name.slice(2)}_event`);
  return [
    ...gaps(feature),
    ...gaps(`${feature}.${value}`),
    ...gaps(`${element}.${name}_${value}`),
    ...(name.startsWith("on") ? gaps(firstKnown(event) ?? "") : []),
  ];
}

/**
 * @param {import("parse5").DefaultTreeAdapterTypes.ParentNode} parent
 * @returns {Element[]} Those that the source spells out.
 */
function elements(parent) {
  const within = (parent.content ?? parent).childNodes.filter((node) => "tagName" in node);
  return within.flatMap((node) => [...(node.sourceCodeLocation ? [node] : []), ...elements(node)]);
}

/**
 * @param {string} html
 * @param {"script" | "style"} tag
 * @returns {string} The text of all such elements, on the lines that it has in the page.
 */
export function inlineCode(html, tag) {
  const all = elements(parse(html, { sourceCodeLocationInfo: true }));
  const texts = all.filter(({ tagName }) => tagName === tag).flatMap((node) => node.childNodes);
  return texts.reduce((code, { value, sourceCodeLocation }) => {
    return code + "\n".repeat(sourceCodeLocation.startLine - code.split("\n").length) + value;
  }, "");
}

/**
 * Checks a page's elements, attributes and inline styles.
 * @param {string} html
 * @returns {Finding[]}
 */
export function checkMarkup(html) {
  const all = elements(parse(html, { sourceCodeLocationInfo: true }));
  const findings = all.flatMap(({ tagName, attrs, sourceCodeLocation }) =>
    [
      ...gaps(`html.elements.${tagName}`),
      ...attrs.flatMap(({ name, value }) =>
        name === "style" ? checkPlainStyles(value) : attributeGaps(tagName, name, value),
      ),
    ].map((gap) => ({ ...gap, line: sourceCodeLocation.startLine })),
  );
  return [...findings, ...checkPlainStyles(inlineCode(html, "style"))];
}
