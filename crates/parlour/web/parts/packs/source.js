// Where a list comes in: dropped anywhere on the page, chosen, pasted or typed.

import { create, h, render } from "../../dom.js";
import { puzzleTiles, samplePuzzle } from "../../games/wheel/tiles.js";
import { server } from "../../session.js";
import { say } from "../../words/say.js";
import { field } from "../fields.js";
import { acceptDrops, fileLimit, readOneFile, withinLimit } from "../file-drop.js";
import { attempt, form, refusalLine } from "../message.js";

/** @typedef {{name: string, content: Blob}} Source */

const SAMPLE = samplePuzzle("source.sample", 2);

/**
 * @param {(source: Source) => Promise<void>} read
 * @returns {HTMLElement}
 */
export function sourcePanel(read) {
  const [panel, refusal] = [create("div", { class: "source card" }), refusalLine()];
  const state = { isReading: false, isOver: false, isTyped: false };
  /** @param {Partial<typeof state>} change */
  const draw = (change) => {
    const { isReading, isOver, isTyped } = Object.assign(state, change);
    const choose = { class: isTyped ? "large" : "primary large", onclick: () => picker.click() };
    const zone = h(
      "div",
      { class: isOver ? "drop-zone stack over" : "drop-zone stack" },
      sample,
      h("h2", {}, say("source.drop")),
      h("p", { class: "hint" }, say("source.formats", fileLimit())),
      h("button", choose, say("source.choose")),
      picker,
      h("p", { class: "report", role: "status" }, isReading && say("source.reading")),
      refusal,
    );
    render(panel, zone, typed);
  };
  /** @param {File[]} files */
  const take = (files) =>
    attempt(refusal, async () => {
      draw({ isReading: true });
      try {
        await read(await fromFiles(files));
      } finally {
        draw({ isReading: false });
      }
    });
  const onchange = () => {
    if (picker.files?.length) void take([...picker.files]);
    // The same file can then be chosen again, after it has been mended.
    picker.value = "";
  };
  const picker = create("input", { type: "file", hidden: true, onchange });
  const sample = h("div", { "aria-hidden": "true" }, puzzleTiles(SAMPLE));
  const typed = typedList(read, take, (isTyped) => draw({ isTyped }));
  acceptDrops(panel, take, (isOver) => draw({ isOver }));
  draw({});
  return panel;
}

/**
 * It also takes whatever is pasted elsewhere on the page.
 * @param {(source: Source) => Promise<void>} read
 * @param {(files: File[]) => unknown} take
 * @param {(isTyped: boolean) => void} typed
 * @returns {HTMLElement}
 */
function typedList(read, take, typed) {
  const attributes = { name: "text", dir: "auto", rows: 6, required: true };
  const box = create("textarea", { ...attributes, placeholder: say("source.example") });
  const submit = create("button", {}, say("source.read"));
  // With a list in the box, reading it is the one main action.
  box.addEventListener("input", () => {
    typed(submit.classList.toggle("primary", box.value.trim() !== ""));
  });
  // Spaces alone are no list, and the browser then asks for one.
  submit.addEventListener("click", () => {
    if (!box.value.trim()) box.value = "";
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.closest("input, textarea");
    if (!box.isConnected || isInField) return;
    // A spreadsheet also puts a picture of the cells on the clipboard.
    const text = clipboardData?.getData("text/plain");
    if (text) {
      box.value += `${box.value && "\n"}${text}`;
      submit.click();
    } else if (clipboardData?.files.length) take([...clipboardData.files]);
  });
  return form(
    () => read({ name: say("source.pasted"), content: withinLimit(new Blob([box.value])) }),
    field(say("source.paste"), box),
    submit,
  );
}

/**
 * @param {File[]} files
 * @returns {Promise<Source>}
 */
async function fromFiles(files) {
  const stem = files[0].name.replace(/\.\w{1,5}$/, "").replaceAll("_", " ");
  const name = [...stem].slice(0, server.limits.pack_name).join("").trim() || say("source.pasted");
  return { name, content: await readOneFile(files) };
}
