// At a table the buttons change under the finger, so the second half of a double tap presses nothing.

const LONGEST_GAP_MS = 300;
const FINGER_PIXELS = 16;

export function ignoreDoubleTaps() {
  /** @type {{click: MouseEvent, isOnBoard: boolean} | undefined} */
  let last;
  let isTouch = false;
  /** @param {MouseEvent} click */
  const judge = (click) => {
    // A key's click has no count.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const [earlier, isOnBoard] = [last, !!click.target.closest("grid-board")];
    last = { click, isOnBoard };
    // A board asks for a second tap on a small cell.
    if (!earlier || (earlier.isOnBoard && isOnBoard) || !click.target.closest("a, button")) return;
    // Not every browser counts taps as it counts clicks.
    if (click.detail === 1 && !(isTouch && isSameTap(earlier.click, click))) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", judge, true);
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 * @returns {boolean}
 */
function isSameTap(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < LONGEST_GAP_MS && distance < FINGER_PIXELS;
}
