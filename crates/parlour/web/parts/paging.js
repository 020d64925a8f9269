// A long list, a part at a time.

/** @import { Child } from "../dom.js" */
import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { say } from "../words/index.js";
import { attempt, refusalLine } from "./message.js";

const PART = "24";
const REFRESH_MS = 5000;

/**
 * @typedef {object} Source
 * @property {string} path
 * @property {Record<string, string>} [query]
 * @property {(item: any) => HTMLElement | Promise<HTMLElement>} entry
 * @property {boolean} [isLive] Follows the server until a second part is asked for.
 * @property {string} [changesOn] The document's event that says when to, in place of a timer.
 */

/**
 * Puts the first part in `list`, and gives what goes below it: a button for more, or `ifEmpty`.
 * @param {HTMLElement} list
 * @param {Source} source
 * @param {Child[]} ifEmpty
 * @returns {Promise<HTMLElement>}
 */
export async function paged(list, { path, query, entry, isLive, changesOn }, ...ifEmpty) {
  const foot = h("div", { class: "empty" });
  const refusal = refusalLine();
  let [shown, hasGrown] = ["", false];

  /** @param {string} [cursor] */
  const load = async (cursor) => {
    hasGrown ||= Boolean(cursor);
    const search = new URLSearchParams({ limit: PART, ...query, ...(cursor && { cursor }) });
    const part = await get(`${path}?${search}`);
    if (JSON.stringify(part) === shown) return;
    const entries = await Promise.all(part.items.map(entry));
    if (cursor) {
      list.append(...entries);
      entries[0]?.querySelector("a")?.focus({ preventScroll: true });
    } else if (hasGrown) {
      return;
    } else {
      fill(list, ...entries);
    }
    shown = JSON.stringify(part);
    const onclick = () => attempt(refusal, () => load(part.next));
    if (part.next) fill(foot, h("button", { "data-key": "more", onclick }, say("more")), refusal);
    else fill(foot, ...(list.hasChildNodes() ? [] : ifEmpty));
  };
  let loading = load();
  if (isLive || changesOn) {
    // One at a time, so that the latest wins. A failure leaves the list as it is until the next.
    const refresh = () => {
      if (!document.hidden && !hasGrown) loading = loading.then(() => load()).catch(() => {});
    };
    if (changesOn) document.addEventListener(changesOn, refresh);
    else setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
  }
  await loading;
  return foot;
}
