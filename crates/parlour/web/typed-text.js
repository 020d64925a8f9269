// Carries what has been typed over the reload that a change of language needs.

const KEY = "parlour.typed";
/** A box that has not appeared by then is no longer on the page. */
const PATIENCE_MS = 5000;
const BOXES =
  "textarea, input:not([type=password], [type=checkbox], [type=radio], [type=file], [type=range])";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/** @type {WeakSet<EventTarget>} The others hold what the page put there, in its language. */
const edited = new WeakSet();

/** @returns {[place: string, box: Box][]} */
function boxes() {
  const all = /** @type {Box[]} */ ([...document.querySelectorAll(BOXES)]);
  return all.map((box) => {
    const namesakes = all.filter(({ name }) => name === box.name);
    return [`${location.pathname} ${box.name} ${namesakes.indexOf(box)}`, box];
  });
}

export function setTypedTextAside() {
  const typed = boxes().flatMap(([place, box]) => (edited.has(box) ? [[place, box.value]] : []));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(typed));
  } catch {
    // A browser that forbids storage can still change its language.
  }
}

/** Puts back what was set aside as its boxes appear, and notes what is typed from now on. */
export function keepTypedText() {
  addEventListener("input", ({ target }) => target && edited.add(target), true);
  const waiting = takeTypedText();
  if (waiting.size === 0) return;
  const watcher = new MutationObserver(() => {
    for (const [place, box] of boxes()) {
      const text = waiting.get(place);
      if (text === undefined) continue;
      waiting.delete(place);
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), PATIENCE_MS);
}

/** @returns {Map<string, string>} */
function takeTypedText() {
  try {
    const typed = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return new Map(JSON.parse(typed ?? "[]"));
  } catch {
    return new Map();
  }
}
