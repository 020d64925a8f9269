// Finds what scripts use and an old browser lacks. The bundler lowers syntax, so this looks at APIs,
// regular expressions, and the HTML and CSS that a script holds.

import { SyntaxKind } from "typescript/ast";
import * as is from "typescript/ast/is";
import { atRuleGaps, declarationGaps, selectorGaps } from "./css-features.js";
import { attributeGaps } from "./markup.js";
import {
  globalFeature,
  isBuiltIn,
  kebabCase,
  memberFeature,
  untypedMethodGaps,
} from "./script-features.js";
import { checkPlainStyles } from "./styles.js";
import { descendants, gaps } from "./support.js";

/**
 * @typedef {import("typescript/ast").Node} Node
 * @typedef {import("typescript/sync").Checker} Checker
 * @typedef {import("./support.js").Gap & {node?: Node}} Gap With the node to blame, if another.
 */

/** The functions that take a tag and its attributes. */
const ELEMENT_BUILDERS = ["h", "create", "createElement"];
const SELECTOR_METHODS = ["querySelector", "querySelectorAll", "closest", "matches"];
const PATTERN_FORMS = {
  "javascript.regular_expressions.lookbehind_assertion": /(?<!\\)\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /(?<!\\)\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /\/[a-z]*v[a-z]*$/,
};

/**
 * @param {Node | undefined} node
 * @returns {string | undefined} A string's text, with a digit in place of each `${}`.
 */
function textOf(node) {
  if (!node) return undefined;
  if (is.isStringLiteral(node) || is.isNoSubstitutionTemplateLiteral(node)) return node.text;
  if (!is.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map((span) => span.literal)]
    .map(({ text }) => text)
    .join("0");
}

/**
 * @param {string} pattern With its slashes and flags.
 * @returns {Gap[]}
 */
function patternGaps(pattern) {
  const used = Object.keys(PATTERN_FORMS).filter((form) => PATTERN_FORMS[form].test(pattern));
  return used.flatMap((feature) => gaps(feature));
}

/**
 * Goes by the type, so that an object is also understood if it was made elsewhere.
 * @param {Checker} checker
 * @param {Node | undefined} object An object, or an array of them.
 * @returns {{name: string, value: string, node: Node}[]}
 */
function propertiesOf(checker, object) {
  if (!object) return [];
  const type = checker.getTypeAtLocation(object);
  const items = checker.isArrayType(type) ? checker.getTypeArguments(type) : [type];
  const shapes = items.flatMap((item) => (item.isUnionType() ? item.getTypes() : [item]));
  const all = shapes.flatMap((shape) => checker.getPropertiesOfType(shape));
  return all
    .filter((property) => !isBuiltIn(property))
    .map(({ name, declarations }) => {
      const declared = declarations[0]?.resolve();
      const isNear = declared?.getSourceFile() === object.getSourceFile();
      return { name, value: textOf(declared?.initializer) ?? "", node: isNear ? declared : object };
    });
}

/**
 * @param {Checker} checker
 * @param {Node} node
 * @returns {string | undefined} The built-in feature that a name or a member access stands for.
 */
function featureOf(checker, node) {
  if (is.isIdentifier(node)) {
    const isShorthand = is.isShorthandPropertyAssignment(node.parent);
    if (!isShorthand && (node.parent.name === node || node.parent.propertyName === node)) return;
    const feature = globalFeature(node.text);
    if (!feature) return;
    const symbol = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    return !symbol?.declarations.length || isBuiltIn(symbol) ? feature : undefined;
  }
  const [holder, name] = accessOf(node);
  if (!holder || !name) return;
  const receiver = checker.getNonNullableType(checker.getTypeAtLocation(holder));
  const member = checker.getPropertyOfType(checker.getApparentType(receiver), name);
  if (member && !isBuiltIn(member)) return;
  return memberFeature(checker, receiver, name, member);
}

/**
 * @param {Node} node
 * @returns {[holder?: Node, name?: string]} For `a.b`, `a["b"]` and `{ b } = a`.
 */
function accessOf(node) {
  if (is.isPropertyAccessExpression(node)) return [node.expression, node.name.text];
  if (is.isElementAccessExpression(node)) return [node.expression, textOf(node.argumentExpression)];
  if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent)) {
    return [node.parent, (node.propertyName ?? node.name).text];
  }
  return [];
}

/**
 * @param {Checker} checker
 * @param {string} feature A built-in function or class.
 * @param {readonly Node[]} given Its arguments.
 * @returns {Gap[]}
 */
function optionGaps(checker, feature, given) {
  const missing = descendants(feature)
    .filter((below) => /_(parameter|option)$/.test(below))
    .flatMap((option) => gaps(option));
  if (!missing.length) return [];
  const options = given.flatMap((argument) => propertiesOf(checker, argument));
  return options.flatMap(({ name }) =>
    missing.filter(({ feature: option }) =>
      [`.options_${name}_parameter`, `.${name}_option`].some((end) => option.endsWith(end)),
    ),
  );
}

/**
 * @param {Checker} checker
 * @param {string} tag
 * @param {Node | undefined} attributes
 * @returns {Gap[]}
 */
function elementGaps(checker, tag, attributes) {
  const found = propertiesOf(checker, attributes).flatMap(({ name, value, node }) => {
    const each = name === "style" ? checkPlainStyles(value) : attributeGaps(tag, name, value);
    return each.map((gap) => ({ ...gap, node }));
  });
  return [...gaps(`html.elements.${tag}`), ...found];
}

/**
 * @param {Checker} checker
 * @param {import("typescript/ast").CallExpression} call Or a `new`.
 * @returns {Gap[]} What the arguments ask for.
 */
function callGaps(checker, { expression: callee, arguments: given = [] }) {
  const [holder, name = callee.text] = accessOf(callee);
  const [first, second] = [textOf(given[0]), textOf(given[1])];
  if (first && ELEMENT_BUILDERS.includes(name)) return elementGaps(checker, first, given[1]);
  const feature = featureOf(checker, callee);
  if (!feature) {
    const isUntyped = holder && !checker.getSymbolAtLocation(callee);
    return isUntyped ? untypedMethodGaps(name) : [];
  }
  const found = optionGaps(checker, feature, given);
  if (name === "animate") {
    for (const { name: property, value, node } of propertiesOf(checker, given[0])) {
      // In a keyframe, `offset` is its place in time.
      if (property === "offset") continue;
      found.push(...declarationGaps(kebabCase(property), value).map((gap) => ({ ...gap, node })));
    }
  }
  if (first === undefined) return found;
  if (SELECTOR_METHODS.includes(name)) found.push(...selectorGaps(first));
  if (name === "matchMedia") found.push(...atRuleGaps("media", first));
  if (name === "setProperty") found.push(...declarationGaps(first, second ?? ""));
  if (name === "RegExp") found.push(...patternGaps(`/${first}/${second ?? ""}`));
  if (/^(set|toggle)Attribute$/.test(name)) found.push(...attributeGaps("", first, second));
  if (name === "addEventListener") {
    const target = holder && checker.getNonNullableType(checker.getTypeAtLocation(holder));
    const event = `${first}_event`;
    found.push(
      ...gaps((target ? memberFeature(checker, target, event) : globalFeature(event)) ?? ""),
    );
  }
  return found;
}

/**
 * @param {Checker} checker
 * @param {Node} node
 * @returns {Gap[]}
 */
function nodeGaps(checker, node) {
  if (node.kind === SyntaxKind.RegularExpressionLiteral) return patternGaps(node.text);
  if (is.isCallExpression(node) || is.isNewExpression(node)) return callGaps(checker, node);
  const feature = featureOf(checker, node) ?? "";
  const assigned = node.parent.left === node ? textOf(node.parent.right) : undefined;
  if (assigned && feature.startsWith("css.properties.")) {
    return declarationGaps(feature.split(".")[2], assigned);
  }
  return gaps(feature).map((gap) => ({ ...gap, node: node.name }));
}

/**
 * @param {Checker} checker
 * @param {import("typescript/ast").SourceFile} source
 * @returns {import("./support.js").Finding[]}
 */
export function checkScript(checker, source) {
  /** @type {import("./support.js").Finding[]} */
  const findings = [];
  /** @param {Node} node */
  const visit = (node) => {
    // Types from JSDoc are in the tree too, and no browser runs them.
    if (is.isTypeNode(node) || is.isImportDeclaration(node)) return;
    for (const { feature, browsers, node: blamed = node } of nodeGaps(checker, node)) {
      const { line } = source.getLineAndCharacterOfPosition(blamed.getStart());
      findings.push({ feature, browsers, line: line + 1 });
    }
    node.forEachChild(visit);
  };
  source.forEachChild(visit);
  return findings;
}
