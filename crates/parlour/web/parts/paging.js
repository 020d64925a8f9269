// A long list, a part at a time.

/** @import { ItemOf, ListRoute, Parameters } from "../api.js" */
/** @import { Child } from "../dom.js" */
import { call } from "../api.js";
import { h, render } from "../dom.js";
import { say } from "../words/say.js";
import { attempt, refusalLine } from "./message.js";

const PART = 24;
const REFRESH_MS = 5000;

/**
 * @template {ListRoute} R
 * @typedef {object} Source
 * @property {R} route
 * @property {Parameters} [parameters]
 * @property {(item: ItemOf<R>) => Child} entry
 * @property {boolean} [isLive] Follows the server until a second part is asked for.
 * @property {string} [changesOn] The document's event that says when to, in place of a timer.
 */

/**
 * Keeps the entries in `list`. It settles when the first part has been drawn.
 * @template {ListRoute} R
 * @param {HTMLElement} list
 * @param {Source<R>} source
 * @param {(items: ItemOf<R>[], more: Child) => void} draw Draws what is around the list. `more` is
 *   the button for the next part, if there is one.
 * @returns {Promise<void>}
 */
export async function paged(list, { route, parameters, entry, isLive, changesOn }, draw) {
  const refusal = refusalLine();
  /** @type {ItemOf<R>[]} */
  let items = [];
  let [shown, hasGrown] = ["", false];

  /** @param {string} [cursor] */
  const load = async (cursor) => {
    hasGrown ||= Boolean(cursor);
    /** @type {{items: ItemOf<R>[], next?: string | null}} */
    const part = await call(route, { limit: PART, ...parameters, cursor });
    if (JSON.stringify(part) === shown || (hasGrown && !cursor)) return;
    shown = JSON.stringify(part);
    const earlier = cursor ? items : [];
    items = [...earlier, ...part.items];
    render(list, items.map(entry));
    const { next } = part;
    const onclick = () => next && attempt(refusal, () => load(next));
    const more = h("div", { class: "empty" }, h("button", { onclick }, say("more")), refusal);
    draw(items, next && more);
    if (cursor) list.children[earlier.length]?.querySelector("a")?.focus({ preventScroll: true });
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
}
