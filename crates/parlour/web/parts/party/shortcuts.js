// The host's keys. None is a letter, since letters are called by typing them.

/** @type {Record<string, string[]>} The sign on the button, then the keys. A slide clicker sends the Page keys. */
const KEYS = {
  next: ["→", "ArrowRight", "PageDown"],
  undo: ["←", "ArrowLeft", "PageUp"],
  pause: [".", "."],
  accept_solve: ["+", "+", "="],
  reject_solve: ["−", "-"],
  skip_turn: ["/", "/"],
  answer: ["?", "?"],
};

/**
 * @param {string} name
 * @returns {Record<string, string>} The attributes that give a button its key, if it has one.
 */
export function shortcut(name) {
  const [sign, ...keys] = KEYS[name] ?? [];
  return sign
    ? { "data-sign": sign, "aria-keyshortcuts": keys.join(" ").replace("+", "Plus") }
    : {};
}

/** @param {HTMLElement} main A key presses its button in here, so it can do no more than is shown. */
export function listenForShortcuts(main) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select");
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || isChord || event.repeat || document.querySelector("dialog")) return;
    const key = CSS.escape(event.key.replace("+", "Plus"));
    const button = main.querySelector(`[aria-keyshortcuts~="${key}"], [data-buzzes="${key}"]`);
    if (!(button instanceof HTMLElement) || button.hidden) return;
    event.preventDefault();
    button.click();
  });
}
