// Confetti for a win.

/** @import { Markup } from "../dom.js" */
import { h } from "../dom.js";

export const TROPHY =
  "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8";

const PIECES_IN_A_BURST = 56;
const BURST_SECONDS = 1.6;

/**
 * It flies once, when it joins the page, from both lower corners.
 * @param {number} [bursts]
 * @returns {Markup}
 */
export function confetti(bursts = 1) {
  const pieces = Array.from({ length: bursts * PIECES_IN_A_BURST }, (_, index) => {
    // Steps of an irrational size look like chance, and stay put when the page is drawn again.
    const [reach, height, lag] = [0.618, 0.755, 0.57].map((size) => (index * size) % 1);
    const side = index % 2;
    const style = {
      "--from": `${100 * side}vw`,
      "--to": `${side ? 95 - 75 * reach : 5 + 75 * reach}vw`,
      "--peak": `${-45 - 55 * height}vh`,
      "--delay": `${Math.floor(index / PIECES_IN_A_BURST) * BURST_SECONDS + 0.4 * lag}s`,
    };
    return h("i", { class: `seat-${index % 7}`, style });
  });
  return h("div", { key: "confetti", class: "confetti", "aria-hidden": "true" }, pieces);
}
