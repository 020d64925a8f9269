// A long list, a part at a time.

/** @import { Child } from "../dom.js" */
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { say } from "../words/index.js";
import { attempt, refusalLine } from "./message.js";

const PART = "24";

/**
 * Puts the first part in `list`, and gives what goes below it: a button for more, or `ifEmpty`.
 * @param {HTMLElement} list
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {(item: any) => HTMLElement | Promise<HTMLElement>} entry
 * @param {Child[]} ifEmpty
 * @returns {Promise<HTMLElement>}
 */
export async function paged(list, path, query, entry, ...ifEmpty) {
  const foot = h("div", { class: "empty" });
  const refusal = refusalLine();

  /** @param {Record<string, string>} from */
  const add = async (from) => {
    const search = new URLSearchParams({ limit: PART, ...query, ...from });
    const { items, next } = await get(`${path}?${search}`);
    const entries = await Promise.all(items.map(entry));
    list.append(...entries);
    if (from.cursor) entries[0]?.querySelector("a")?.focus({ preventScroll: true });
    const onclick = () => attempt(refusal, () => add({ cursor: next }));
    if (next) fill(foot, h("button", { onclick }, say("more")), refusal);
    else fill(foot, ...(list.hasChildNodes() ? [] : ifEmpty));
  };
  await add({});
  return foot;
}
