// Where a list comes in: dropped anywhere on the page, chosen, pasted or typed.

import { create, h, render } from "../../dom.js";
import { puzzleTiles } from "../../games/wheel/tiles.js";
import { Problem } from "../../problem.js";
import { server } from "../../session.js";
import { say } from "../../words/index.js";
import { field } from "../fields.js";
import { attempt, form, refusalLine } from "../message.js";

/** @typedef {{name: string, content: Blob}} Source */

const MEBIBYTE = 2 ** 20;
const SAMPLE = {
  pattern: "YO_R W_RDS",
  tiles: ["   YO_R   ", "  W_RDS!  "].map((row) => [...row].map((face) => face.trim())),
};

/**
 * @param {(source: Source) => Promise<void>} read
 * @returns {HTMLElement}
 */
export function sourcePanel(read) {
  const [panel, refusal] = [create("div", { class: "source card" }), refusalLine()];
  const state = { isReading: false, isOver: false };
  /** @param {Partial<typeof state>} change */
  const draw = (change) => {
    const { isReading, isOver } = Object.assign(state, change);
    const zone = h(
      "div",
      { class: isOver ? "drop-zone stack over" : "drop-zone stack" },
      sample,
      h("h2", {}, say("source.drop")),
      h("p", { class: "hint" }, say("source.formats", fileLimit())),
      h("button", { class: "primary large", onclick: () => picker.click() }, say("source.choose")),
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
  const typed = typedList(read, take);
  acceptDrops(panel, take, (isOver) => draw({ isOver }));
  draw({});
  return panel;
}

/**
 * It also takes whatever is pasted elsewhere on the page.
 * @param {(source: Source) => Promise<void>} read
 * @param {(files: File[]) => unknown} take
 * @returns {HTMLElement}
 */
function typedList(read, take) {
  const attributes = { name: "text", dir: "auto", rows: 6, required: true };
  const box = create("textarea", { ...attributes, placeholder: say("source.example") });
  const submit = create("button", {}, say("source.read"));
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
    () => read(withinLimit({ name: say("source.pasted"), content: new Blob([box.value]) })),
    field(say("source.paste"), box),
    submit,
  );
}

/**
 * A file that misses the panel would otherwise be opened in place of the page.
 * @param {HTMLElement} panel
 * @param {(files: File[]) => unknown} take
 * @param {(isOver: boolean) => void} hover
 */
function acceptDrops(panel, take, hover) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = panel.isConnected ? "copy" : "none";
    hover(true);
  });
  addEventListener("dragleave", () => hover(false));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    hover(false);
    if (panel.isConnected) take([...event.dataTransfer.files]);
  });
}

/**
 * @param {File[]} files
 * @returns {Promise<Source>} A copy, which can be read again even if the file changes.
 */
async function fromFiles([file, ...others]) {
  if (others.length) throw new Problem({ reason: "one_file" });
  const stem = file.name.replace(/\.\w{1,5}$/, "").replaceAll("_", " ");
  const name = [...stem].slice(0, server.limits.pack_name).join("").trim() || say("source.pasted");
  withinLimit({ name, content: file });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Problem({ reason: "file_unreadable" });
  return { name, content: new Blob([bytes]) };
}

/**
 * @param {Source} source
 * @returns {Source}
 */
function withinLimit(source) {
  if (source.content.size <= server.limits.file_bytes) return source;
  throw new Problem({ reason: "file_over_limit", args: fileLimit() });
}

/** @returns {{mebibytes: number}} */
function fileLimit() {
  return { mebibytes: server.limits.file_bytes / MEBIBYTE };
}
