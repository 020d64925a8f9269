// A file that is dropped on the page, or chosen.

import { Problem } from "../problem.js";
import { server } from "../session.js";

const MEBIBYTE = 2 ** 20;

/**
 * A file that misses the panel would otherwise be opened in place of the page.
 * @param {HTMLElement} panel
 * @param {(files: File[]) => unknown} take
 * @param {(isOver: boolean) => void} hover
 */
export function acceptDrops(panel, take, hover) {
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
 * @returns {Promise<Blob>} A copy, which can be read again even if the file changes.
 */
export async function readOneFile([file, ...others]) {
  if (others.length) throw new Problem({ reason: "one_file" });
  const bytes = await withinLimit(file)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) throw new Problem({ reason: "file_unreadable" });
  return new Blob([bytes]);
}

/**
 * @param {Blob} content
 * @returns {Blob}
 */
export function withinLimit(content) {
  if (content.size <= server.limits.file_bytes) return content;
  throw new Problem({ reason: "file_over_limit", args: fileLimit() });
}

/** @returns {{mebibytes: number}} */
export function fileLimit() {
  return { mebibytes: server.limits.file_bytes / MEBIBYTE };
}
