// Finds what a style sheet uses and an old browser lacks.

import { transformSync } from "esbuild";
import postcss from "postcss";
import { FLOOR } from "../browsers.js";
import { atRuleGaps, declarationGaps, selectorGaps } from "./css-features.js";
import { gaps } from "./support.js";

/**
 * @typedef {import("./support.js").Gap} Gap
 * @typedef {import("./support.js").Finding} Finding
 */

export const TARGET = Object.entries(FLOOR).map(([browser, version]) => browser + version);

/**
 * @param {postcss.Node} node
 * @returns {postcss.Declaration[]} Those of its rule, itself included.
 */
function siblings(node) {
  return node.parent.nodes.filter((other) => other.type === "decl");
}

/**
 * A browser drops a declaration that it cannot parse, and keeps an earlier one of that property.
 * With `var()` it finds out too late, when the earlier one is already gone.
 * @param {postcss.Declaration} declaration
 * @returns {boolean}
 */
function hasFallback(declaration) {
  const first = siblings(declaration).find(({ prop }) => prop === declaration.prop);
  const isLate = declaration.variable || declaration.value.includes("var(");
  return first !== declaration && !isLate;
}

/**
 * `align-content` is old on flex and grid containers and new on blocks. One rule cannot tell what
 * another displays an element as, so it must say so itself.
 * @param {postcss.Declaration} declaration
 * @returns {Gap[]}
 */
function blockAlignmentGaps(declaration) {
  if (!/^(align|place)-content$/.test(declaration.prop)) return [];
  const isContainer = siblings(declaration).some(({ prop, value }) =>
    prop === "display"
      ? /flex|grid/.test(value)
      : /^(grid-(template|auto)|flex-(wrap|flow))/.test(prop),
  );
  return isContainer ? [] : gaps("css.properties.align-content.context_block");
}

/**
 * @param {postcss.ChildNode} node
 * @returns {Gap[]}
 */
function nodeGaps(node) {
  if (node.type === "atrule") return atRuleGaps(node.name, node.params);
  if (node.type === "rule") {
    const nesting = node.parent.type === "rule" ? gaps("css.selectors.nesting") : [];
    return node.parent.name === "keyframes" ? [] : [...nesting, ...selectorGaps(node.selector)];
  }
  if (node.type !== "decl" || hasFallback(node)) return [];
  const neighbours = siblings(node).map(({ prop }) => prop);
  return [...declarationGaps(node.prop, node.value, neighbours), ...blockAlignmentGaps(node)];
}

/**
 * @param {postcss.Node | undefined} node
 * @returns {string[]} The browsers that an `@supports` around it keeps out.
 */
function keptOut(node) {
  if (!node) return [];
  const isGuard = node.name === "supports" && !/\b(not|or)\b/.test(node.params);
  const tests = isGuard ? node.params.split(/\s+and\s+/) : [];
  const failed = tests.flatMap((test) => {
    const [, selector] = test.match(/^selector\((.*)\)$/s) ?? [];
    const [, property, value] = test.match(/^\(\s*([\w-]+)\s*:(.*)\)$/s) ?? [];
    if (selector) return selectorGaps(selector);
    return property ? declarationGaps(property, value) : [];
  });
  return [...failed.flatMap(({ browsers }) => browsers), ...keptOut(node.parent)];
}

/**
 * Checks CSS that browsers get as it is.
 * @param {string} css
 * @param {string} [sourceMap] Leads back to the lines to report.
 * @returns {Finding[]}
 */
export function checkPlainStyles(css, sourceMap) {
  /** @type {Finding[]} */
  const findings = [];
  postcss.parse(css, { from: "styles.css", map: { prev: sourceMap ?? false } }).walk((node) => {
    const { input, start } = node.source;
    const { line } = input.origin(start.line, start.column) || start;
    const spared = keptOut(node.parent);
    for (const gap of nodeGaps(node)) {
      const browsers = gap.browsers.filter((browser) => !spared.includes(browser));
      if (browsers.length) findings.push({ ...gap, browsers, line });
    }
  });
  return findings;
}

/**
 * Checks what is left once the bundler has lowered the syntax and added prefixes.
 * @param {string} css
 * @returns {Finding[]}
 */
export function checkBundledStyles(css) {
  const options = { loader: "css", target: TARGET, sourcemap: true, sourcefile: "source.css" };
  const { code, map } = transformSync(css, options);
  return checkPlainStyles(code, map);
}
