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

/**
 * @param {HTMLElement} main A key presses its button in here, so it can do no more than is shown.
 * @param {() => Promise<void>} caughtUp Settles when the page has nothing left to play out.
 */
export function listenForShortcuts(main, caughtUp) {
  let isWaiting = false;
  /** @type {(key: string) => HTMLElement | null} */
  const buttonOf = (key) => {
    const name = CSS.escape(key.replace("+", "Plus"));
    return main.querySelector(`[aria-keyshortcuts~="${name}"], [data-buzzes="${name}"]`);
  };
  document.addEventListener("keydown", async (event) => {
    const { key, target } = event;
    const isTyping = target instanceof Element && target.matches("input, select");
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || isChord || event.repeat || document.querySelector("dialog")) return;
    const isNext = KEYS.next.includes(key);
    if (isNext || buttonOf(key)) event.preventDefault();
    // The next step's button comes only when the tiles have turned, so an early press waits for it.
    if (isNext && !buttonOf(key)) {
      if (isWaiting) return;
      isWaiting = true;
      await caughtUp();
      isWaiting = false;
    }
    buttonOf(key)?.click();
  });
}
