// One press does one thing. What a press changes often lies under the finger, so for a moment
// after it a shield covers that spot, and the rest of a double tap presses nothing.
// A control that is meant to be pressed in quick succession has `data-repeats`.

const DOUBLE_TAP_MS = 320;
const GUARDED = ":is(a, button, summary):not([data-repeats])";
const CARRIED = "parlour.press";

/** @typedef {{clientX: number, clientY: number}} Spot */

/** @type {{spot: Spot, until: number} | undefined} */
let shield;
let timer = 0;

/** The style sheet draws the shield, on the page and in any dialog above it. */
const { style, classList } = document.documentElement;

/**
 * For a control that acts before its click, as a buzzer does.
 * @param {Spot} spot
 * @param {number} [duration]
 */
export function raiseShield({ clientX, clientY }, duration = DOUBLE_TAP_MS) {
  shield = { spot: { clientX, clientY }, until: Date.now() + duration };
  style.setProperty("--press-x", `${clientX}px`);
  style.setProperty("--press-y", `${clientY}px`);
  classList.add("shielded");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("shielded"), duration);
}

export function guardPresses() {
  guardPointer();
  guardKeys();
  carryShieldAcrossPages();
}

/**
 * @param {Event} event
 * @returns {boolean}
 */
function isOnControl({ target }) {
  return target instanceof Element && target.closest(GUARDED) !== null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function guardPointer() {
  let [isOnShield, isMouse] = [false, false];
  /** @param {PointerEvent} event */
  const note = (event) => {
    const isBare = event.target === document.body || event.target instanceof HTMLDialogElement;
    isMouse = event.pointerType === "mouse";
    isOnShield = isBare && classList.contains("shielded");
    // Hammering on one spot is one press too.
    if (isOnShield) raiseShield(event);
  };
  /** @param {MouseEvent} event */
  const judge = (event) => {
    // A key's click has no count, and a slow double click outlasts the shield.
    const isSecondClick = isMouse && event.detail > 1 && isOnControl(event);
    if (event.detail > 0 && (isOnShield || isSecondClick)) swallow(event);
  };
  addEventListener("pointerdown", note, true);
  // It would take the focus from what the first press opened.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
  addEventListener(
    "click",
    (event) => event.detail > 0 && isOnControl(event) && raiseShield(event),
  );
}

/** The same key twice, or held down, presses once: whether it is Enter or a shortcut. */
function guardKeys() {
  let [key, pressedAt] = ["", -Infinity];
  let [isKeyboard, isHeld] = [false, false];
  /** @param {KeyboardEvent} event */
  const note = (event) => {
    if (event.key !== key) pressedAt = -Infinity;
    [key, isKeyboard, isHeld] = [event.key, true, event.repeat];
  };
  /** @param {MouseEvent} event */
  const judge = (event) => {
    if (event.detail > 0) isKeyboard = false;
    if (!isKeyboard || !isOnControl(event)) return;
    if (isHeld || event.timeStamp - pressedAt < DOUBLE_TAP_MS) swallow(event);
    else pressedAt = event.timeStamp;
  };
  addEventListener("keydown", note, true);
  addEventListener("keyup", () => (isHeld = false), true);
  // Enter after a correction is a new press.
  addEventListener("input", () => (pressedAt = -Infinity), true);
  addEventListener("click", judge, true);
}

/** On a fast network the next page is there before the second tap. */
function carryShieldAcrossPages() {
  try {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
    const left = Math.min(DOUBLE_TAP_MS, carried?.until - Date.now());
    if (left > 0) raiseShield(carried.spot, left);
    addEventListener("pagehide", () =>
      sessionStorage.setItem(CARRIED, JSON.stringify(shield ?? null)),
    );
  } catch {
    // Storage is switched off.
  }
}
