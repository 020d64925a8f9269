// Time for animations. Nothing here runs while a page is idle.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {boolean} Whether to jump to the end of every animation. */
export function isStill() {
  return reduced.matches || document.hidden;
}

/**
 * Calls `draw` with a progress from 0 to 1, ending with exactly 1.
 * @param {number} duration In milliseconds.
 * @param {(progress: number) => void} draw
 * @returns {Promise<void>}
 */
export function animate(duration, draw) {
  return new Promise((resolve) => {
    const start = performance.now();
    const step = () => {
      const progress = isStill() ? 1 : Math.min(1, (performance.now() - start) / duration);
      draw(progress);
      if (progress === 1) return resolve();
      // A tab that is hidden meanwhile gets no more frames.
      const frame = requestAnimationFrame(() => {
        clearTimeout(timer);
        step();
      });
      const timer = setTimeout(() => {
        cancelAnimationFrame(frame);
        step();
      }, 250);
    };
    step();
  });
}

/**
 * @param {number} duration In milliseconds.
 * @returns {Promise<void>}
 */
export function pause(duration) {
  return new Promise((resolve) => (isStill() ? resolve() : setTimeout(resolve, duration)));
}
