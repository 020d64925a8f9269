// Where a list comes in: dropped anywhere on the page, chosen, pasted or typed.

import { Problem } from "../../api.js";
import { h } from "../../dom.js";
import { PuzzleTiles } from "../../games/wheel/tiles.js";
import { say } from "../../words/index.js";
import { field } from "../fields.js";
import { attempt, form, refusalLine } from "../message.js";

/** @typedef {{name: string, content: Blob}} Source */

const MOST_BYTES = 10 * 1024 * 1024;
const LONGEST_NAME = 80;
const SAMPLE = {
  pattern: "YO_R W_RDS",
  tiles: ["   YO_R   ", "  W_RDS!  "].map((row) => [...row].map((face) => face.trim())),
};

/**
 * @param {(source: Source) => Promise<void>} read
 * @returns {HTMLElement}
 */
export function sourcePanel(read) {
  const refusal = refusalLine();
  const progress = h("p", { class: "report", role: "status" });
  /** @param {File[]} files */
  const take = (files) =>
    attempt(refusal, async () => {
      progress.textContent = say("source.reading");
      try {
        await read(await fromFiles(files));
      } finally {
        progress.textContent = "";
      }
    });

  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) void take([...picker.files]);
    // The same file can then be chosen again, after it has been mended.
    picker.value = "";
  });
  const tiles = new PuzzleTiles();
  tiles.set(SAMPLE);
  const zone = h(
    "div",
    { class: "drop-zone stack" },
    h("div", { "aria-hidden": "true" }, tiles),
    h("h2", {}, say("source.drop")),
    h("p", { class: "hint" }, say("source.formats")),
    h("button", { class: "primary large", onclick: () => picker.click() }, say("source.choose")),
    picker,
    progress,
    refusal,
  );
  acceptDrops(zone, take);

  const placeholder = say("source.example");
  const box = h("textarea", { name: "text", dir: "auto", rows: 6, required: true, placeholder });
  const typed = form(
    () => read(withinLimit({ name: say("source.pasted"), content: new Blob([box.value]) })),
    field(say("source.paste"), box),
    h("button", {}, say("source.read")),
  );
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!zone.isConnected || (target instanceof Element && target.closest("input, textarea"))) {
      return;
    }
    // A spreadsheet also puts a picture of the cells on the clipboard.
    const text = clipboardData?.getData("text/plain");
    if (text) {
      box.value += `${box.value && "\n"}${text}`;
      typed.requestSubmit();
    } else if (clipboardData?.files.length) void take([...clipboardData.files]);
  });
  return h("div", { class: "source card" }, zone, typed);
}

/**
 * A file that misses the zone would otherwise be opened in place of the page.
 * @param {HTMLElement} zone
 * @param {(files: File[]) => unknown} take
 */
function acceptDrops(zone, take) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = zone.isConnected ? "copy" : "none";
    zone.classList.add("over");
  });
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    zone.classList.remove("over");
    if (zone.isConnected) take([...event.dataTransfer.files]);
  });
}

/**
 * @param {File[]} files
 * @returns {Promise<Source>} A copy, which can be read again even if the file changes.
 */
async function fromFiles([file, ...others]) {
  if (others.length) throw new Problem({ code: "one_file" });
  const stem = file.name.replace(/\.\w{1,5}$/, "").replaceAll("_", " ");
  const name = [...stem].slice(0, LONGEST_NAME).join("").trim() || say("source.pasted");
  withinLimit({ name, content: file });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Problem({ code: "file_unreadable" });
  return { name, content: new Blob([bytes]) };
}

/**
 * @param {Source} source
 * @returns {Source}
 */
function withinLimit(source) {
  if (source.content.size > MOST_BYTES) throw new Problem({ code: "file_too_large" });
  return source;
}
