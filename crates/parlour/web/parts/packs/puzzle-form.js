// The dialog in which one puzzle is written or corrected.

/** @import { Attributes, Markup } from "../../dom.js" */
/** @import { Puzzle } from "../../generated/api" */
import { h } from "../../dom.js";
import { say } from "../../words/say.js";
import { confirmed, openDialog, whenClosed } from "../dialog.js";
import { textField } from "../fields.js";
import { form } from "../message.js";
import { guardChanges } from "./unsaved.js";

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {Puzzle} puzzle
 * @property {number} index Its place, from 0.
 * @property {number} places
 * @property {(puzzle: Puzzle) => Promise<Puzzle>} check Tidies it, or throws if it will not do.
 */

/**
 * @param {Task} task
 * @returns {Promise<{puzzle: Puzzle, index: number} | null>} Settles once the dialog has closed.
 */
export async function askPuzzle({ title, puzzle, index, places, check }) {
  /** @type {{puzzle: Puzzle, index: number} | null} */
  let outcome = null;
  /** @type {(name: keyof Puzzle, more?: Attributes) => Markup} */
  const text = (name, more) => {
    const attributes = { name, value: puzzle[name], dir: "auto", autocomplete: "off", ...more };
    return textField(say(`puzzle.${name}`), attributes);
  };
  const place = { name: "number", type: "number", required: true, min: 1, max: places };
  const fields = form(
    async ({ answer, category, clue, number }) => {
      outcome = { puzzle: await check({ category, answer, clue }), index: Number(number) - 1 };
      dialog.close();
    },
    text("answer", { required: true, autofocus: true }),
    text("category"),
    text("clue"),
    textField(say("puzzle.number"), { ...place, value: index + 1 }),
    h("button", { class: "primary" }, say("puzzle.done")),
  );
  const hasChanges = () =>
    [...fields.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
  const release = guardChanges(hasChanges);
  const dialog = openDialog(title, fields);
  dialog.addEventListener("cancel", async (event) => {
    if (!hasChanges()) return;
    event.preventDefault();
    if (await confirmed(say("unsaved.discard.ask"), say("unsaved.discard"), say("unsaved.stay"))) {
      dialog.close();
    }
  });
  await whenClosed(dialog);
  release();
  return outcome;
}
