// The choices that overrule how the server reads a list.

/** @import { Markup } from "../../dom.js" */
/** @import { ImportReport } from "../../generated/api" */
import { h } from "../../dom.js";
import { knows, say } from "../../words/index.js";
import { choice } from "../fields.js";
import { LANGUAGES } from "./wheel.js";

/** @typedef {Record<string, string>} Overrides The query of `POST /imports`. */

const ROLES = ["answer", "category", "clue"];
const SEPARATORS = { comma: ",", semicolon: ";", tab: "\t", pipe: "|", none: "none" };
const CODE_PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258];
const ENCODINGS = [
  ...["utf-8", "utf-16le", "utf-16be"],
  ...CODE_PAGES.map((page) => `windows-${page}`),
  "macintosh",
];
const WORKBOOKS = ["xlsx", "xlsb", "xls", "ods"];
const LONGEST_SAMPLE = 40;

/**
 * Each control's default is what the reading used, whether that was chosen or worked out.
 * @param {ImportReport} reading
 * @param {Overrides} overrides
 * @param {(overrides: Overrides) => unknown} change
 * @returns {Markup}
 */
export function overrideFields(reading, overrides, change) {
  const isText = !WORKBOOKS.includes(reading.format);
  const isTable = reading.format !== "json";
  const headers = ["true", "false"].map((value) => [value, say(`reading.header.${value}`)]);
  /** @param {Event} event */
  const onchange = ({ target }) => {
    if (target instanceof HTMLSelectElement) change(amended(overrides, target));
  };
  const reset = { type: "button", class: "quiet", onclick: () => change({}) };
  return h(
    "div",
    { class: "settings", onchange },
    reading.columns.length > 0 && ROLES.map((role) => columnChoice(reading, role)),
    isTable && choice(say("reading.header"), "header", headers, `${reading.header}`),
    choice(say("pack.language"), "language", LANGUAGES, reading.language),
    isText && encodingChoice(reading.encoding?.toLowerCase() ?? ENCODINGS[0]),
    isText && isTable && separatorChoice(overrides.separator),
    Object.keys(overrides).length > 0 && h("button", reset, say("reading.reset")),
  );
}

/**
 * @param {Overrides} overrides
 * @param {{name: string, value: string}} choice
 * @returns {Overrides} Without the earlier choices that this one contradicts.
 */
function amended(overrides, { name, value }) {
  const takesColumn = ROLES.includes(name) && value !== "none";
  const kept = Object.entries(overrides).filter(
    ([other, column]) =>
      other !== name &&
      !(ROLES.includes(other) && (name === "separator" || (takesColumn && column === value))),
  );
  return Object.fromEntries(value ? [...kept, [name, value]] : kept);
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
 * @returns {Markup}
 */
function separatorChoice(chosen) {
  const options = Object.entries(SEPARATORS).map(([name, mark]) => [
    mark,
    say(`separator.${name}`),
  ]);
  const automatic = ["", say("reading.automatic")];
  return choice(say("reading.separator"), "separator", [automatic, ...options], chosen);
}
