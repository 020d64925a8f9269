// What the importer says of a list, in the page's language.

import { listed } from "../../words/locale.js";
import { say } from "../../words/say.js";
import { languageLabel } from "./wheel.js";

/** @import { ImportRemark, SkippedRow } from "../../generated/api.js" */

/**
 * @param {ImportRemark} remark
 * @returns {string}
 */
export function warningText(remark) {
  const warning = sentencesOf(remark).join(" ");
  return remark.place ? say("warning.on_sheet", { sheet: remark.place, warning }) : warning;
}

/**
 * @param {SkippedRow} skipped
 * @returns {string}
 */
export function skipText({ cause }) {
  return say(`skip.${cause.reason}`, withPlainRow(cause));
}

/**
 * @param {ImportRemark} remark
 * @returns {string[]}
 */
function sentencesOf(remark) {
  if (remark.reason === "guessed_columns") {
    return remark.columns.map((column) => say(`warning.guessed_column.${column.role}`, column));
  }
  const language = "language" in remark && languageLabel(remark.language);
  const names = "names" in remark && firstOf(remark);
  return [
    say(`warning.${remark.reason}`, { ...withPlainRow(remark), language, names }),
    ...("is_all" in remark && remark.is_all ? [say("warning.all_sheets_hidden")] : []),
  ];
}

/**
 * @param {{names: string[], count: number}} hidden
 * @returns {string}
 */
function firstOf({ names, count }) {
  return listed(count > names.length ? [...names, "…"] : names, { type: "unit", style: "short" });
}

/**
 * An editor does not group the digits of a row's number.
 * @param {object} values
 * @returns {object}
 */
function withPlainRow(values) {
  return "row" in values ? { ...values, row: `${values.row}` } : values;
}
