// Maps names in a script to their entries in the compatibility data, by what TypeScript knows of them.

import { children, firstKnown, gaps } from "./support.js";

/**
 * @typedef {import("typescript/sync").Type} Type
 * @typedef {import("typescript/sync").Symbol} TypeSymbol
 * @typedef {import("typescript/sync").Checker} Checker
 * @typedef {import("./support.js").Gap} Gap
 */

/** TypeScript's names for interfaces that the data calls something else. */
const RENAMED = [
  [/^Readonly|Constructor$/, ""],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray"],
  [/^IteratorObject$/, "Iterator"],
  [/^Console$/, "console"],
  [/^globalThis$/, "Window"],
];
const INTERFACES = ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap(children);
/** @type {WeakMap<Type, string[]>} */
const lineages = new WeakMap();
/** Every interface's members, by name. */
const MEMBERS = new Map();
for (const member of INTERFACES.flatMap(children)) {
  const name = member.slice(member.lastIndexOf(".") + 1);
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
}

/**
 * @param {TypeSymbol | undefined} symbol
 * @returns {boolean} Whether the browser provides it, and not the project.
 */
export function isBuiltIn(symbol) {
  return Boolean(symbol?.declarations.some(({ path }) => /[/\\]lib\.[\w.]+\.d\.ts$/.test(path)));
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function globalFeature(name) {
  return firstKnown([`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`]);
}

/**
 * @param {Checker} checker
 * @param {Type} type
 * @returns {string[]} The names of the type and of all that it inherits from, the nearest first.
 */
function lineage(checker, type) {
  // Each question to the checker is a round trip to its process.
  if (!lineages.has(type)) lineages.set(type, findLineage(checker, type));
  return lineages.get(type);
}

/** @type {typeof lineage} */
function findLineage(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => lineage(checker, part));
  }
  const apparent = checker.getApparentType(type);
  if (apparent !== type) return lineage(checker, apparent);
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [
    checker.getFullyQualifiedName(symbol),
    ...bases.flatMap((base) => lineage(checker, base)),
  ];
}

/**
 * TypeScript declares many members on mixins, which the data folds into the real interfaces. So
 * the receiver's own type is tried first.
 * @param {Checker} checker
 * @param {Type} receiver
 * @param {string} name
 * @param {TypeSymbol} [member] Left out for an event, which TypeScript does not declare as one.
 * @returns {string | undefined}
 */
export function memberFeature(checker, receiver, name, member) {
  const declarer = member ? checker.getFullyQualifiedName(member).replace(/\.?[^.]*$/, "") : "";
  // The static side of a DOM class is the unnamed type of a variable with the class's name.
  const variable = member?.declarations[0].resolve()?.parent?.parent?.name?.text;
  const owners = [variable ?? [], ...lineage(checker, receiver), declarer].flat();
  const renamed = owners.map((owner) => RENAMED.reduce((to, rule) => to.replace(...rule), owner));
  if (renamed.some((owner) => owner.startsWith("CSSStyle"))) {
    const property = firstKnown([`css.properties.${kebabCase(name)}`]);
    if (property) return property;
  }
  const keys = [name, `${name}_static`, name.replace(/^on(.+)/, "$1_event")];
  const features = [...owners, ...renamed].flatMap((owner) =>
    keys.flatMap((key) => [`api.${owner}.${key}`, `javascript.builtins.${owner}.${key}`]),
  );
  return firstKnown(features) ?? (renamed.includes("Window") ? globalFeature(name) : undefined);
}

/**
 * For a method of a value without a type.
 * @param {string} name
 * @returns {Gap[]} Empty unless the method is missing on every interface that has one of this name.
 */
export function untypedMethodGaps(name) {
  /** @type {Gap[][]} */
  const each = (MEMBERS.get(name) ?? []).map((member) => gaps(member));
  return each.every((found) => found.length) ? (each[0] ?? []) : [];
}

/**
 * @param {string} name
 * @returns {string}
 */
export function kebabCase(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
