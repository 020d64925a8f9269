// A quiz's big screen. It is opened in the host's browser, and carries the host's few controls.

import { listenForShortcuts } from "../parts/party/shortcuts.js";
import { loadAsHost } from "../parts/quiz-host/remote.js";
import { Show } from "../parts/quiz-host/show.js";
import { keepAwake } from "../wake-lock.js";

/** @param {HTMLElement} main */
export async function open(main) {
  const quiz = await loadAsHost(main);
  if (!quiz) return;
  keepAwake(true);
  new Show(main, quiz);
  // An early press is dropped: kept, it would sweep the best five away unseen.
  listenForShortcuts(main, async () => {});
  goOnWithSpace(main);
}

/**
 * Space and Enter take the next step, unless the keyboard is on another control.
 * @param {HTMLElement} main
 */
function goOnWithSpace(main) {
  document.addEventListener("keydown", (event) => {
    if (![" ", "Enter"].includes(event.key) || event.target !== document.body) return;
    event.preventDefault();
    const next = main.querySelector(".next");
    if (next instanceof HTMLElement && !event.repeat) next.click();
  });
  // Space after a click on "Full screen" would otherwise press that again.
  main.addEventListener(
    "click",
    ({ target, detail }) => {
      const control = target instanceof Element && target.closest("a, button");
      if (detail > 0 && control instanceof HTMLElement) control.blur();
    },
    true,
  );
}
