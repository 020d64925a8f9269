// The choices that overrule how the server reads a list.

/** @import { Markup } from "../../dom.js" */
/** @import { ImportOptions, ImportReport } from "../../generated/api" */
import { h } from "../../dom.js";
import { knows, say } from "../../words/say.js";
import { choice, field } from "../fields.js";
import { languageChoice } from "./wheel.js";

/**
 * @typedef {object} Overrides Together they are the query of `POST /imports`.
 * @property {ImportOptions} pinned Those of a whole reading that the person has accepted.
 * @property {ImportOptions} chosen Those set one by one, which outrank them.
 */

/** @type {Overrides} */
export const NO_OVERRIDES = { pinned: {}, chosen: {} };

const ROLES = ["answer", "category", "clue"];
const SEPARATORS = { comma: ",", semicolon: ";", tab: "\t", pipe: "|", none: "none" };
/** The usual ones. Any other comes with a whole reading. */
const LAYOUTS = ["rows", "lines-2", "lines-3", "blocks", "headings", "columns", "lists", "cells"];
const RESHAPING = ["separator", "layout"];
const CODE_PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258];
const ENCODINGS = [
  ...["utf-8", "utf-16le", "utf-16be"],
  ...CODE_PAGES.map((page) => `windows-${page}`),
  ...["macintosh", "iso-8859-2", "iso-8859-7", "koi8-r", "koi8-u", "ibm866"],
];
const WITHOUT_ENCODING = ["xlsx", "xlsb", "xls", "ods", "docx", "odt"];
const WITH_SEPARATOR = ["csv", "tsv", "text", "docx", "odt"];
const WITHOUT_HEADER = ["json", "yaml", "xml", "script"];
const LONGEST_SAMPLE = 40;

/**
 * Each control's default is what the reading used, whether that was chosen or worked out.
 * @param {ImportReport} reading
 * @param {Overrides} overrides
 * @param {(control: {name: string, value: string} | null) => unknown} change Null undoes them all.
 * @returns {Markup}
 */
export function overrideFields(reading, overrides, change) {
  const { format, columns, header, language, encoding } = reading;
  const headers = ["true", "false"].map((value) => [value, say(`reading.header.${value}`)]);
  /** @param {Event} event */
  const onchange = ({ target }) => change(/** @type {HTMLInputElement} */ (target));
  const reset = { type: "button", class: "quiet", onclick: () => change(null) };
  return h(
    "div",
    { class: "settings", onchange },
    layoutChoice(overrides.chosen.layout),
    columns.length > 0 && ROLES.map((role) => columnChoice(reading, role)),
    !WITHOUT_HEADER.includes(format) &&
      choice(say("reading.header"), "header", headers, `${header}`),
    languageChoice(language),
    !WITHOUT_ENCODING.includes(format) && encodingChoice(encoding.toLowerCase() || ENCODINGS[0]),
    WITH_SEPARATOR.includes(format) && separatorFields(overrides.chosen.separator),
    overrides !== NO_OVERRIDES && h("button", reset, say("reading.reset")),
  );
}

/**
 * @param {Overrides} overrides
 * @param {{name: string, value: string}} control
 * @param {ImportReport} reading The one on show.
 * @returns {Overrides} Without the earlier choices that this one contradicts.
 */
export function amended({ pinned, chosen }, { name, value }, reading) {
  const takesColumn = ROLES.includes(name) && value !== "none";
  /** @param {ImportOptions} options */
  const agreeing = (options) =>
    Object.entries(options).filter(
      ([other, column]) =>
        other !== name &&
        !(ROLES.includes(other) && (RESHAPING.includes(name) || (takesColumn && column === value))),
    );
  // Another language is no reason for another layout, but other answers may be in another language.
  const held = {
    language: { ...reading.options, ...pinned },
    answer: { ...pinned, language: undefined },
    separator: {},
    layout: {},
  }[name];
  return {
    pinned: Object.fromEntries(agreeing(held ?? pinned)),
    chosen: Object.fromEntries(value ? [...agreeing(chosen), [name, value]] : agreeing(chosen)),
  };
}

/**
 * @param {ImportReport} reading
 * @param {string} role
 * @returns {Markup}
 */
function columnChoice({ columns }, role) {
  const options = columns.map(({ number, name, sample }) => {
    const text = [...(name ?? sample)].slice(0, LONGEST_SAMPLE).join("");
    return [`${number}`, say("reading.column", { number, text })];
  });
  const used = columns.find((column) => column.role === role);
  if (role !== "answer") options.unshift(["none", say("reading.none")]);
  else if (!used) options.unshift(["", say("reading.automatic")]);
  return choice(say(`reading.${role}`), role, options, `${used?.number}`);
}

/**
 * @param {string | undefined} chosen
 * @returns {Markup}
 */
function layoutChoice(chosen = "") {
  const named = LAYOUTS.map((name) => [name, say(`layout.${name}`)]);
  return choice(
    say("reading.layout"),
    "layout",
    [["", say("reading.automatic")], ...named],
    chosen,
  );
}

/**
 * @param {string} used
 * @returns {Markup}
 */
function encodingChoice(used) {
  const options = [...new Set([...ENCODINGS, used])].map((label) => [
    label,
    knows(`encoding.${label}`) ? say(`encoding.${label}`) : label,
  ]);
  return choice(say("reading.encoding"), "encoding", options, used);
}

/**
 * @param {string | undefined} chosen
 * @returns {Markup[]}
 */
function separatorFields(chosen = "") {
  const named = Object.entries(SEPARATORS).map(([name, mark]) => [mark, say(`separator.${name}`)]);
  const options = [["", say("reading.automatic")], ...named];
  const typed = options.some(([mark]) => mark === chosen) ? "" : chosen;
  if (typed) options.push([typed, typed]);
  const box = { name: "separator", value: typed, autocomplete: "off", autocapitalize: "none" };
  return [
    choice(say("reading.separator"), "separator", options, chosen),
    field(say("separator.other"), h("input", box)),
  ];
}
